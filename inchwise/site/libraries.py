"""The Python that the browser runs: Inchwise and the libraries that it imports."""

import zipfile
from fnmatch import fnmatchcase
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from inchwise.site.archives import Files, unzipped
from inchwise.site.distribution import Distribution, Package
from scenarios.text import Fault, InputError

FOR_VERDICTS = ("numpy", "pydantic", "pyyaml", "shapely")
FOR_PRINTING = ("matplotlib",)
# Pyodide lacks these. They run as pure Python, so the installed copies will do.
INSTALLED_FOR_VERDICTS = ("lark", "segno")
INSTALLED_FOR_FILES = ("chardet", "et_xmlfile", "openpyxl")

_ROOT = Path(__file__).parents[2]
_OWN = ("geometry", "scenarios", "plots", "inchwise")
_NOT_IN_A_BROWSER = ("inchwise/cli/*", "inchwise/site/*", "inchwise/web/page/*")
_NEVER_READ = (
    *("*/tests/*", "*/__pycache__/*", "*/.*", "*/mpl-data/sample_data/*", "*/mpl-data/images/*"),
    *("numpy/f2py/*", "numpy/*_tests.*"),
    *("*.pyi", "*.pyx", "*.pxd", "*.h", "*.c", "*.a", "*.dist-info/RECORD"),
)
# Scripts, extensions built for this computer, and notes on how it was installed.
_OF_THIS_COMPUTER = ("../*", "*.so", "*.pyd", "*/direct_url.json", "*/INSTALLER", "*/REQUESTED")


class Library(NamedTuple):
    name: str
    version: str
    files: Files


def from_pyodide(package: Package, distribution: Distribution) -> Library:
    try:
        files = unzipped(distribution.wheel(package))
    except zipfile.BadZipFile:
        raise InputError(Fault("is not a wheel", package.file_name)) from None
    kept = {path: files[path] for path in files if not _is_any(path, _NEVER_READ)}
    return Library(package.name, package.version, kept)


def installed(name: str) -> Library:
    found = metadata.distribution(name)
    paths = [p for p in found.files or () if not _is_any(str(p), _NEVER_READ + _OF_THIS_COMPUTER)]
    if not paths:
        cause = "was installed with no list of its files. Install Inchwise with pip, and try again"
        raise InputError(f"{name} {cause}")
    return Library(name, found.version, {str(path): path.read_binary() for path in paths})


def own_files() -> Files:
    paths = (path for name in _OWN for path in (_ROOT / name).rglob("*") if path.is_file())
    named = {path.relative_to(_ROOT).as_posix(): path for path in paths}
    left_out = _NEVER_READ + _NOT_IN_A_BROWSER
    return {name: path.read_bytes() for name, path in named.items() if not _is_any(name, left_out)}


def _is_any(path: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(path, pattern) for pattern in patterns)
