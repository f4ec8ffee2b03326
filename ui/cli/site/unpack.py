"""Runs in the browser, from app.zip: unpacks the app into memory, and imports it from there.

That takes a third less time than importing from a zip, and a snapshot then needs no file beside it.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from zipimport import zipimporter

from _zstd import ZstdDecompressor  # type: ignore[import-not-found]  # new in Python 3.14

PYC_HEADER = 16


class AppImporter:
    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        for ending in (".pyc", "/__init__.pyc"):
            if (path := name.replace(".", "/") + ending) in self.files:
                spec = ModuleSpec(name, self, origin=path, is_package="/" in ending)  # type: ignore[arg-type]
                spec.has_location = True
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        path = str(module.__file__)
        exec(marshal.loads(self.files[path][PYC_HEADER:]), vars(module))
        del self.files[path]  # it won't be needed again

    def get_data(self, path: str) -> bytes:
        return self.files[path]

    def not_imported(self) -> list[str]:
        paths = [path.removesuffix(".pyc") for path in self.files if path.endswith(".pyc")]
        return [path.removesuffix("/__init__").replace("/", ".") for path in paths]


app = AppImporter(marshal.loads(ZstdDecompressor().decompress(zipimporter("/app.zip").get_data("app.zst"))))
sys.meta_path.insert(0, app)
sys.path.remove("/app.zip")
Path("/app.zip").unlink()
