"""Writing files whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from scenarios.errors import Fault, InputError


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of ``path`` only if the block ends without an error."""
    draft = path.with_name(f".inchwise-{secrets.token_hex(4)}.part")
    try:
        with draft.open("xb") as file:
            yield file
        os.replace(draft, path)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(Fault(f"cannot be written: {error.strerror}", str(path))) from None
    finally:
        if draft.parent.is_dir():
            draft.unlink(missing_ok=True)
