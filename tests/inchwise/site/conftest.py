"""A small stand-in for Pyodide's distribution, as a folder and on a loopback server."""

import hashlib
import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from inchwise.site import distribution, libraries
from inchwise.site.archives import zipped

DEPENDS = {
    "numpy": [],
    "pydantic": ["pydantic_core"],  # as the real lock file spells it
    "pydantic-core": [],
    "pyyaml": [],
    "shapely": ["numpy"],
    "matplotlib": ["numpy", "cycler"],
    "cycler": [],
    "pandas": ["numpy"],
}


def sha256(content):
    return hashlib.sha256(content).hexdigest()


def wheel_of(name):
    files = {f"{name}/__init__.py": b"", f"{name}/tests/test_it.py": b""}
    return zipped(files | {f"{name}-1.dist-info/licenses/LICENSE": f"Terms of {name}".encode()})


@pytest.fixture
def source(tmp_path, monkeypatch):
    runtime = {name: name.encode() for name in distribution.RUNTIME_HASHES}
    runtime["python_stdlib.zip"] = zipped({"os.py": b""})
    files = runtime | {f"{name}.whl": wheel_of(name) for name in DEPENDS}
    packages = {
        name: {"name": name, "version": "1", "file_name": f"{name}.whl", "depends": depends}
        | {"sha256": sha256(files[f"{name}.whl"])}
        for name, depends in DEPENDS.items()
    }
    files["pyodide-lock.json"] = json.dumps({"packages": packages}).encode()
    (folder := tmp_path / "pyodide").mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)
    monkeypatch.setattr(distribution, "RUNTIME_HASHES", {n: sha256(runtime[n]) for n in runtime})
    # These three only make each build quick.
    monkeypatch.setattr(libraries, "INSTALLED_FOR_FILES", ("et_xmlfile",))
    monkeypatch.setattr(libraries, "own_files", lambda: {"inchwise/__init__.py": b""})
    monkeypatch.setenv("PATH", "")  # so there is no Node.js
    return folder


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path[1:])
        super().do_GET()

    def copyfile(self, source, output):
        content = source.read()
        output.write(content[: len(content) // 2] if self.path[1:] == self.server.cut else content)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(source, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=source)) as running:
        running.asked, running.cut = [], None
        running.address = f"http://127.0.0.1:{running.server_port}"
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def site(cli, source):
    def build(runtime=source, folder="app"):
        return cli("site", folder, "--cache", "cache", *(["--runtime", runtime] * bool(runtime)))

    return build
