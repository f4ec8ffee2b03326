"""Hands each frame's changes to the patcher, and keeps the focus on something that can be seen and is of use."""

import json
from collections.abc import Mapping
from typing import Any

from js import document, window

from ui.app.html import Element, aria, changes
from ui.app.page.browser import Device, Frame, Language
from ui.app.shell.guard import Guard

# Where a lost focus goes, the best first. `data-focus` marks a screen's main control while it asks nothing.
REFUGES = ("[data-confirm]:enabled", "[data-answer]", "[data-focus]:not(:disabled)", "h1")
LOST = "body, :disabled, [hidden] *, dialog:not([open]) *"
TYPING = "textarea, select, input:not([type=checkbox], [type=radio], [type=file], [type=range])"


class Painter:
    def __init__(self, device: Device, language: Language, guard: Guard) -> None:
        self._device, self._language, self._guard = device, language, guard
        self._dialog, self._patch = document.getElementById("dialog"), window.magicalAthlete.paint
        self._frame = Frame({}, {}, {}, (), ())
        self._regions: dict[str, Element] = {}
        self._code = language.code
        self._wants_dialog = False
        self._owed = ""  # was refused the focus because a dialog was open

    def paint(self, frame: Frame) -> None:
        if self._code != self._language.code:  # a lazy part's words have changed, though its arguments have not
            self._code, self._regions = self._language.code, {}
        before, self._frame = self._frame, frame
        changed = {
            name: changes(region, self._regions.get(name))[1]
            for name, region in frame.regions.items()
            if region != self._regions.get(name)
        }
        _mark(document.body, frame.marks, before.marks)
        if frame.preferences != before.preferences:
            _mark(document.documentElement, frame.preferences, before.preferences)
            document.getElementById("mute").setAttribute("aria-pressed", aria(bool(frame.preferences["muted"])))
        if "screen" in changed:
            document.getElementById("home").hidden = bool(frame.regions["screen"].children)
        animations = frame.animations if frame.animations and self._device.moves else ()
        self._patch(json.dumps({"changes": changed, "animations": animations}))
        self._regions |= frame.regions
        if "dialog" in changed:
            self._show_dialog(bool(frame.regions["dialog"].children))
        for effect, argument in frame.effects:
            self._do(effect, argument)
        if changed and document.activeElement.matches(LOST):
            self._rescue()

    def _show_dialog(self, wanted: bool) -> None:
        # Escape closes it some time before the page hears of that, and a drawing meanwhile must not open it again.
        was_wanted, self._wants_dialog = self._wants_dialog, wanted
        if wanted and not was_wanted:
            self._dialog.showModal()
        elif not wanted:
            self._dialog.close()
            owed, self._owed = self._owed, ""
            if owed:
                self._do("focus", owed)

    def _do(self, effect: str, argument: Any) -> None:
        if effect == "top":
            window.scrollTo(0, 0)
        elif effect == "guard":
            self._guard.offer(argument)
        elif not (node := document.querySelector(argument)):
            return
        elif effect == "reveal":
            node.scrollIntoView(block="nearest")
        elif effect == "select":
            node.focus()
            node.select()
        elif self._dialog.open and not self._dialog.contains(node):
            self._owed = argument
        elif not document.activeElement.matches(TYPING):
            _focus(node)

    def _rescue(self) -> None:
        refuges = ["#dialog-close"] if self._dialog.open else [f"main {refuge}" for refuge in REFUGES]
        found = (node for refuge in refuges for node in document.querySelectorAll(refuge))
        if node := next((node for node in found if node.getClientRects().length), None):
            _focus(node)


def _focus(node: Any) -> None:
    if not node.matches("button, a, input, select, summary, [tabindex]"):
        node.tabIndex = -1
    node.focus(preventScroll=True)
    if node.matches("input[type=text]"):
        node.selectionStart = 2**31  # typing goes on from the end


def _mark(node: Any, marks: Mapping[str, object], before: Mapping[str, object]) -> None:
    for name in marks.keys() | before.keys():
        if name not in marks:
            node.removeAttribute(f"data-{name}")
        elif marks[name] != before.get(name):
            node.setAttribute(f"data-{name}", str(marks[name]))
