"""What each control does. A handler gets the `data-value` of a clicked `[data-action]`, or the value of a field that
has `data-change` or `data-input`. It may return a coroutine, which then runs for as long as the screen is up."""

from collections import ChainMap
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from js import window

Handler: TypeAlias = Callable[[str], object]
Actions: TypeAlias = Mapping[str, Handler]

in_dialog: dict[str, Handler] = {}
on_screen: dict[str, Handler] = {}
everywhere: dict[str, Handler] = {}


def act(name: str, value: str) -> object:
    """A control that nothing handles is our fault, and raises `KeyError`."""
    return ChainMap(in_dialog, on_screen, everywhere)[name](value)


def current_event() -> Any:
    """Only before a handler's first `await`."""
    return window.event
