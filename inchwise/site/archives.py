"""Many files as one."""

import gzip
import hashlib
import io
import json
import zipfile

Files = dict[str, bytes]  # by their paths


def packed(files: Files) -> bytes:
    """Gzip of a line of JSON with each path and size, and then the contents in that order.

    The browser can unpack this by itself, while Python is still starting.
    """
    paths = sorted(files)
    index = json.dumps([[path, len(files[path])] for path in paths]).encode()
    return gzip.compress(b"".join([index, b"\n", *map(files.__getitem__, paths)]), mtime=0)


def zipped(files: Files) -> bytes:
    """Uncompressed and with no dates, so that the same files give the same bytes."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path])
    return content.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {each.filename: archive.read(each) for each in archive.filelist if not each.is_dir()}


def fingerprint(files: Files) -> str:
    return hashlib.sha256(zipped(files)).hexdigest()[:16]
