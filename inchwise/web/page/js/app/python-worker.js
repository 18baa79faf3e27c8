// Runs the Python engine, off the page's thread. It answers each message with one. See lane.js.

/** @type {any} */
let pyodide;
/** @type {any} */
let respond;

const START = `
import gc

gc.disable()  # importing makes many objects and few cycles
from inchwise.web.routes import respond

gc.freeze()
gc.enable()

def answer(name, text):
    try:
        return dict(zip(("status", "type", "content"), respond(name, text.encode())))
    except RuntimeError as error:
        if isinstance(error.__context__, ModuleNotFoundError):
            return {"lacks": error.__context__.name}
        raise

answer
`;

/** See `packed` in site/archives.py. @param {Blob} archive @returns {Promise<Map<string, Uint8Array<ArrayBuffer>>>} */
async function unpack(archive) {
  // Gzip ends with the size, so the whole need never be held twice.
  const ending = new DataView(await archive.slice(-4).arrayBuffer());
  const bytes = new Uint8Array(ending.getUint32(0, true));
  let filled = 0;
  const write = (/** @type {Uint8Array} */ chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  await archive
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeTo(new WritableStream({ write }));
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const files = new Map();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    files.set(path, bytes.subarray(start, start + size));
    start += size;
  }
  return files;
}

/** @param {Map<string, Uint8Array>} files */
function install(files) {
  const folder = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const [path, content] of files) {
    pyodide.FS.mkdirTree(`${folder}/${path}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`${folder}/${path}`, content, { canOwn: true });
  }
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

/** @param {string[]} scripts @param {Blob} archive */
async function startPython(scripts, archive) {
  const [files, loader, compiled] = await Promise.all([
    unpack(archive),
    ...scripts.map((address) => import(address)),
  ]);
  // Pyodide fetches its own files. It is handed them, so it needs no header and reaches no host.
  self.fetch = async (address) => {
    const file = files.get(String(address).replace(/.*\//, ""));
    const headers = { "Content-Type": "application/wasm" };
    return new Response(file, { headers, status: file ? 200 : 404 });
  };
  pyodide = await loader.loadPyodide({
    createPyodideModule: compiled.default,
    indexURL: new URL(".", scripts[0]).href,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    env: { PYDANTIC_DISABLE_PLUGINS: "1" },
  });
  files.clear();
}

/** @param {{scripts: string[], archives: Blob[]}} parts the first archive is Python's own */
async function start({ scripts, archives: [python, ...libraries] }) {
  const starting = startPython(scripts, python);
  const [, ...unpacked] = await Promise.all([starting, ...libraries.map(unpack)]);
  unpacked.forEach(install);
  respond = pyodide.runPython(START);
}

/** @param {{route: string, text: string, archive?: Blob}} request with any archive that it needs first */
async function answer({ route, text, archive }) {
  if (archive) install(await unpack(archive));
  const reply = respond(route, text);
  const copy = reply.toJs();
  reply.destroy();
  return copy;
}

self.onmessage = ({ data }) =>
  (data.route ? answer(data) : start(data)).then(
    (reply) => postMessage({ reply }),
    (error) => postMessage({ failure: String(error) }),
  );
