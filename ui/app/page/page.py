"""The page: the screen and dialog on show, the way between addresses, and the one loop from an action to a drawing."""

import asyncio
import re
import traceback
from collections import deque
from collections.abc import Callable, Coroutine, Iterable
from itertools import count
from typing import Any, Protocol

from ui.app.html import Child, Element, Frames, button, h, icon
from ui.app.page.browser import Animation, Browser, Frame, Tone
from ui.app.page.history import History
from ui.app.page.screen import Dialog, Screen, handlers
from ui.app.saves.settings import Presets
from ui.app.saves.store import Store
from ui.app.words.catalogue import tr
from ui.app.worker.client import Worker

SPOKEN_LINES, SPOKEN_SECONDS = 8, 10  # a screen reader has taken a line by then, and should not find it again


class Site(Protocol):
    """Its own actions are on every screen."""

    def start(self) -> object: ...
    def route(self, address: str) -> object: ...
    def crash(self, report: str) -> None: ...


class Page:
    def __init__(self, browser: Browser, store: Store, worker: Worker, site: Callable[["Page"], Site]) -> None:
        self.browser, self.store, self.worker = browser, store, worker
        self.presets, self.preset_faults = Presets.read(browser.location.query)
        store.settings.speed = self.presets.speed or store.settings.speed
        self.history = History(browser.location)
        self.site = site(self)
        self.screen = Screen()
        self.dialog: Dialog | None = None
        self.notice: Callable[[], Iterable[Child]] | None = None
        self.spoken: deque[tuple[int, str]] = deque(maxlen=SPOKEN_LINES)
        self._serials = count(1)
        self._showing = 0  # a new screen gets new nodes
        self._tasks: set[asyncio.Task[None]] = set()
        self._on_leave: list[Callable[[], object]] = []
        self._animations: list[Animation] = []
        self._effects: list[tuple[str, object]] = []
        self._hush: asyncio.TimerHandle | None = None
        self._acting = False

    def start(self) -> None:
        self.call(self.site.start)

    # Actions

    def act(self, name: str, *given: object) -> None:
        """Calls the first handler of the dialog, the screen or the site. A control that has none is our fault.

        It is given the control's `data-value`, if any. Then comes a field's text, a checkbox's truth, a file field's
        `Upload`, an arrow key's name, where `[data-point]` was clicked (as shares of its width and height), or the
        width and height of `[data-size]` and of the window, or how far a flick went across and down.
        """

        def handle() -> object:
            for handler in handlers(name, self.dialog, self.screen, self.site):
                return handler(*given)
            raise KeyError(name)

        self.call(handle)

    def call(self, work: Callable[[], object]) -> None:
        """Does it as an action: catches our faults, runs a coroutine that it returns, and draws once afterwards."""
        acting, self._acting = self._acting, True
        try:
            if asyncio.iscoroutine(result := work()):
                self.spawn(result)
        except Exception:
            self.crash()
        self._acting = acting
        self.redraw()

    def spawn(self, work: Coroutine[Any, Any, object], lasting: bool = False) -> "asyncio.Task[None]":
        """Runs until the screen is replaced or, if `lasting`, until the caller cancels it. Draws when it ends."""

        async def guarded() -> None:
            try:
                await work
            except Exception:
                self.crash()
            self.redraw()

        task = asyncio.ensure_future(guarded())
        task.add_done_callback(lambda _: work.close())  # one cancelled before its first step never starts the work
        if not lasting:
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return task

    def crash(self) -> None:
        """Call while handling an exception that is our own fault."""
        self.browser.report(report := traceback.format_exc())
        self.site.crash(report)

    def refresh(self) -> None:
        self.store.settings.catch_up()
        self.call(self.screen.refresh)

    def change_settings(self, **changes: object) -> None:
        self.store.settings.change(**changes)
        self.refresh()

    # Addresses

    def go(self, address: str, replace: bool = False) -> None:
        """With `replace`, the way back from a detour is kept."""
        if replace or address == self.history.address:
            self.history.replace(address)
        else:
            self.history.push(address)
        self.follow()

    def detour(self, address: str) -> None:
        """A visit with one tap to come back. It opens a new tab if leaving would give up a seat or an unsaved game."""
        origin, table = re.split(r"\W", self.history.address.lower())[0], self.screen.table
        self.close_dialog()
        if origin.startswith("room") or (table and not table.can_be_left):
            self.browser.location.open_tab(address)
        elif address != self.history.address:
            self.history.push(address, origin, self.history.own_depth)
            self.follow()

    def onward(self, address: str) -> None:
        """Goes a page further within a detour. The way back still leads to where that began."""
        self.history.push(address, self.history.here.origin, self.history.here.origin_depth)
        self.follow()

    def follow(self) -> None:
        """Opens the address anew."""
        self.leave()
        self.call(lambda: self.site.route(self.history.address))

    def arrive(self) -> None:
        """The browser has moved in its history."""
        if not (steps := self.history.arrive()):
            self.follow()
        elif steps < 0 and self.dialog:
            self.call(self.close_dialog)
        else:
            self.browser.location.move(steps)

    def leave(self) -> None:
        self._end_screen()
        self.notice = None
        self.browser.device.keep_awake(False)
        self.worker.release()
        while self._on_leave:
            self._on_leave.pop()()

    def on_leave(self, close: Callable[[], object]) -> None:
        """For what outlives a screen, such as a room: called when the person goes to another address."""
        self._on_leave.append(close)

    # What is on show

    def show(self, screen: Screen) -> None:
        """Replaces the screen, and ends its tasks. Spawn the new one's from its `start`."""
        self._end_screen()
        self.screen, self._showing = screen, next(self._serials)
        self.scroll_to_top()
        self.focus("#screen h1")
        self.call(screen.start)

    def open(self, title: str, view: Callable[[], Iterable[Child]], *parts: object) -> None:
        """The one dialog. Its actions are those of `parts`, and then the screen's."""
        if self.dialog:
            self.focus("#dialog-close")
        self.history.add_spare()
        self.dialog = Dialog(title, view, parts)

    def close_dialog(self) -> None:
        self.dialog = None

    def notify(self, text: str, *more: Child) -> None:
        """The one notice. It stays until it is dismissed or replaced, or the address changes."""
        self.notice = lambda: (h("p", text), *more)

    def announce(self, text: str) -> None:
        """To a screen reader."""
        self.spoken.append((next(self._serials), text))
        if self._hush:
            self._hush.cancel()
        self._hush = asyncio.get_event_loop().call_later(SPOKEN_SECONDS, self.call, self.spoken.clear)

    def play(self, tones: Iterable[Tone]) -> None:
        if not self.store.settings.muted:
            self.browser.speaker.play(tones)

    # Effects, which wait for the next drawing

    def animate(self, selector: str, frames: Frames | None, seconds: float = 0, delay: float = 0) -> None:
        """Decoration only: nothing waits on it, so a hidden tab or a resize can't stall a game. See `Animation`."""
        if seconds > 0 or not frames:
            self._animations.append(Animation(selector, frames, {"duration": 1000 * seconds, "delay": 1000 * delay}))

    def focus(self, selector: str) -> None:
        """Not while the person is typing. Behind a dialog, it waits until that closes."""
        self._effects.append(("focus", selector))

    def reveal(self, selector: str) -> None:
        """Scrolls just enough to show it."""
        self._effects.append(("reveal", selector))

    def select(self, selector: str) -> None:
        """Focuses a field, with its text selected."""
        self._effects.append(("select", selector))

    def scroll_to_top(self) -> None:
        self._effects.append(("top", None))

    def guard(self, swapped: bool = False) -> None:
        """New answers are coming, which a stray press must not give. `swapped`: they replace some other button."""
        self._effects.append(("guard", swapped))

    def redraw(self) -> None:
        if self._acting:
            return
        try:
            self.browser.paint(self._frame())
        except Exception:
            if self.screen.name == "error":
                raise
            self.crash()

    def _frame(self) -> Frame:
        screen, settings = self.screen, self.store.settings
        view = screen.view()
        if isinstance(view, Element) and screen.region == "screen":
            view = view._replace(attributes={**view.attributes, "key": self._showing})
        dismiss = button(".tool", "dismiss", icon("close"), aria_label=tr("Dismiss"))
        regions = {
            "screen": h(""),
            screen.region: h("", view),
            "tools": h("", screen.tools()),
            "notice": h("", self.notice and h(".notice", *self.notice(), dismiss)),
            "dialog": _dialog(self.dialog) if self.dialog else h(""),
            "live": h("", *(h("p", text, key=serial) for serial, text in self.spoken)),
        }
        preferences = {"theme": settings.theme, "text": settings.text_size, "muted": settings.muted}
        animations, effects, self._animations, self._effects = self._animations, self._effects, [], []
        return Frame(regions, {"step": 0, **screen.marks()}, preferences, animations, effects)

    def _end_screen(self) -> None:
        self.close_dialog()
        self.spoken.clear()
        for task in self._tasks - {asyncio.current_task()}:
            task.cancel()


def _dialog(dialog: Dialog) -> Element:
    closer = button(".tool", "close", icon("close"), aria_label=tr("Close"), id="dialog-close")
    body = h(".dialog-body", *dialog.view(), tabindex=0, role="group", aria_label=dialog.title, key=dialog.title)
    return h("", h(".dialog-head", h("h2", dialog.title, id="dialog-title"), closer), body)
