"""How much of a story has been shown, and where the showing is headed. Games, rooms, replays and the lab share it."""

from collections.abc import Callable, Sequence

from engine.game import Setup, View
from engine.race import Event
from ui.app.story import pace
from ui.app.story.beats import Beat, Narrator

FAST_FORWARD = 0.12


class Playhead:
    """While it is `behind`, a painter takes the `next_beat`, acts it out for so many `seconds`, and calls `advance`."""

    def __init__(self, setup: Setup, events: Sequence[Event] = ()) -> None:
        self.setup = setup
        self.on_steer: Callable[[bool], None] = lambda cut: None  # `cut`: the beat being acted out must end now
        self.holds_after: Callable[[Beat], bool] = lambda beat: False  # until `go_on`
        self.goal = 0
        self.playing = False  # as against paused or stepping
        self.hurry = ""  # what is being skipped: the "turn", the "race", or all up to the next "question"
        self.jumps = 0  # a beat that was taken before a jump must not be advanced after it
        self.load(events)

    def load(self, events: Sequence[Event], first: int = 0) -> None:
        """For a story whose past may differ; `seek` must follow. Events before `first` only set the scene."""
        self.events, self.first = events, first
        self._returns_to: int | None = None
        self._passed = -1
        self._rewind()

    def _rewind(self) -> None:
        self.narrator = Narrator(self.setup)
        self.beats: list[Beat] = []  # since this race was announced, or in the draft
        self.face = 0

    @property
    def view(self) -> View:
        return self.narrator.view

    @property
    def told(self) -> int:
        return self.narrator.told

    @property
    def replaying(self) -> bool:
        return self._returns_to is not None

    @property
    def held(self) -> bool:
        return bool(self.beats) and not self.replaying and self._passed < self.told and self.holds_after(self.beats[-1])

    @property
    def behind(self) -> bool:
        return self.told < self.goal and not self.held

    # Steering

    def seek(self, told: int) -> None:
        """Jumps to the last end of a beat within this many events, and pauses there."""
        if told < self.told:
            self._rewind()
        while self.told < len(self.events) and (beat := self.next_beat()).end <= max(told, self.first):
            self._pass(beat)
        self.jumps += 1
        self.pause()

    def play(self, until: int | None = None) -> None:
        """With no end given, a story that is over starts again."""
        if until is None and self.told == len(self.events):
            self.seek(0)
        self.goal, self.playing = len(self.events) if until is None else min(until, len(self.events)), True
        self.on_steer(False)

    def follow(self, ready: int) -> None:
        """For a game that is still being played: this many events may now be shown."""
        if not self.replaying:
            self.goal, self.playing = ready, True

    def pause(self) -> None:
        self.goal, self.playing, self.hurry = self.told, False, ""
        self.on_steer(True)

    def step(self, way: int) -> None:
        """One beat on, acted out, or one back. A step that is still under way counts as made."""
        place = self.told if self.playing else self.goal
        self.seek(place - (way < 0))
        if way > 0 and self.told < len(self.events):
            self.goal = self.next_beat().end

    def skip(self, hurry: str) -> None:
        self.hurry = hurry
        self.on_steer(True)

    def replay(self, start: int, end: int) -> None:
        """Shows a span again, then comes back."""
        if not self.replaying and start < end <= self.told:
            here = self.told
            self.seek(start)
            self._returns_to = here
            self.play(end)

    def go_on(self) -> None:
        self._passed = self.told
        self.on_steer(False)

    # Showing

    def next_beat(self) -> Beat:
        return self.narrator.peek(self.events)

    def seconds(self, beat: Beat, speed: float) -> float:
        """`speed` multiplies the normal time. A replay is never instant."""
        if self.hurry == "question" or (self.hurry == "turn" and (self.replaying or not beat.heading)):
            return 0
        speed = speed or self.replaying
        normal = pace.seconds(beat, beat.chain or self.narrator.chain)
        return normal * (min(speed, FAST_FORWARD) if self.hurry == "race" else speed)

    def advance(self, beat: Beat) -> None:
        self._pass(beat)
        if beat.first.kind == "race-end" or (self.hurry == "turn" and beat.heading):
            self.hurry = self.hurry if self.replaying else ""
        if self.told >= self.goal:
            self.playing = False
            if self._returns_to is not None:
                here, self._returns_to = self._returns_to, None
                self.seek(here)

    def _pass(self, beat: Beat) -> None:
        self.narrator.advance(beat)
        first = beat.first
        if first.kind == "race":
            self.beats = []
        self.face = first.number if first.kind == "roll" else 0 if beat.heading else self.face
        if beat.end > self.first:
            self.beats.append(beat)
