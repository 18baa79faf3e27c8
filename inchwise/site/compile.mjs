// Run by bytecode.py, in a folder that also has Pyodide and sources.zip.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const level = Number(readFileSync("optimize.txt", "utf8"));
const pyodide = await loadPyodide({
  lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
  // So that the same source gives the same bytes, which phones need not fetch again.
  env: { PYTHONHASHSEED: "0" },
});
pyodide.FS.writeFile("sources.zip", readFileSync("sources.zip"));
pyodide.runPython(`
import contextlib, importlib.util, marshal, zipfile

HEADER = importlib.util.MAGIC_NUMBER + bytes(12)  # there will be no source to compare it with
with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("bytecode.zip", "w") as bytecode:
    for path in sources.namelist():
        with contextlib.suppress(SyntaxError):  # a template, which stays as it is
            code = compile(sources.read(path), path, "exec", dont_inherit=True, optimize=${level})
            bytecode.writestr(path + "c", HEADER + marshal.dumps(code))
`);
writeFileSync("bytecode.zip", pyodide.FS.readFile("bytecode.zip"));
