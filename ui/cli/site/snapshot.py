"""Runs in the browser: what Python does before its memory is kept, and after it is restored. See js/snapshot.js."""

import gc
import random
import sys
import time
from contextlib import suppress
from importlib import import_module

BROWSER = ("js", "pyodide_js")


def prepare() -> None:
    """Imports all of the app that doesn't touch the browser, since a snapshot can hold nothing of JavaScript's."""
    hidden = {name: sys.modules.pop(name) for name in BROWSER if name in sys.modules}
    sys.modules.update(dict.fromkeys(BROWSER))  # type: ignore[arg-type]  # None makes an import fail
    for name in import_module("unpack").app.not_imported():
        with suppress(ImportError):
            import_module(name)
    for name in BROWSER:
        del sys.modules[name]
    sys.modules.update(hidden)
    # These would stay at UTC. What `datetime` and `localtime` say comes from the browser at each call.
    del time.timezone, time.altzone
    gc.collect()
    gc.freeze()


def wake() -> None:
    sys.path.remove("")  # Pyodide has added it again
    random.seed()
