"""The feats of a career: the game's own jokes, each come true for one of a player's racers."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from engine import Event, Setup, View
from engine.game.setup import MAX_RACES
from ui.app.words.catalogue import phrase as _


class Run(NamedTuple):
    """One racer's race."""

    racer: str
    race: int  # counted from 0
    start: int  # how many of the game's events come before it
    events: Sequence[Event]  # everyone's

    def had(self, kind: str, why: str = "") -> list[Event]:
        return [e for e in self.events if e.kind == kind and e.racer == self.racer and why in ("", e.why)]

    def did(self, kind: str) -> list[Event]:
        """To others."""
        return [e for e in self.events if e.kind == kind and e.by == self.racer != e.racer]

    @property
    def won(self) -> bool:
        return any(event.number == 1 for event in self.had("place"))

    @property
    def won_out_of_turn(self) -> bool:
        crossed = [event for event in self.had("place", "finish") if event.number == 1]
        before = self.events[: self.events.index(crossed[0])] if crossed else ()
        return next((event.racer != self.racer for event in reversed(before) if event.kind == "turn"), False)


class Feat(NamedTuple):
    art: str
    title: str
    text: str
    done: Callable[[Run], object] = lambda run: False  # those of a whole game are found by `feats`


FEATS = {
    "no-dice": Feat(
        "legs",
        _("Look, no dice"),
        _("Win a race without rolling."),
        lambda run: run.won and not run.had("roll", "main"),
    ),
    "out-of-turn": Feat(
        "heckler", _("Don’t mind me"), _("Win a race on someone else’s turn."), lambda run: run.won_out_of_turn
    ),
    "bruised": Feat(
        "rocket-scientist",
        _("Down but not out"),
        _("Win a race after tripping three times."),
        lambda run: run.won and len(run.had("trip")) >= 3,
    ),
    "borrowed": Feat(
        "egg",
        _("Borrowed glory"),
        _("Win a race after taking another racer’s power."),
        lambda run: run.won and any(event.cards[0] != run.racer for event in run.had("take")),
    ),
    "bet": Feat(
        "mastermind",
        _("Told you so"),
        _("Take second place by naming the winner."),
        lambda run: run.had("place", "mastermind"),
    ),
    "podium": Feat(
        "prop-crown",
        _("Room for one"),
        _("Come first and second with the same racer."),
        lambda run: len(run.had("place")) == 2,
    ),
    "meals": Feat(
        "mouth", _("Second helpings"), _("Eat two racers in one race."), lambda run: len(run.did("eliminate")) >= 2
    ),
    "eaten": Feat("prop-sheep", _("Lunch"), _("Get eaten."), lambda run: run.had("eliminate")),
    "trips": Feat(
        "banana", _("Mind the step"), _("Trip rivals four times in one race."), lambda run: len(run.did("trip")) >= 4
    ),
    "loser": Feat(
        "lovable-loser",
        _("Winning by losing"),
        _("Earn five points in one race for being last."),
        lambda run: len(run.had("points", "lovable-loser")) >= 5,
    ),
    "boulder": Feat(
        "sisyphus",
        _("Here we go again"),
        _("Roll back to Start three times in one race."),
        lambda run: len(run.had("warp", "sisyphus")) >= 3,
    ),
    "genius": Feat(
        "genius",
        _("It’s called science"),
        _("Guess your roll twice in one race."),
        lambda run: len(run.had("extra-turn")) >= 2,
    ),
    "scooch": Feat(
        "scoocher",
        _("Excuse me, pardon me"),
        _("Scooch 15 times in one race."),
        lambda run: len(run.had("move", "scoocher")) >= 15,
    ),
    "duels": Feat(
        "duelist", _("En garde"), _("Win three duels in one race."), lambda run: len(run.had("move", "duelist")) >= 3
    ),
    "exact": Feat(
        "stickler",
        _("Rules are rules"),
        _("Turn rivals away from the Finish three times in one race."),
        lambda run: len(run.did("cancel")) >= 3,
    ),
    "rides": Feat(
        "suckerfish",
        _("Are we there yet?"),
        _("Ride along for 15 spaces in one race."),
        lambda run: sum(event.end - event.start for event in run.had("move", "suckerfish")) >= 15,
    ),
    "baby": Feat(
        "huge-baby",
        _("Personal space"),
        _("Put rivals back three times in one race."),
        lambda run: len(run.did("put-back")) >= 3,
    ),
    "loop": Feat("romantic", _("Going in circles"), _("Get caught in an endless loop."), lambda run: run.had("loop")),
    "sweep": Feat("prop-trophy", _("Clean sweep"), _("Win all four races of a game.")),
    "nothing": Feat("gunk", _("It’s the taking part"), _("End a game of four races with no points.")),
    "champion": Feat("coach", _("Giant-killer"), _("Win a game against a champion bot.")),
}


def runs(events: Sequence[Event], seat: int) -> Iterator[Run]:
    starts = [index for index, event in enumerate(events) if event.kind == "race"]
    for race, (start, end) in enumerate(zip(starts, [*starts[1:], len(events)], strict=True)):
        for event in (its := events[start:end]):
            if event.kind == "enter" and event.player == seat:
                yield Run(event.racer, race, start, its)


def feats(setup: Setup, view: View, seat: int, its_runs: Sequence[Run]) -> dict[str, int]:
    """Those of a finished game, each with the event at which its race begins."""
    found = {name: run.start for run in reversed(its_runs) for name, feat in FEATS.items() if feat.done(run)}
    whole = {
        "sweep": sum(run.won for run in its_runs) == MAX_RACES,
        "nothing": setup.races == MAX_RACES and view.scores[seat] <= 0,
        "champion": seat in view.winners and any(bot == "champion" for _name, bot in setup.seats),
    }
    return found | {name: 0 for name, done in whole.items() if done}
