"""The licences of everything that the app bundles, as one text."""

import re
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path

from inchwise.site.distribution import VERSION
from inchwise.site.libraries import Library

_LICENCE = re.compile(r"(?i)(\.dist-info/licenses/.*|/[^/]*(licen[cs]e|copying|notice)[^/]*)$")
# Pyodide's distribution has no licence file for the runtime itself.
_RUNTIME = f"""\
Inchwise runs in your browser on other people's software. Their licences follow.

Pyodide {VERSION}, by the Pyodide contributors and Mozilla, is under the Mozilla Public License 2.0.
  The licence: https://mozilla.org/MPL/2.0/
  Its source: https://github.com/pyodide/pyodide/tree/{VERSION}
It is built with Emscripten, by the Emscripten authors, and holds parts of that and of musl.
  Their MIT licences: https://github.com/emscripten-core/emscripten/blob/main/LICENSE
It holds Python, copyright the Python Software Foundation, under the PSF License.
  The licence, with those of the libraries in Python: https://docs.python.org/3/license.html
Shapely holds GEOS, under the GNU Lesser General Public License 2.1.
  Its source: https://libgeos.org/

Nothing in them is changed. Python files may be compiled, and tests and headers are left out.
"""


def licences_text(libraries: Iterable[Library]) -> bytes:
    parts = [_RUNTIME.encode()]
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):  # the second is Windows'
        if (path := Path(folder, "LICENSE.txt")).is_file():
            parts.append(_titled("Python", path.read_bytes()))
    for name, version, files in sorted(libraries, key=lambda each: each.name.lower()):
        paths = [path for path in files if _LICENCE.search(path) and not path.endswith(".py")]
        # A wheel with no such file still names its licence among its metadata.
        for each in paths or [path for path in files if path.endswith(".dist-info/METADATA")]:
            parts.append(_titled(f"{name} {version}: {each}", files[each]))
    return "\N{BYTE ORDER MARK}".encode() + b"\n".join(parts)  # a host may name no encoding


def _titled(title: str, text: bytes) -> bytes:
    return f"\n{'=' * 80}\n{title}\n{'=' * 80}\n\n".encode() + text
