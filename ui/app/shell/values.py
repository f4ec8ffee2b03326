"""Python's values, as JavaScript takes them."""

from typing import Any

from js import Object
from pyodide.ffi import to_js


def js_value(value: object) -> Any:
    return to_js(value, dict_converter=Object.fromEntries)
