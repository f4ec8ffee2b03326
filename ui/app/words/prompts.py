"""How each question is put, and what its options are called."""

from typing import TypeAlias

from engine.game import Answer, Question, View
from engine.race import FINISH, START
from ui.app.words import names
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import Phrases, phrase, tr
from ui.app.words.racers.card import Ask

# Who lands, on which space, whether they moved, and the kinds of event that then befall them.
Landing: TypeAlias = tuple[str, int, bool, tuple[str, ...]]

REROLL = Ask(phrase("You rolled {number}. Roll again?"), yes=phrase("Reroll"), no=phrase("Keep the {number}"))
ORDER = (
    Ask(phrase("Only one of your racers takes this first turn. Which?")),
    Ask(phrase("Both of your racers take a turn. Which goes first?")),
)
ROLLS_INSTEAD = tuple(racer for racer, card in CARDS.items() if card.ask.instead_of_roll)
OFFERS_POWERS = tuple(racer for racer, card in CARDS.items() if card.ask.offers_powers)
AFTERMATH = Phrases(
    {
        "trip": phrase("trips"),
        "points": phrase("scores"),
        "eliminate": phrase("is eaten"),
        "cancel": phrase("is cancelled"),
    }
)


def _wording(question: Question) -> Ask:
    if question.kind in CARDS:
        return CARDS[question.kind].ask
    return ORDER[question.number] if question.kind == "order" else REROLL


def asker(view: View, question: Question) -> str:
    """The racer who chooses. Nobody, where the player does."""
    return "" if question.kind == "order" else names.holder(question.racer, question.kind)


def ask(question: Question) -> str:
    return tr(_wording(question).text, number=question.number, other=names.racer(question.other))


def label(question: Question, option: Answer) -> str:
    if option is False:
        return tr(_wording(question).no, number=question.number)
    if yes := _wording(question).yes:
        return tr(yes)
    if isinstance(option, int):
        return str(option) if question.kind == "genius" else names.space(option)
    return names.racer(str(option))


def detail(view: View, question: Question, option: Answer, landing: Landing | None) -> str:
    """The small print under an option: what it brings, or where it lands."""
    if isinstance(option, str):
        piece = view.race.pieces.get(option)
        if _wording(question).offers_powers:
            return CARDS[piece.power if piece and question.kind == "copycat" else option].text
        if question.kind == "reroll":
            own = option == question.racer
            return tr("your own reroll") if own else tr("{racer} moves 1", racer=names.racer(option))
        if piece and question.kind in ("order", "mastermind"):
            return names.state(piece)
    if landing is None:
        return ""
    _, space, moved, aftermath = landing
    outcome = names.series([_where(space, moved), *(AFTERMATH[kind] for kind in aftermath)])
    return tr("if you win: {outcome}", outcome=outcome) if question.kind == "duelist" else outcome


def _where(space: int, moved: bool) -> str:
    if not moved:
        return tr("stays on Start") if space == START else tr("stays on {space}", space=space)
    return tr("finishes") if space == FINISH else tr("to Start") if space == START else tr("to {space}", space=space)
