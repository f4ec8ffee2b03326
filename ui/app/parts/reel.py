"""Plays, pauses and steps through a list of events, for replays and the lab."""

import asyncio
from bisect import bisect_left, bisect_right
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
    """Spawn `run`. `draw` is called whenever the screen should change; `resting` says if nothing is to come."""

    def __init__(self, playback: Playback, draw: Callable[[], None], least_speed: float = 0) -> None:
        """`least_speed` stands in for "instant"."""
        self.playback, self.draw, self.least_speed = playback, draw, least_speed
        self.events: Sequence[Event] = ()
        self.stops = [0]  # where beats end
        self.goal = 0
        self.playing = False  # as against stepping, which acts out only the last beat before the goal
        self._jump: int | None = None
        self._wake = asyncio.Event()
        self._face: bool | None = None
        self.toggle = button(".primary", "toggle", id="toggle")
        self.buttons = (
            step_button("beat", "step", tr("Back a beat"), -1),
            self.toggle,
            step_button("beat", "step", tr("Next beat"), 1),
        )
        self.actions: Actions = {
            "toggle": lambda _: self.pause() if self.playing else self.play(),
            "beat": lambda way: self.step(int(way)),
            "board": lambda _: playback.cut(),
        }

    @property
    def resting(self) -> bool:
        return self.playback.told >= self.goal and self._jump is None

    @property
    def place(self) -> int:
        """Where it is, or is about to be."""
        if self._jump is not None:
            return self._jump
        return self.playback.told if self.playing else self.goal

    def load(self, events: Sequence[Event], first: int = 0) -> None:
        """The events before `first` are never played. `seek` or `play` must follow."""
        self.events = events
        self.stops = [first, *(beat.end for beat in tell(self.playback.setup, events) if beat.end > first)]

    def seek(self, told: int) -> None:
        self._jump = self.stops[max(0, bisect_right(self.stops, told) - 1)]
        self._aim(self._jump, playing=False)
        self.playback.cut()

    def play(self, until: int | None = None) -> None:
        if until is None and self.place >= self.stops[-1]:
            self.seek(0)
        self._aim(self.stops[-1] if until is None else until, playing=True)

    def pause(self) -> None:
        self._aim(self.place, playing=False)
        self.playback.cut()

    def step(self, way: int) -> None:
        if way < 0:
            self.seek(self.stops[max(0, bisect_left(self.stops, self.place) - 1)])
        else:
            self._aim(self.stops[min(bisect_right(self.stops, self.place), len(self.stops) - 1)], playing=False)
            self.playback.cut()

    def _aim(self, goal: int, playing: bool) -> None:
        self.goal, self.playing = goal, playing
        self._draw_toggle()
        self._wake.set()

    async def run(self) -> None:
        while True:
            self._wake.clear()
            if self._jump is not None:
                self._land(self._jump)
            elif self.playback.told < self.goal:
                await self._play_beat()
            else:
                self.goal, self.playing = self.playback.told, False
                self._draw_toggle()
                self.draw()
                await self._wake.wait()
                await asyncio.sleep(0)  # a drag of the slider sends many places, and only the last matters

    def _land(self, told: int) -> None:
        playback, self._jump = self.playback, None
        playback.seek(self.events, told)
        playback.beats = [beat for beat in playback.beats if beat.end > self.stops[0]]
        if told < self.goal:
            self.draw()
        elif playback.beats:
            dialogs.announce(playback.beats[-1].text)

    async def _play_beat(self) -> None:
        playback = self.playback
        if screen.hidden() and self.playing and self.least_speed:
            self.pause()
            return
        beat = playback.narrator.peek(self.events)
        acted = self.playing or beat.end >= self.goal
        if length := playback.length(beat, SPEEDS[device.settings.speed] or self.least_speed) * acted:
            self.draw()
            await playback.play(beat, length, self.draw)
        else:
            playback.pass_over(beat)
            dialogs.announce(beat.text)

    def _draw_toggle(self) -> None:
        if self._face != self.playing:
            self._face = self.playing
            fill(self.toggle, icon("pause" if self.playing else "play"))
            self.toggle.setAttribute("aria-label", tr("Pause") if self.playing else tr("Play"))
