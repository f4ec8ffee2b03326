"""The buttons that play, pause and step a playhead, for replays and the lab. Its place outlives a refresh."""

from collections.abc import Callable

from ui.app.parts.playback import Playback
from ui.app.shell import address, dialogs, focus, screen
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, button, fill, h, icon
from ui.app.story.pace import SPEEDS
from ui.app.words.catalogue import tr


def step_button(action: str, picture: str, label: str, way: int) -> Node:
    face = h("span.mirrored", icon(picture)) if way < 0 else icon(picture)
    return button("", action, face, value=way, aria_label=label, title=label)


class Transport:
    """Put `buttons` on a screen, add `actions` to its own, and spawn `run` once it is shown."""

    def __init__(self, playback: Playback, draw: Callable[[], None], speed: Callable[[], str]) -> None:
        self.playback, self.head, self.draw, self.speed = playback, playback.head, draw, speed
        self._stepping = False
        self._face: bool | None = None
        self._jumps = 0
        self.buttons = (
            step_button("beat", "step", tr("Back a beat"), -1),
            button(".primary", "toggle", id="toggle", data_focus=True),
            step_button("beat", "step", tr("Next beat"), 1),
        )
        self.actions: Actions = {**playback.actions, "toggle": lambda _: self._toggle(), "beat": self._step}

    async def run(self) -> None:
        screen.on_hide(self.playback.close)
        self.focus()
        await self.playback.run(lambda: SPEEDS[self.speed()], self._draw, self._draw, self._pause_if_hidden)

    def carry_on(self) -> None:
        """Whoever stepped up to a question wants to step on from it."""
        if self._stepping:
            self.head.step(1)
        else:
            self.head.play(len(self.head.events))

    def focus(self) -> None:
        focus.move(self.buttons[1 + self._stepping])

    def _toggle(self) -> None:
        self._stepping = False
        if self._face:
            self.head.pause()
        else:
            self.head.play()

    def _step(self, way: str) -> None:
        self._stepping = True
        self.head.step(int(way))

    def _pause_if_hidden(self) -> None:
        if screen.hidden() and self.head.playing:
            self.head.pause()

    def _draw(self) -> None:
        head = self.head
        if self._face != (playing := head.playing and head.behind):
            self._face = playing
            fill(self.buttons[1], icon("pause" if playing else "play"))
            self.buttons[1].setAttribute("aria-label", tr("Pause") if playing else tr("Play"))
        if self._jumps != head.jumps and head.beats and not head.behind:
            dialogs.announce(head.beats[-1].text)
        self._jumps = head.jumps
        self.draw()
        screen.mark(told=head.told)
        address.keep_place(head.told)
