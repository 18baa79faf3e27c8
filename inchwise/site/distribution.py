"""Fetching Pyodide, which is Python for the browser. No file is used unless its hash is right."""

import hashlib
import http.client
import os
import re
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from inchwise.site.cache import Cache
from scenarios.text import Fault, InputError

VERSION = "314.0.8"
OFFICIAL = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
LOCK_FILE = "pyodide-lock.json"
OFFICIAL_LOCK_HASH = "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010"
# A lock file has the hashes of the packages alone.
RUNTIME_HASHES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
_PATIENCE = 60  # seconds of silence
_MOST_BYTES = 200_000_000

# Given a label and a total, it gives a function to call with each amount done.
Progress = Callable[[str, int | None], AbstractContextManager[Callable[[int], None]]]


def no_progress(label: str, total: int | None) -> AbstractContextManager[Callable[[int], None]]:
    return nullcontext(lambda done: None)


class Package(BaseModel):
    name: str
    version: str
    file_name: Annotated[str, Field(pattern=r"^\w[\w.+-]*$")]  # so that it stays in its folder
    sha256: str
    depends: list[str] = []


class _Lock(BaseModel):
    packages: dict[str, Package]


@dataclass(frozen=True)
class Distribution:
    source: str  # a folder or an address
    cache: Cache
    progress: Progress = no_progress

    def runtime(self) -> dict[str, bytes]:
        owner = f"Pyodide {VERSION}"
        return {name: self._checked(name, sha256, owner) for name, sha256 in RUNTIME_HASHES.items()}

    def lock(self) -> dict[str, Package]:
        if not (self._is_an_address or os.path.isfile(self._place_of(LOCK_FILE))):
            cause = f"is not a folder that holds a Pyodide distribution: it has no {LOCK_FILE}"
            raise InputError(Fault(cause, self.source))
        if self.source.rstrip("/") == OFFICIAL.rstrip("/"):
            text = self._checked(LOCK_FILE, OFFICIAL_LOCK_HASH, f"Pyodide {VERSION}")
        else:
            text = self._read(LOCK_FILE)
        try:
            packages = _Lock.model_validate_json(text).packages
        except ValidationError as error:
            first = error.errors()[0]
            cause = ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"]]))
            raise self._fault(LOCK_FILE, f"is not a Pyodide lock file ({cause})") from None
        return {_plain_name(name): package for name, package in packages.items()}

    def needed(self, names: Iterable[str], lock: Mapping[str, Package]) -> list[Package]:
        """Those packages and all that they depend on."""
        found: dict[str, Package] = {}
        waiting = list(names)
        while waiting:
            if (name := _plain_name(waiting.pop())) not in lock:
                raise self._fault(LOCK_FILE, f"lists no package '{name}', which Inchwise needs")
            if name not in found:
                found[name] = lock[name]
                waiting += lock[name].depends
        return [found[name] for name in sorted(found)]

    def wheel(self, package: Package) -> bytes:
        return self._checked(package.file_name, package.sha256, LOCK_FILE)

    @property
    def _is_an_address(self) -> bool:
        return self.source.casefold().startswith(("http://", "https://"))

    def _place_of(self, name: str) -> str:
        if self._is_an_address:
            return f"{self.source.rstrip('/')}/{urllib.parse.quote(name)}"
        return str(Path(self.source, name))

    def _checked(self, name: str, sha256: str, owner: str) -> bytes:
        def fetch() -> bytes:
            if hashlib.sha256(content := self._read(name)).hexdigest() != sha256:
                cause = f"its SHA-256 hash is not the one that {owner} has for it"
                raise self._fault(name, f"is damaged or of another version: {cause}")
            return content

        if not self._is_an_address:
            return fetch()
        return self.cache.kept(f"{self._place_of(name)} {sha256}", fetch)

    def _read(self, name: str) -> bytes:
        try:
            if self._is_an_address:
                return self._download(name)
            return Path(self._place_of(name)).read_bytes()
        except (OSError, ValueError, http.client.HTTPException) as error:
            raise self._fault(name, f"cannot be fetched: {_cause_of(error)}") from None

    def _download(self, name: str) -> bytes:
        content = bytearray()
        with urllib.request.urlopen(self._place_of(name), timeout=_PATIENCE) as response:
            with self.progress(name, response.length) as advance:
                while block := response.read(1 << 16):
                    content += block
                    advance(len(block))
                    if len(content) > _MOST_BYTES:
                        raise ValueError(f"it is over {_MOST_BYTES:,} bytes")
            if response.length:  # what was promised and has not come
                raise http.client.IncompleteRead(b"")
        return bytes(content)

    def _fault(self, name: str, cause: str) -> InputError:
        return InputError(Fault(cause, self._place_of(name)))


def _plain_name(package: str) -> str:
    return re.sub(r"[-_.]+", "-", package).lower()


def _cause_of(error: Exception) -> str:
    if isinstance(error, urllib.error.HTTPError):
        return f"the server answered {error.code}, {error.reason}"
    if isinstance(error, urllib.error.URLError):
        cause = getattr(error.reason, "strerror", None) or error.reason
        return f"{cause}. With no internet, give `runtime` a folder that holds the distribution"
    if isinstance(error, http.client.IncompleteRead | ConnectionError):
        return "the connection was cut. Try again; the files before it are kept"
    return str(getattr(error, "strerror", None) or error)
