"""Chooses the part of the standard library to ship, by following imports from the app and the runtime."""

from collections.abc import Iterable
from typing import TypeAlias

Imports: TypeAlias = dict[str, list[tuple[str, bool]]]
"""By module: each name it imports, and whether that is certain to happen when the module loads."""

# What no import statement of ours shows: the needs of Pyodide's JavaScript, C modules and codec look-ups.
RUNTIME = """
    _pyodide._base _pyodide._core_docs _pyodide._future_helper _pyodide._importhook _pyodide.docstring _pyodide.jsbind
    pyodide._package_loader pyodide.code pyodide.ffi sitecustomize
    _pylong annotationlib copyreg linecache numbers pathlib traceback warnings
    encodings.ascii encodings.cp437 encodings.latin_1 encodings.unicode_escape encodings.utf_8 encodings.utf_8_sig
    encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
"""
BUILT_IN = {"importlib._bootstrap", "importlib._bootstrap_external"}  # under other names
# The library imports these only on paths that a game never takes. They ship only if something is certain to need them.
RARELY = """
    _pydatetime _pyio _pyrepl argparse asyncio.windows_events bdb bz2 compression concurrent.futures.interpreter
    concurrent.futures.process concurrent.futures.thread ctypes decimal doctest email encodings._win_cp_codecs getopt
    http importlib.metadata importlib.readers importlib.resources
    locale lzma mimetypes multiprocessing optparse pdb pickle pickletools platform plistlib pprint py_compile pydoc
    pyodide._nodesock_transport pyodide.console pyscript.web rlcompleter shutil sqlite3 ssl statistics tarfile tempfile
    tomllib tracemalloc unittest urllib.error urllib.request xml zipfile zoneinfo
"""
NO_INSTALLER = b"""
from pathlib import Path
from pyodide_js import loadedPackages  # a snapshot is refused unless Python holds this
SITE_PACKAGES = DSO_DIR = Path("/lib")
def init_loaded_packages(): pass
"""
NO_UNIX = b"""
from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy
__all__ = ()
"""
# zipimport loads each module twice, the first time only to learn its file's name.
LOAD_ONCE = b"""
from zipimport import zipimporter
zipimporter.get_filename = lambda self, name: (
    f"{self.archive}/{name.replace('.', '/')}{'/__init__' * self.is_package(name)}.pyc")
"""
# Pyodide starts by importing its installer, and asyncio, half of which is for sockets and processes. We use neither.
STAND_INS = {
    **{f"asyncio/{name}.py": b"__all__ = ()" for name in ("base_events", "streams", "subprocess")},
    "asyncio/unix_events.py": NO_UNIX,
    "pyodide/_package_loader.py": NO_INSTALLER,
    "sitecustomize.py": LOAD_ONCE,
    "socket.py": b"from _socket import *",
    "subprocess.py": b"PIPE, STDOUT, DEVNULL = -1, -2, -3",
}


def needed_modules(library: Imports, app: Imports) -> set[str]:
    rare = set(RARELY.split())
    waiting = [*RUNTIME.split(), *(name for names in app.values() for name, _ in names)]
    needed: set[str] = set()
    while waiting:
        for module in _with_parents(waiting.pop()):
            if module in library and module not in needed:
                needed.add(module)
                waiting += [n for n, certain in library[module] if certain or rare.isdisjoint(_with_parents(n))]
    return needed - BUILT_IN


def _with_parents(name: str) -> Iterable[str]:
    while name:
        yield name
        name = name.rpartition(".")[0]
