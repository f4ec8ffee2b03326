// Runs compiler.py in the pinned Pyodide, since bytecode only suits the version that made it.
// Usage: node compile.mjs SOURCES.zip BYTECODE.zip [STDLIB.zip]. With the library given, the sources are the app's.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [sources, target, stdLibURL] = process.argv.slice(2);
try {
  // A fixed hash seed makes builds identical. Column numbers are large, and useless without the sources.
  const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  pyodide.FS.writeFile("/sources.zip", readFileSync(sources));
  pyodide.runPython(readFileSync(new URL("compiler.py", import.meta.url), "utf8"));
  const fault = pyodide.globals.get("compile_all")("/sources.zip", "/bytecode.zip");
  if (fault) throw new Error(fault);
  if (stdLibURL) pyodide.globals.get("pack")("/bytecode.zip");
  writeFileSync(target, pyodide.FS.readFile("/bytecode.zip"));
} catch (error) {
  console.error(error.message ?? error);
  process.exit(1);
}
