"""A screen is its state, its actions and a view."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from ui.app.html import Child
from ui.app.page.table import Table
from ui.app.words.cards import Cards


class Screen:
    """The action "tick-all" calls `on_tick_all`, here or on one of `parts`, which may have `parts` of its own.

    An action changes the state, and the page then draws `view` again. It may be a coroutine, which runs for as long as
    the screen is up, and calls `page.redraw` if there is something to show before it ends.
    """

    name = ""  # for `<body data-screen>`
    region = "screen"  # the element of index.html that it fills
    parts: Sequence[object] = ()
    table: Table | None = None  # the game being played on it
    cards: Cards | None = None  # those that it shows, for the dialogs that explain them

    def view(self) -> Child:
        return None

    def tools(self) -> Child:
        """For the header."""
        return None

    def menu(self) -> list[Child]:
        """Buttons for the top of the menu."""
        return []

    def marks(self) -> dict[str, object]:
        """`<body data-…>`, which scripts and styles read."""
        return {"screen": self.name}

    def start(self) -> object:
        """It is about to be drawn for the first time. Like an action, this may be a coroutine."""
        return None

    def refresh(self) -> object:
        """The settings have changed, another tab has stored something, or the page has come back into sight."""
        return None


class Poster(Screen):
    """A screen with no state or actions of its own."""

    def __init__(self, name: str, view: Callable[[], Child]) -> None:
        self.name, self._view = name, view

    def view(self) -> Child:
        return self._view()


class Dialog(NamedTuple):
    title: str
    view: Callable[[], Iterable[Child]]
    parts: Sequence[object]


def handlers(name: str, *owners: object) -> Iterator[Callable[..., object]]:
    for owner in owners:
        if handler := getattr(owner, f"on_{name.replace('-', '_')}", None):
            yield handler
        yield from handlers(name, *getattr(owner, "parts", ()))
