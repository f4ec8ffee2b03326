"""Where an option lands: the game is forked, the option played, and the story read up to the next die or question."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple, Protocol

from engine.game import Answer, Question, View
from engine.race import Event

# These choose something other than a move; what follows them is not their landing.
NOT_MOVES = ("copycat", "egg", "twin", "genius", "mastermind", "order")
# Saying no to these lets a move go ahead that is worth seeing.
NO_STILL_MOVES = ("alchemist", "reroll", "rocket-scientist")
WINNING_DUEL = (6, 1)


class Forkable(Protocol):
    """A game, or a trial in the lab."""

    @property
    def events(self) -> Sequence[Event]: ...
    def sight(self, player: int) -> "Forkable": ...
    def enter(self, player: int | None, value: Answer) -> None: ...


class Preview(NamedTuple):
    racer: str
    space: int
    moved: bool = True
    aftermath: tuple[str, ...] = ()  # kinds of event that then befall it


def preview(game: Forkable, view: View, question: Question, option: Answer) -> Preview | None:
    if question.kind in NOT_MOVES or (option is False and question.kind not in NO_STILL_MOVES):
        return None
    racer = option if question.kind == "hypnotist" and isinstance(option, str) else question.racer
    space = view.race.pieces[racer].at
    if question.kind == "reroll" and option is not False:
        return None

    fork = game.sight(question.player)
    told = len(fork.events)
    fork.enter(question.player, option)
    for face in WINNING_DUEL if question.kind == "duelist" else ():
        fork.enter(None, face)
    story = [
        event for event in takewhile(lambda event: event.kind != "turn", fork.events[told:]) if event.racer == racer
    ]
    stops = [event.end for event in story if event.kind in ("move", "warp", "put-back")]
    befalls = [
        e.kind for e in story if e.kind in ("trip", "eliminate", "cancel") or (e.kind == "points" and e.why == "star")
    ]
    if not stops and not any(event.kind in ("stay", "cancel", "lose-move") for event in story):
        return None
    return Preview(racer, stops[-1] if stops else space, bool(stops), tuple(dict.fromkeys(befalls)))
