"""Standing answers to a power's question. Each is one player's: the device's owner's, or a seat's in hot-seat."""

from collections.abc import Collection
from functools import partial

from engine.game import Answer, Question, View
from ui.app.parts.widgets import segments
from ui.app.shell import device, screen
from ui.app.shell.actions import Actions, Handler
from ui.app.shell.dom import Node
from ui.app.words import names
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import Phrases, phrase, tr

ASK, ALWAYS, NEVER = "ask", "always", "never"
LABELS = Phrases({ASK: phrase("Ask"), ALWAYS: phrase("Always"), NEVER: phrase("Never")})


def settled(view: View, question: Question) -> Answer | None:
    """The asked player's standing answer, if they have one that fits."""
    standing = _answers(question.player)
    if question.kind == "reroll":
        held = {racer: piece.power for race in view.races for racer, piece in race.pieces.items()}
        sources = (held.get(racer, racer) for racer in question.options if isinstance(racer, str))
        return False if all(standing.get(power) == NEVER for power in sources) else None
    if standing.get(question.kind) == NEVER:
        return False
    return question.options[0] if standing.get(question.kind) == ALWAYS and len(question.options) == 2 else None


def for_power(power: str) -> tuple[list[Node], Actions]:
    """Controls for a card's dialog, and their actions. In hot-seat they are those of whoever is being asked."""
    question = screen.table and screen.table.question
    seats = [question.player] if question and question.player in _sharers() else _sharers()
    rows = [(seat, tr("When this power offers {player} a choice", player=_name(seat))) for seat in seats]
    legends = rows or [(-1, tr("When this power offers me a choice"))]
    return _controls([(seat, power, legend) for seat, legend in legends if CARDS[power].standing])


def all_set() -> tuple[list[Node], Actions]:
    """Controls for the menu: every answer that has been set."""
    rows = [
        (seat, power, tr("{player}: {racer}", player=_name(seat), racer=names.racer(power)))
        for seat in _sharers()
        for power in _answers(seat)
    ]
    return _controls(rows if _sharers() else [(-1, power, names.racer(power)) for power in _answers(-1)])


def _sharers() -> Collection[int]:
    return screen.table.mine if screen.table and len(screen.table.mine) > 1 else ()


def _name(seat: int) -> str:
    return names.player(screen.table.game.setup, seat) if screen.table else ""


def _answers(seat: int) -> dict[str, str]:
    answers = screen.table.standing.get(seat, {}) if screen.table and _sharers() else device.settings.standing
    return {power: answer for power, answer in answers.items() if power in CARDS and answer in CARDS[power].standing}


def _controls(rows: list[tuple[int, str, str]]) -> tuple[list[Node], Actions]:
    nodes = []
    actions: dict[str, Handler] = {}
    for seat, power, legend in rows:
        name, choices = f"standing-{power}{seat:+}", {answer: LABELS[answer] for answer in CARDS[power].standing}
        nodes.append(segments(name, legend, choices, _answers(seat).get(power, ASK)))
        actions[name] = partial(_set, seat, power)
    return nodes, actions


def _set(seat: int, power: str, answer: str) -> None:
    answers = {key: value for key, value in (_answers(seat) | {power: answer}).items() if value != ASK}
    if screen.table and _sharers():
        screen.table.set_standing(seat, answers)
    else:
        device.settings.change(standing=answers)
    screen.tell("settings")
