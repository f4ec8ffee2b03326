"""How each question is put, and what its options are called."""

from typing import TypeAlias

from engine.game import Answer, Question, View
from engine.race import FINISH
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import Phrases, phrase, tr
from ui.app.words.racers.card import Ask

# Who lands, on which space, whether they moved, and the kinds of event that then befall them.
Landing: TypeAlias = tuple[str, int, bool, tuple[str, ...]]

REROLL = Ask(phrase("You rolled {number}. Roll again?"), yes=phrase("Reroll"), no=phrase("Keep the {number}"))
ORDER = (
    Ask(phrase("Only one of your racers takes this first turn. Which?")),
    Ask(phrase("Both of your racers take a turn. Which goes first?")),
)
AFTERMATH = Phrases(
    {
        "trip": phrase("trips"),
        "points": phrase("scores a point"),
        "eliminate": phrase("is out of the race"),
        "cancel": phrase("too far for an exact finish"),
    }
)


def wording(cards: Cards, question: Question) -> Ask:
    if question.kind in cards:
        return cards[question.kind].asks(question.number)
    return ORDER[question.number] if question.kind == "order" else REROLL


def asker(view: View, question: Question) -> str:
    """The racer who chooses. Nobody, where the player does."""
    return "" if question.kind == "order" else Cards.of(view.setup).holder(question.racer, question.kind)


def ask(cards: Cards, question: Question) -> str:
    return tr(
        wording(cards, question).text,
        number=question.number,
        space=names.spot(question.number),
        other=cards.name(question.other),
        rule=cards[question.kind].quote(question.number) if question.kind in cards else "",
    )


def label(cards: Cards, question: Question, option: Answer) -> str:
    if option is False:
        return tr(wording(cards, question).no, number=question.number)
    if yes := wording(cards, question).yes:
        return tr(yes)
    if isinstance(option, int):
        return str(option) if question.kind == "genius" else names.space(option)
    return cards.name(str(option))


def detail(view: View, question: Question, option: Answer, landing: Landing | None) -> str:
    """The small print under an option: what it brings, or where it lands."""
    cards = Cards.of(view.setup)
    if isinstance(option, str):
        piece = view.race.pieces.get(option)
        if wording(cards, question).offers_powers:
            return cards[piece.power if piece and question.kind == "copycat" else option].text
        if question.kind == "reroll":
            own = option == question.racer
            return tr("costs nothing") if own else tr("{racer} gets to move 1", racer=cards.name(option))
        if piece and question.kind in ("order", "mastermind"):
            return names.state(piece)
    return outcome(view, question, option, landing)


def outcome(view: View, question: Question, option: Answer, landing: Landing | None) -> str:
    if landing is None:
        return ""
    racer, space, moved, aftermath = landing
    where = _where(space, moved)
    if question.kind == "third-wheel":  # its label is the space
        pair = Cards.of(view.setup).names(
            racer for racer, piece in view.race.pieces.items() if piece.racing and piece.at == option
        )
        where = names.series([tr("joins {racers}", racers=pair), "" if space == option else where])
    told = names.series([where, *(AFTERMATH[kind] for kind in aftermath)])
    if question.kind == "duelist":
        return tr("if you win: {outcome}", outcome=told)
    if isinstance(option, str) and option != racer:  # its label names a rival, who is not the one that lands
        return tr("{racer} {outcome}", racer=Cards.of(view.setup).name(racer), outcome=told)
    return told


def _where(space: int, moved: bool) -> str:
    if not moved:
        return tr("stays on {space}", space=names.spot(space))
    return tr("reaches the Finish") if space == FINISH else tr("goes to {space}", space=names.spot(space))
