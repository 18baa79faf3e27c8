"""Compiling for the browser's Python, which is seldom this one. Node.js runs that very Python."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from inchwise.site.archives import Files, fingerprint, unzipped, zipped
from inchwise.site.cache import Cache

_SCRIPT = Path(__file__).with_name("compile.mjs")


class CannotCompileError(Exception):
    pass


def compiled(files: Files, runtime: Files, cache: Cache, optimize: int) -> Files:
    """The same files, with a .pyc in place of each .py. ``optimize`` is as for ``compile``."""
    sources = {path: content for path, content in files.items() if path.endswith(".py")}
    job = {**runtime, _SCRIPT.name: _SCRIPT.read_bytes(), "sources.zip": zipped(sources)}
    job["optimize.txt"] = b"%d" % optimize
    bytecode = unzipped(cache.kept(f"bytecode {fingerprint(job)}", lambda: _run(job)))
    return {path: files[path] for path in files if f"{path}c" not in bytecode} | bytecode


def _run(job: Files) -> bytes:
    if not (node := shutil.which("node")):
        raise CannotCompileError("Node.js is not installed")
    try:
        with tempfile.TemporaryDirectory(prefix="inchwise-") as folder:
            for name, content in job.items():
                Path(folder, name).write_bytes(content)
            subprocess.run([node, _SCRIPT.name], cwd=folder, capture_output=True, check=True)
            return Path(folder, "bytecode.zip").read_bytes()
    except subprocess.CalledProcessError as error:
        raise CannotCompileError(f"{node} failed, with status {error.returncode}") from None
    except OSError as error:
        raise CannotCompileError(error.strerror) from None
