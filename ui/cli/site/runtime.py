"""The parts of the site that come from npm, or through its tools: Pyodide, PyScript, the font and the bundles."""

import json
import re
from pathlib import Path

from ui.cli.errors import BadInput
from ui.cli.site.bytecode import python_zips
from ui.cli.site.cache import cached
from ui.cli.site.node import run_script
from ui.cli.site.paths import NODE_MODULES, UI, Files

PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
PYSCRIPT = re.compile(r"(core|toml|error|deprecations-manager|donkey|py-editor|py-game|py-terminal)(-[\w-]{8})?\.js")
FONT = "@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2"
LOCK = "pyodide/pyodide-lock.json"
NET = UI / "net"
# Both of Pyodide's scripts must keep iOS away from WebAssembly's garbage collection, which crashes it.
IOS_GUARD = b"/iPad|iPhone|iPod/.test(navigator.userAgent)"
PYSCRIPT_PATCHES = {
    # It opens IndexedDB for packages, which we have none of, and never starts where storage is blocked.
    rb"indexedDB\.open\(`[^`]*`\)": b"{/* modified: no database is opened */}",
    rb"async close\(\)\{[^}]*\}async sync\(\)\{[^}]*\}": b"close(){}sync(){}",
    # It writes out and compiles its Python package at every start. The library has that as bytecode.
    rb'(as _pyscript"\),.{0,120};const \w+=)\w+\.join\("\\n"\)': rb'\1""/* modified: no package is written */',
}


def runtime_files() -> Files:
    files = {f"pyodide/{name}": (NODE_MODULES / "pyodide" / name).read_bytes() for name in PYODIDE}
    check_ios_guard(files)
    files[LOCK] = _without_packages(files[LOCK])
    files["pyodide/python_stdlib.zip"], files["app.zip"] = python_zips()
    for chunk in sorted((NODE_MODULES / "@pyscript/core/dist").iterdir()):
        if PYSCRIPT.fullmatch(chunk.name):
            files[f"pyscript/{chunk.name}"] = chunk.read_bytes()
    (core,) = (name for name in files if name.startswith("pyscript/core-"))
    files[core] = _patched(files[core])
    files["static/fredoka.woff2"] = (NODE_MODULES / FONT).read_bytes()
    files["static/net.js"] = bundle("module", b'export * from "../net/shim.js";', *sorted(NET.glob("*.js")))
    return files


def check_ios_guard(files: Files) -> None:
    for name in ("pyodide/pyodide.mjs", "pyodide/pyodide.asm.mjs"):
        if IOS_GUARD not in files[name]:
            raise BadInput(f"{name} lacks the guard against a crash on iOS: pin a Pyodide that has it, such as 314.0.7")


def _patched(script: bytes) -> bytes:
    for pattern, replacement in PYSCRIPT_PATCHES.items():
        script, count = re.subn(pattern, replacement, script)
        if not count:
            raise BadInput(f"a patch to PyScript no longer applies: {pattern.decode()}")
    return script


def _without_packages(lock: bytes) -> bytes:
    return json.dumps(json.loads(lock) | {"packages": {}}).encode()


def bundle(kind: str, source: bytes, *imported: Path) -> bytes:
    recipe = [UI / "package.json", UI / "package-lock.json", Path(__file__).with_name("bundle.mjs"), *imported]
    inputs = [source, *(path.read_bytes() for path in recipe)]
    return cached(kind, inputs, lambda: run_script("bundle.mjs", kind, source=source))
