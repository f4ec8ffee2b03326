"""The buttons that play, pause and step a playhead, for replays and the lab."""

from collections.abc import Callable, Sequence

from engine.race import Event
from ui.app.parts.playback import Playback
from ui.app.shell import device, dialogs, screen
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, button, fill, h, icon
from ui.app.story.beats import tell
from ui.app.story.pace import SPEEDS
from ui.app.words.catalogue import tr


def step_button(action: str, picture: str, label: str, way: int) -> Node:
    face = h("span.mirrored", icon(picture)) if way < 0 else icon(picture)
    return button("", action, face, value=way, aria_label=label, title=label)


class Reel:
    """Spawn `run`. `draw` is called whenever the screen should change."""

    def __init__(self, playback: Playback, draw: Callable[[], None], least_speed: float = 0) -> None:
        """`least_speed` stands in for "instant"."""
        self.playback, self.draw, self.least_speed = playback, draw, least_speed
        self.head = head = playback.head
        self.seek, self.play, self.pause, self.step = head.seek, head.play, head.pause, head.step
        self.stops = [0]  # where beats end
        self._face: bool | None = None
        self._jumps = 0
        self.toggle = button(".primary", "toggle", id="toggle", data_focus=True)
        self.buttons = (
            step_button("beat", "step", tr("Back a beat"), -1),
            self.toggle,
            step_button("beat", "step", tr("Next beat"), 1),
        )
        self.actions: Actions = {
            "toggle": lambda _: head.pause() if head.playing else head.play(),
            "beat": lambda way: head.step(int(way)),
        }

    @property
    def events(self) -> Sequence[Event]:
        return self.head.events

    @property
    def resting(self) -> bool:
        return not self.head.behind

    @property
    def place(self) -> int:
        """Where it is, or is about to be."""
        return self.head.told if self.head.playing else self.head.goal

    def load(self, events: Sequence[Event], first: int = 0) -> None:
        """Stays where it is, as far as the new events go. Those before `first` are never played."""
        told = self.head.told
        self.head.load(events, first)
        self.seek(told)
        self.stops = [first, *(beat.end for beat in tell(self.playback.setup, events) if beat.end > first)]

    async def run(self) -> None:
        await self.playback.run(self._speed, self._draw, self._draw, self._pause_if_hidden)

    def _speed(self) -> float:
        return SPEEDS[device.settings.speed] or self.least_speed

    def _pause_if_hidden(self) -> None:
        if screen.hidden() and self.head.playing and self.least_speed:
            self.pause()

    def _draw(self) -> None:
        head = self.head
        if self._face != (playing := head.playing and head.behind):
            self._face = playing
            fill(self.toggle, icon("pause" if playing else "play"))
            self.toggle.setAttribute("aria-label", tr("Pause") if playing else tr("Play"))
        if self._jumps != head.jumps and head.beats and self.resting:
            dialogs.announce(head.beats[-1].text)
        self._jumps = head.jumps
        self.draw()
