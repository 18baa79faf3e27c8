"""The static app, on a host that does it no favours."""

import os
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from inchwise.site.build import site_files
from inchwise.site.folder import write_site

DISTRIBUTION_VARIABLE = "INCHWISE_PYODIDE"
SUB_FOLDER = "our club/app"


def find_distribution():
    """A folder or address. The tests fetch none unless they are told to."""
    return os.environ.get(DISTRIBUTION_VARIABLE)


def publish(root, engine):
    """Gives the app's folder, which is deep inside ``root``."""
    write_site(root / SUB_FOLDER, site_files(engine))
    return root / SUB_FOLDER


class _PlainHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class _Handler(_PlainHandler):
    extensions_map = {".js": "text/javascript"} | dict.fromkeys((".mjs", ".wasm"), "text/plain")

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path.endswith(self.server.held_back):
            self.server.released.wait()
        super().do_GET()

    def do_POST(self):
        """See ``Network``."""
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(body)


class FileHost(ThreadingHTTPServer):
    """Serves ``root`` on loopback until it is stopped. No browser may cache what it sends."""

    request_queue_size = 128

    def __init__(self, root, port=0, plain=False):
        """A ``plain`` one lets browsers cache, and knows every media type."""
        handler = _PlainHandler if plain else _Handler
        super().__init__(("127.0.0.1", port), partial(handler, directory=root))
        self.asked, self.held_back, self.released = [], (), threading.Event()
        self.address = f"http://127.0.0.1:{self.server_port}/{SUB_FOLDER.replace(' ', '%20')}/"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    @contextmanager
    def holding_back(self, *endings):
        """Files whose names end so are not sent until the block ends."""
        self.held_back = endings
        self.released.clear()
        try:
            yield
        finally:
            self.released.set()

    def handle_error(self, *_):
        """A tab was closed during a download."""

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


ASK = """async ([route, text]) => {
    const body = JSON.parse(text);
    const main = document.querySelector("script[type=module]").src;
    const {request} = await import(new URL("engine.js", main));
    const start = performance.now();
    const reply = await request(route, body, (response) => response.json())
        .catch((error) => ({refused: error.faults ?? "no connection"}));
    return {text: JSON.stringify(reply), ms: performance.now() - start};
}"""
