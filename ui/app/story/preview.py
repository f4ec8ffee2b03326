"""Where an option lands: the game is forked, the option played, and the story read up to the next die or question."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple, Protocol

from engine.game import Answer, Question, View
from engine.race import FINISH, Event
from ui.app.words.cards import Cards
from ui.app.words.prompts import wording

# These choose something other than a move; what follows them is not their landing.
NOT_MOVES = ("copycat", "egg", "twin", "genius", "mastermind", "order")
# Saying no to these lets a move go ahead that is worth seeing.
NO_STILL_MOVES = ("alchemist", "reroll", "rocket-scientist")
WINNING_DUEL = (6, 1)
MEAN_ROLL, CLEAR = 3.5, 1  # spaces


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
    racer = option if isinstance(option, str) and _moves_the_chosen(view, question) else question.racer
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


def _moves_the_chosen(view: View, question: Question) -> bool:
    invention = view.setup.cast.get(question.kind)
    if invention:
        return invention.rules[question.number - 1].do[0].what not in ("join", "swap")
    return question.kind == "hypnotist"


def loudest(game: Forkable, view: View, question: Question) -> int | None:
    """The option that anyone who counts spaces would take. None where it takes thought, or is a matter of taste."""
    options = question.options
    if len(options) == 1:
        return 0
    if options[-1] is not False or (len(options) > 2 and question.kind != "reroll"):
        return None
    at = view.race.pieces[question.racer].at
    yes, no = (preview(game, view, question, option) for option in (options[0], False))
    if question.kind == "reroll":
        mishap = no and (no.space <= at or _merit(no) < no.space)
        gain = MEAN_ROLL if mishap else -MEAN_ROLL if no and no.space == FINISH else MEAN_ROLL - question.number
    elif yes and yes.racer == question.racer and question.kind not in view.setup.cast:
        rolls = wording(Cards.of(view.setup), question).instead_of_roll
        gain = _merit(yes) - (_merit(no) if no else at + MEAN_ROLL * rolls)
    else:
        return None
    return 0 if gain >= CLEAR else len(options) - 1 if gain <= -CLEAR / 2 else None


def _merit(lands: Preview) -> float:
    """In spaces. A trip costs a roll."""
    if "eliminate" in lands.aftermath:
        return -FINISH
    return 2 * FINISH if lands.space == FINISH else lands.space - MEAN_ROLL * ("trip" in lands.aftermath)
