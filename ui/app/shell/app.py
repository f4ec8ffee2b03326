"""The page around every screen: one listener for all clicks, dialogs, notices, and the catching of our own faults."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine, Mapping
from typing import Any, TypeAlias

from js import console, document, history, location, window
from pyodide.ffi import create_proxy

from engine.game import Answer, Game
from ui.app.saves.library import Library, StorageFailed
from ui.app.saves.settings import Presets, Settings
from ui.app.shell.audio import Sound
from ui.app.shell.dom import Child, Node, button, by_id, fill, h, icon
from ui.app.shell.storage import BrowserStorage
from ui.app.shell.thinker import Thinker
from ui.app.story.table import Table
from ui.app.words import page as say

# A handler gets the `data-value` of a clicked `[data-action]`, or the value of a changed `[data-change]` field.
# It may return a coroutine, which then runs for as long as the screen is up.
Actions: TypeAlias = Mapping[str, Callable[[str], object]]

LIVE_LINES = 8


class App:
    def __init__(self, route: Callable[["App", str], object], on_crash: Callable[["App", str], None]) -> None:
        self.storage = BrowserStorage()
        self.library = Library(self.storage)
        self.settings = Settings(self.storage)
        self.presets = Presets()
        self.sound = Sound(self.settings)
        self.thinker = Thinker()
        self.table: Table | None = None  # the game on screen
        self.settings_changed: Callable[[], None] = lambda: None  # the screen now showing may set it
        self.everywhere: Actions = {}
        self.event: Any = None  # the one being handled
        self._route, self._on_crash = route, on_crash
        self._actions: Actions = {}
        self._dialog_actions: Actions = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._on_hide: list[Callable[[], object]] = []
        self._on_leave: list[Callable[[], object]] = []
        self._clicked: Node = None
        self._warned = False
        listener = create_proxy(self._handle)
        for kind in ("click", "change", "input", "keydown", "submit", "storage", "popstate", "beforeunload"):
            window.addEventListener(kind, listener)

    # Addresses and screens

    def go(self, fragment: str) -> None:
        self.set_address(fragment)
        self.follow_address()

    def set_address(self, fragment: str, replace: bool = False) -> None:
        """Changes what a refresh would open, and nothing else."""
        address = location.pathname + location.search + (f"#{fragment}" if fragment else "")
        same = location.hash.lstrip("#") == fragment
        (history.replaceState if replace or same else history.pushState)(None, "", address)

    def follow_address(self) -> None:
        self.leave()
        self._run(self._route(self, location.hash.lstrip("#")))

    def leave(self) -> None:
        self._hide()
        self._warned = False
        fill(by_id("notice"))
        _run_all(self._on_leave)

    def on_leave(self, close: Callable[[], object]) -> None:
        """For what outlives a screen, such as a room: called when the person goes to another address."""
        self._on_leave.append(close)

    def on_hide(self, close: Callable[[], object]) -> None:
        """Called when the screen now showing is replaced."""
        self._on_hide.append(close)

    def show(self, name: str, node: Node | None, actions: Actions) -> None:
        """Replaces the screen, and ends its tasks. With no node, shows the home that index.html holds."""
        self._hide()
        self._actions = actions
        by_id("home").hidden = node is not None
        fill(by_id("screen"), node)
        self.name_screen(name)
        window.scrollTo(0, 0)
        if node is not None:
            self.focus(node.querySelector("h1"))

    def name_screen(self, name: str) -> None:
        document.body.dataset.screen = name

    def _hide(self) -> None:
        self.close_dialog()
        self.table, self.settings_changed = None, lambda: None
        for task in self._tasks - {asyncio.current_task()}:
            task.cancel()
        _run_all(self._on_hide)

    def focus(self, node: Node) -> None:
        """Moves the focus, unless the person is busy in a dialog or typing."""
        active = document.activeElement
        if node and not by_id("dialog").open and not (active and active.matches("input, textarea, select")):
            if not node.matches("button, a, input, select"):
                node.tabIndex = -1
            node.focus(preventScroll=True)

    def redraw(self, node: Node, *children: Child) -> None:
        """Refills a node, and gives the focus back to the control with the same id."""
        active = document.activeElement
        focused = active.id if active and node.contains(active) else ""
        fill(node, *children)
        if focused and (again := by_id(focused)):
            again.focus(preventScroll=True)

    # Dialogs and notices

    def dialog(self, title: str, *body: Child, actions: Actions | None = None) -> None:
        node = by_id("dialog")
        self._dialog_actions = actions or {}
        close = button(".tool", "close", icon("close"), aria_label=say.CLOSE, id="dialog-close")
        content = h(".dialog-body", *body, tabindex=0, role="group", aria_label=title)
        fill(node, h(".dialog-head", h("h2", title, id="dialog-title"), close), content)
        if node.open:
            close.focus()
        else:
            node.showModal()

    def close_dialog(self) -> None:
        self._dialog_actions = {}
        by_id("dialog").close()
        fill(by_id("dialog"))

    def notice(self, text: str, *buttons: Node) -> None:
        """Stays until it is dismissed or replaced."""
        dismiss = button(".tool", "dismiss", icon("close"), aria_label=say.DISMISS)
        fill(by_id("notice"), h(".notice", h("p", text), *buttons, dismiss))

    def announce(self, text: str) -> None:
        """For screen readers."""
        live = by_id("live")
        live.append(h("p", text))
        if live.childElementCount > LIVE_LINES:
            live.firstElementChild.remove()

    def storage_failed(self, error: StorageFailed) -> None:
        if not self._warned:
            self._warned = True
            self.notice(say.STORAGE_FULL if error.full else say.STORAGE_BLOCKED, button("", "download", say.SAVE_FILE))

    # Work

    async def think(self, game: Game, player: int, salt: int) -> Answer:
        return await self.thinker.answer(game, player, salt)

    def spawn(self, work: Coroutine[Any, Any, object], lasting: bool = False) -> "asyncio.Task[None]":
        """Runs until the screen is replaced or, if `lasting`, until the caller cancels it."""

        async def guarded() -> None:
            try:
                await work
            except Exception:
                self.crash()

        task = asyncio.ensure_future(guarded())
        # A task cancelled before its first step never starts the work.
        task.add_done_callback(lambda _: work.close())
        if not lasting:
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return task

    def crash(self) -> None:
        """Call while handling an exception that is our own fault."""
        report = traceback.format_exc()
        console.error(report)
        self._on_crash(self, report)

    def _run(self, result: object) -> None:
        if asyncio.iscoroutine(result):
            self.spawn(result)

    def _handle(self, event: Any) -> None:
        self.event = event
        try:
            match event.type:
                case "click":
                    self._click(event)
                case "change" | "input" if name := event.target.getAttribute(f"data-{event.type}"):
                    field = event.target
                    self._act(name, "" if field.type == "checkbox" and not field.checked else field.value)
                case "submit":
                    event.preventDefault()
                    self._act(event.target.getAttribute("data-submit"), "")
                case "keydown" if getattr(event, "repeat", False) and event.key == "Enter":
                    event.preventDefault()  # a held key would answer questions that were never read
                case "storage":
                    self._act("storage", "")
                case "popstate":
                    self.follow_address()
                case "beforeunload" if self.library.at_risk():
                    event.preventDefault()  # the browser asks whether to leave
        except Exception:
            self.crash()
        finally:
            self.event = None

    def _click(self, event: Any) -> None:
        self.sound.wake()
        if event.target == by_id("dialog"):
            self.close_dialog()
        control = event.target.closest("[data-action]")
        if not control:
            return
        # The second half of a double click would land on whatever has taken the first control's place.
        if event.detail > 1 and control != self._clicked:
            return
        self._clicked = control
        self._act(control.getAttribute("data-action"), control.getAttribute("data-value") or "")

    def _act(self, name: str, value: str) -> None:
        in_dialog = self._dialog_actions if by_id("dialog").open else {}  # Escape closes it without telling us
        for actions in (in_dialog, self._actions, self.everywhere):
            if name in actions:
                self._run(actions[name](value))
                return


def _run_all(callbacks: list[Callable[[], object]]) -> None:
    while callbacks:
        callbacks.pop()()
