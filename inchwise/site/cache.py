"""What one build keeps for the next: downloads, bytecode and archives."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from scenarios.schema.output_files import write_file
from scenarios.text import InputError

_DIGEST = hashlib.sha256().digest_size


class Cache(NamedTuple):
    folder: Path = platformdirs.user_cache_path("inchwise", appauthor=False)

    def kept(self, key: str, make: Callable[[], bytes]) -> bytes:
        """What was made for that key. Each file starts with its own hash, so damage is noticed."""
        path = self.folder / hashlib.sha256(key.encode(errors="replace")).hexdigest()
        with suppress(OSError):
            stored = path.read_bytes()
            if hashlib.sha256(stored[_DIGEST:]).digest() == stored[:_DIGEST]:
                return stored[_DIGEST:]
        content = make()
        with suppress(OSError, InputError):  # without a cache, the next build is only slower
            self.folder.mkdir(parents=True, exist_ok=True)
            write_file(path, hashlib.sha256(content).digest() + content)
        return content
