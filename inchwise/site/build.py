"""Every file of the static app."""

import hashlib
import json
import re
from pathlib import Path

from inchwise.site.archives import Files, fingerprint
from inchwise.site.engine import Engine
from inchwise.site.folder import OWN_FOLDERS, SERVICE_WORKER
from inchwise.web.page_files import PAGE_POLICY, page_files
from inchwise.web.routes import ROUTES, respond

_FILES = Path(__file__).with_name("files")
_PAGE, _ENGINE = OWN_FOLDERS
# A static host sends no policy, so the page carries its own.
_POLICY = f"{PAGE_POLICY}; worker-src 'self'; manifest-src 'self'"
_HEAD = f"""<meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="{_POLICY}" />
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icon-192.png" />"""


def site_files(engine: Engine) -> Files:
    """By their paths, which are all relative, so that any folder of any host will do."""
    parts = engine.archives | engine.scripts
    parts["catalogue.json"] = respond("catalogue", b"")[2]  # so that no scenario need be parsed
    paths = {name: f"{_ENGINE}/{fingerprint({name: parts[name]})}-{name}" for name in parts}
    release = {
        "files": {name: {"path": paths[name], "size": len(parts[name])} for name in parts},
        "slow": [name for name, route in ROUTES.items() if route.slow],
        "onDemand": engine.on_demand,
    }
    page = page_files()
    top = {path.name: path.read_bytes() for path in _FILES.iterdir()}
    top["licences.txt"] = engine.licences
    version = fingerprint(page | top | {"release": json.dumps([release, _HEAD]).encode()})
    page["js/release.js"] = _with_data(page["js/release.js"], release | {"version": version})

    index = page.pop("index.html").decode()
    index = re.sub(r'(href|src)="', rf"\g<0>{_PAGE}/{version}/", index)
    index = index.replace('<meta charset="utf-8" />', _HEAD)
    worker = top.pop(SERVICE_WORKER)
    files = top | {paths[name]: content for name, content in parts.items()}
    files |= {f"{_PAGE}/{version}/{path}": content for path, content in page.items()}
    hashes = {path: hashlib.sha256(files[path]).hexdigest() for path in sorted(files)}
    kept = {"version": version, "index": index, "hashes": hashes}
    return files | {"index.html": index.encode(), SERVICE_WORKER: _with_data(worker, kept)}


def version_of(files: Files) -> str:
    """As the page shows it."""
    return next(path.split("/")[1] for path in files if path.startswith(_PAGE))[:7]


def _with_data(script: bytes, data: object) -> bytes:
    return script.replace(b"null /* inchwise site */", json.dumps(data).encode())
