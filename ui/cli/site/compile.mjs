// Compiles a zip of Python sources with the pinned Pyodide, since bytecode only suits the version that made it.
// Usage: node compile.mjs SOURCES.zip BYTECODE.zip OPTIMIZE [STDLIB.zip]
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [sources, target, optimize, stdLibURL] = process.argv.slice(2);
try {
  const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0" } });
  pyodide.FS.writeFile("/sources.zip", readFileSync(sources));
  const problem = pyodide.runPython(`
import importlib.util, marshal, zipfile

def compile_all(optimize):
    with zipfile.ZipFile("/sources.zip") as sources, zipfile.ZipFile("/bytecode.zip", "w") as bytecode:
        for name in sources.namelist():
            data = sources.read(name)
            if name.endswith(".py"):
                # Pyodide reads its own docstrings while it starts.
                level = 0 if name.startswith(("pyodide/", "_pyodide/")) else optimize
                try:
                    code = compile(data, name, "exec", dont_inherit=True, optimize=level)
                except SyntaxError as error:
                    return f"{name}, line {error.lineno}: {error.msg}"
                name, data = name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            bytecode.writestr(name, data)

compile_all(${Number(optimize)})`);
  if (problem) throw new Error(problem);
  writeFileSync(target, pyodide.FS.readFile("/bytecode.zip"));
} catch (error) {
  console.error(error.message ?? error);
  process.exit(1);
}
