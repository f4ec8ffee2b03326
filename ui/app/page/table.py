"""The one interface that the stage plays: a game on this device and a game in a room are both a table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from engine.game import Answer, Game, Question, View
from ui.app.html import Child
from ui.app.saves.note import Note
from ui.app.story.beats import Beat


class Table(ABC):
    """Call `on_change` whenever anything here may read differently. Replace `game` only if its past has changed.

    It is one of the stage's parts, so what it shows can send actions to it, and to its own `parts`.
    """

    parts: Sequence[object] = ()
    # How long a race's result stays up before play goes on by itself. With None, the show waits for the person.
    results_seconds: float | None = None
    # Whether another screen sets the pace and makes the sound: a result then stays up until `ready` moves past it.
    follows = False
    speed: str | None = None  # in place of the device's setting
    tips = True
    named = False  # whether the figures carry their players' names, as on a big screen
    can_be_left = False  # and taken up again in the same tab
    halted = ""  # why nothing can be played here, while that is so; the action "resume" is then offered

    def __init__(self, game: Game, game_id: str, note: Note) -> None:
        self.game, self.id, self.note = game, game_id, note  # the note's kind says what is allowed
        self.ready = len(game.events)  # how many events are safely stored, and so may be shown
        self.shown = self.ready if note.shown is None else min(note.shown, self.ready)  # where playback takes up
        self.on_change: Callable[[], None] = lambda: None

    @property
    @abstractmethod
    def mine(self) -> list[int]:
        """The seats that people at this device answer for."""

    @abstractmethod
    def answer(self, player: int, value: Answer) -> None:
        """Raises `Refused`, changing nothing, if it is illegal or out of turn."""

    @property
    def shared(self) -> bool:
        return len(self.mine) > 1

    @property
    def question(self) -> Question | None:
        """The next one for a person here. It is put once playback has reached `ready`."""
        if self.halted or self.ready < len(self.game.events):
            return None
        return next((self.game.questions[seat] for seat in self.mine if seat in self.game.questions), None)

    @property
    def waiting_for(self) -> list[int]:
        return list(self.game.questions)

    def start(self) -> None:  # noqa: B027
        """The stage is up and `on_change` is set."""

    def refresh(self) -> None:  # noqa: B027
        """As for a screen."""

    def reached(self, shown: int) -> None:
        """Playback has shown this many events."""
        self.shown = shown

    def keep(self, **changes: Any) -> None:
        """Changes the note."""
        self.note = self.note._replace(**changes)

    def used(self, aid: str) -> None:
        """Hints or odds are being shown, which marks the game if it is sent as a challenge."""
        if aid not in self.note.aids and not (self.game.over and self.shown >= len(self.game.events)):
            self.keep(aids=(*self.note.aids, aid))

    def holds_after(self, beat: Beat) -> bool:
        """Whether the show waits for a tap here, as well as where it always does."""
        return False

    # What it adds to the stage's view

    def panel(self, shown: View) -> Child:
        """Under the scores, on every screen."""
        return None

    def ghosts(self, shown: View, told: int) -> dict[str, tuple[int, str]]:
        """Racers of another game, drawn faintly on the board: each one's space, and whose it is."""
        return {}

    def tools(self) -> Child:
        """For the header."""
        return None

    def finale(self) -> Child:
        """On the final screen, under the lanes."""
        return None

    def next_steps(self) -> dict[str, str]:
        """What the final screen offers: labels by action. The last is the main one, and all but two are folded away."""
        return {}

    def seat_notes(self) -> dict[int, str]:
        """A word or two beside a player's name, such as "away"."""
        return {}

    def marks(self) -> dict[str, object]:
        return {}
