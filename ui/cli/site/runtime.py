"""The parts of the site that come from npm: Pyodide, PyScript, the font and the WebRTC bundle."""

import re
import tempfile
from pathlib import Path

from ui.cli.site.bytecode import python_zips
from ui.cli.site.cache import cached
from ui.cli.site.node import run_script
from ui.cli.site.paths import NODE_MODULES, UI, Files

PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
PYSCRIPT = re.compile(r"(core|toml|error|deprecations-manager|donkey|py-editor|py-game|py-terminal)(-[\w-]{8})?\.js")
FONT = "@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2"
SHIM = UI / "net" / "shim.js"


def runtime_files() -> Files:
    files = {f"pyodide/{name}": (NODE_MODULES / "pyodide" / name).read_bytes() for name in PYODIDE}
    files["pyodide/python_stdlib.zip"], files["app.zip"] = python_zips()
    for chunk in sorted((NODE_MODULES / "@pyscript/core/dist").iterdir()):
        if PYSCRIPT.fullmatch(chunk.name):
            files[f"pyscript/{chunk.name}"] = chunk.read_bytes()
    files["static/fredoka.woff2"] = (NODE_MODULES / FONT).read_bytes()
    if SHIM.exists():
        inputs = [*sorted(SHIM.parent.glob("*.js")), UI / "package-lock.json", Path(__file__).with_name("bundle.mjs")]
        files["static/net.js"] = cached("net", (path.read_bytes() for path in inputs), lambda: bundle(SHIM))
    return files


def bundle(shim: Path) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        target = Path(scratch, "net.js")
        run_script("bundle.mjs", str(shim), str(target))
        return target.read_bytes()
