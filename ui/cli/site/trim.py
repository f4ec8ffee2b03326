"""Chooses the part of the standard library to ship, by following imports from the app and the runtime."""

from collections.abc import Iterable
from typing import TypeAlias

Imports: TypeAlias = dict[str, list[tuple[str, bool]]]
"""By module: each name it imports, and whether that is certain to happen when the module loads."""

# What no import statement of ours shows: the needs of Pyodide's JavaScript, PyScript, C modules and codec look-ups.
RUNTIME = """
    _pyodide._base _pyodide._core_docs _pyodide._future_helper _pyodide._importhook _pyodide.docstring _pyodide.jsbind
    pyodide._package_loader pyodide._state pyodide.code pyodide.common pyodide.ffi.wrappers pyodide.http pyodide.webloop
    _sysconfigdata__emscripten_wasm32-emscripten site zipimport webbrowser
    asyncio base64 functools html inspect io json pathlib re string.templatelib uuid warnings
    _pylong _strptime annotationlib copyreg decimal linecache traceback
    encodings.ascii encodings.cp1252 encodings.cp437 encodings.idna encodings.latin_1 encodings.punycode
    encodings.raw_unicode_escape encodings.unicode_escape encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le encodings.utf_8 encodings.utf_8_sig
"""
# For checks that are run inside the page, whatever the app itself imports.
EVERYDAY = "dataclasses datetime difflib hashlib hmac importlib.resources pkgutil secrets statistics urllib.parse"
# The library imports these only on paths that a game never takes. They ship only if something is certain to need them.
RARELY = """
    _pydatetime _pyio _pyrepl argparse bdb concurrent.futures.interpreter concurrent.futures.process ctypes doctest
    email getopt http importlib.metadata mimetypes multiprocessing optparse pdb pickletools plistlib py_compile pydoc
    pyodide.console rlcompleter sqlite3 tarfile tomllib unittest urllib.request xml zoneinfo
"""


def needed_modules(library: Imports, app: Imports) -> set[str]:
    rare = set(RARELY.split())
    waiting = [*RUNTIME.split(), *EVERYDAY.split(), *(name for names in app.values() for name, _ in names)]
    needed: set[str] = set()
    while waiting:
        for module in _with_parents(waiting.pop()):
            if module in library and module not in needed:
                needed.add(module)
                waiting += [n for n, certain in library[module] if certain or rare.isdisjoint(_with_parents(n))]
    return needed


def _with_parents(name: str) -> Iterable[str]:
    while name:
        yield name
        name = name.rpartition(".")[0]
