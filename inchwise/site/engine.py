"""The engine as the archives that the page downloads."""

import re
from functools import partial
from typing import NamedTuple

from inchwise.site import libraries
from inchwise.site.archives import Files, fingerprint, packed, unzipped, zipped
from inchwise.site.bytecode import CannotCompileError, compiled
from inchwise.site.distribution import Distribution
from inchwise.site.libraries import Library
from inchwise.site.licences import licences_text

# These lose their docstrings, to shorten the download. matplotlib reads its own.
_OPTIMIZE = {"python": 2, "libraries": 2, "inchwise": 2}


class Engine(NamedTuple):
    scripts: Files  # that start Python
    # An update seldom changes any but Inchwise's own, so a phone fetches only that.
    archives: Files
    on_demand: dict[str, str]  # the archive that has each module, if it is not there at the start
    licences: bytes
    not_compiled: str | None  # why, if it is left as source


def build_engine(distribution: Distribution) -> Engine:
    lock = distribution.lock()
    first = distribution.needed(libraries.FOR_VERDICTS, lock)
    later = [p for p in distribution.needed(libraries.FOR_PRINTING, lock) if p not in first]
    runtime = distribution.runtime()
    for_verdicts = [libraries.from_pyodide(package, distribution) for package in first]
    for_verdicts += map(libraries.installed, libraries.INSTALLED_FOR_VERDICTS)
    for_files = [libraries.installed(name) for name in libraries.INSTALLED_FOR_FILES]
    for_printing = [libraries.from_pyodide(package, distribution) for package in later]
    groups = {
        "python": unzipped(runtime["python_stdlib.zip"]),
        "libraries": _files_of(for_verdicts),
        "inchwise": libraries.own_files(),
        "files": _files_of(for_files),
        "printing": _files_of(for_printing),
    }
    on_demand = {
        re.split(r"[./]", path)[0]: f"{name}.bin"
        for name in ("files", "printing")
        for path in groups[name]
        if path.endswith(".py")
    }
    not_compiled, archives = None, {}
    with distribution.progress("Compiling", len(groups)) as advance:
        for name, files in groups.items():
            try:
                if not not_compiled:
                    files = compiled(files, runtime, distribution.cache, _OPTIMIZE.get(name, 0))
            except CannotCompileError as error:
                not_compiled = str(error)
            if name == "python":
                files = _interpreter(runtime, files)
            key = f"packed {fingerprint(files)}"
            archives[f"{name}.bin"] = distribution.cache.kept(key, partial(packed, files))
            advance(1)
    # Some hosts do not know that .mjs is JavaScript, and a browser then refuses it.
    scripts = {"pyodide.js": runtime["pyodide.mjs"], "pyodide.asm.js": runtime["pyodide.asm.mjs"]}
    licences = licences_text([*for_verdicts, *for_files, *for_printing])
    return Engine(scripts, archives, on_demand, licences, not_compiled)


def _files_of(group: list[Library]) -> Files:
    return {path: content for library in group for path, content in library.files.items()}


def _interpreter(runtime: Files, standard_library: Files) -> Files:
    return {
        "pyodide.asm.wasm": runtime["pyodide.asm.wasm"],
        "python_stdlib.zip": zipped(standard_library),
    }
