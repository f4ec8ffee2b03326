"""One tab's stay in a room: what all its screens read, and the way that they act on it."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count

from engine.game import Invalid
from ui.app.html import Child, Element, h
from ui.app.page.network import Connection
from ui.app.page.page import Page
from ui.app.saves.rooms import RoomStore

NEWS_SECONDS = 6


class Session:
    def __init__(self, page: Page, connection: Connection, store: RoomStore) -> None:
        self.page, self.connection, self.room, self.store = page, connection, connection.room, store
        self.view, self.now = self.room.view, connection.clock()
        self._news: list[tuple[float, Element]] = []
        self._serials = count()

    @property
    def name(self) -> str:
        return self.page.store.settings.name

    @property
    def news(self) -> list[Element]:
        """What was lately said or done, the latest last."""
        return [line for until, line in self._news if self.now < until]

    def tell(self, *news: Child) -> None:
        line = h("p.room-remark", *news, key=next(self._serials))
        self._news = [*self._news[-3:], (self.now + NEWS_SECONDS, line)]

    def do(self, verb: Callable[..., object], *arguments: object) -> object:
        result = None
        with suppress(Invalid):  # the room moved on under the button, and the next drawing shows how
            result = verb(*arguments)
        self.connection.step()
        self.view = self.room.view
        return result
