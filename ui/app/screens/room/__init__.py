"""Playing with friends: the lobby, a room's table, and chat. Solo play imports none of it."""

from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ui.app.shell.app import App


def open_room(app: "App", fragment: str) -> Coroutine[Any, Any, None]:
    """Opens the room that `fragment` invites to or, if it is empty, a new one."""
    from ui.app.screens.room.door import enter  # here, so that the modules without a DOM can be imported anywhere

    return enter(app, fragment)
