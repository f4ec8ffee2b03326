"""The one interface that the game's screens play: solo, hot-seat and rooms are all a table."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from engine.game import Answer, Game, Question, View
from ui.app.story.beats import Beat
from ui.app.words.catalogue import tr


class Table(ABC):
    """Call `on_change` whenever anything here may read differently. Replace `game` only if its past has changed."""

    # How long a race's result stays up before play goes on by itself. With None, the show waits for the person.
    results_seconds: float | None = None
    # Whether another screen sets the pace: a result then stays up until `ready` moves past it.
    follows = False
    # In place of the device's setting.
    speed: str | None = None
    quiet = False
    # Whether odds and hints may be shown, to those who have switched them on.
    assists = True
    tips = True
    undoes = False
    # Whether the game is saved as it goes, so that it can be left and taken up again.
    kept = True
    # A node shown under the scores on every screen. Its `data-action`s are in `actions`.
    panel: Any = None
    # Why nothing can be played here, while that is so; the action "resume" is then offered.
    halted = ""

    def __init__(self, game: Game, game_id: str, shown: int | None = None) -> None:
        self.game = game
        self.id = game_id  # in the library
        self.ready = len(game.events)  # how many events are safely stored, and so may be shown
        self.shown = self.ready if shown is None else max(0, min(shown, self.ready))  # where playback takes up
        self.standing: dict[int, dict[str, str]] = {}  # by seat, where several people share the device
        self.actions: dict[str, Callable[[str], object]] = {}
        self.on_change: Callable[[], None] = lambda: None
        self.on_draw: Callable[[View], None] = lambda view: None

    @property
    @abstractmethod
    def mine(self) -> list[int]:
        """The seats that people at this device answer for."""

    @abstractmethod
    def answer(self, player: int, value: Answer) -> None:
        """Raises `Refused`, changing nothing, if it is illegal or out of turn."""

    @property
    def question(self) -> Question | None:
        """The next one for a person here. It is put once playback has reached `ready`."""
        if self.halted or self.ready < len(self.game.events):
            return None
        return next((self.game.questions[seat] for seat in self.mine if seat in self.game.questions), None)

    @property
    def waiting_for(self) -> list[int]:
        return list(self.game.questions)

    def holds_after(self, beat: Beat) -> bool:
        """Whether the show waits for a tap here, as well as where it always does."""
        return False

    def finale(self) -> Any:
        """A node for the final screen, under the lanes."""
        return None

    def next_steps(self) -> dict[str, str]:
        """What the final screen offers: labels by action, the main one last."""
        return {"rematch": tr("Rematch")}

    def seat_note(self, seat: int) -> str:
        """A word or two beside a player's name, such as "away"."""
        return ""

    def start(self) -> None:  # noqa: B027
        """The screens are up and `on_change` is set."""

    def reached(self, shown: int) -> None:
        """Playback has shown this many events."""
        self.shown = shown

    def set_standing(self, seat: int, answers: dict[str, str]) -> None:
        self.standing[seat] = answers

    def last_choice(self, settled: Callable[[Question, Answer], bool]) -> int | None:
        """The entry that an undo would take back. `settled` picks out those that a standing answer made."""
        return None

    def undo(self, entry: int) -> None: ...  # noqa: B027

    def redo(self, game: Game, shown: int) -> None:  # noqa: B027
        """Puts back the game that an undo has just replaced."""

    def rematch(self) -> None: ...  # noqa: B027
