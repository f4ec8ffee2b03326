"""Choosing cards: the draft, and the secret line-up. A tap selects a card, and a second control confirms."""

from engine.game import View
from ui.app.html import Child, Element, aria, button, h, image, lazy
from ui.app.parts.cards.faces import card_face, mini_card
from ui.app.parts.players.seats import owner
from ui.app.parts.race.board.course import track_map
from ui.app.parts.race.board.die import PIPS, die_face
from ui.app.parts.race.layout import race_title
from ui.app.parts.race.prompt import why, worth
from ui.app.parts.stage.asking import Asking
from ui.app.story.beats import Beat
from ui.app.words import sentences
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr


def chooser(view: View, asking: Asking, seat: int | None, last: Beat | None, waiting: str) -> Element:
    """In a line-up the cards are the hand of `seat`. Sends "select" with a card, "confirm", and "deal" with a seat."""
    drafting, picks = view.phase == "draft", view.setup.picks
    if drafting:
        title, subtitle = (
            tr("The draft"),
            tr("Pick {number} of {total}", number=min(view.picks + 1, picks), total=picks),
        )
    else:
        title, subtitle = race_title(view), sentences.prizes(view.setup, len(view.races))
    shown = view.batch if drafting else dict.fromkeys(() if seat is None else view.hands[seat])
    cards = [_card(view, asking, racer, taker) for racer, taker in shown.items()]
    if drafting and last and last.first.kind == "roll-off":
        dice = (
            h("div", die_face(die.number), owner(view.setup, die.player)) for die in last.events if die.number in PIPS
        )
        cards = [h(".roll-off", *dice)]
    status = _status(view, asking) if asking.open else [h("p", waiting or (last and not last.heading and last.text))]
    deal = drafting and seat is not None and button("", "deal", tr("Deal for me"), value=seat, id="deal")
    return h(
        ".chooser",
        h(".bar", h("h1", title), h("p.subtitle", subtitle)),
        h(".cards.dealt", *cards),
        not drafting and lazy(track_map, view.race.track),
        h("section.rivals", *([] if drafting else _rivals(view, seat))),
        h(".footer", h(".status", *status), h(".row", deal, asking.open and _confirm(asking, drafting))),
    )


def _card(view: View, asking: Asking, racer: str, taker: int | None) -> Element:
    offered, chosen = asking.open is not None and taker is None, racer in asking.selected
    return button(
        ".card",
        "select" if offered else "card",
        *card_face(asking.cards[racer]),
        taker is not None and owner(view.setup, taker),
        *_hint(asking, racer),
        value=racer,
        key=racer,
        aria_pressed=offered and aria(chosen),
        data_taken=taker is not None,
        data_answer=offered and not chosen,
        data_order=chosen and asking.size > 1 and asking.selected.index(racer) + 1,
    )


def _hint(asking: Asking, racer: str) -> list[Child]:
    ranked, reason = asking.hint or ([], "")
    for rank, (option, chance) in enumerate(ranked):
        if racer in (racers := option if isinstance(option, tuple) else (option,)):
            return [worth(chance, rank == 0, reason), rank == 0 and racer == racers[0] and why(reason)]
    return []


def _confirm(asking: Asking, drafting: bool) -> Element:
    complete, racers = len(asking.selected) == asking.size, asking.cards.names(asking.selected)
    label = tr("Draft {racers}", racers=racers) if drafting else tr("Race {racers}", racers=racers)
    return button(".primary", "confirm", label if complete else tr("Confirm"), data_confirm=True, disabled=not complete)


def _status(view: View, asking: Asking) -> list[Child]:
    if len(asking.selected) < asking.size:
        whose = asking.table.shared and asking.open and owner(view.setup, asking.open.player)
        return [h("p", whose, whose and " · ", h("b", asking.instruction)), asking.tip and h("p.tip", asking.tip)]
    card = asking.cards[racer := asking.selected[-1]]
    terms = dict.fromkeys(rule for _, rule in card.words if rule)
    meanings = (button(".card-word", "rule", asking.cards.rule(rule).title, value=rule) for rule in terms)
    more = button(".tool", "card", tr("Fine print"), value=racer)
    return [h(".reading", image(card.figure), h("p", h("span.quip", card.quip), *meanings), more)]


def _rivals(view: View, seat: int | None) -> list[Element]:
    cards = Cards.of(view.setup)
    rows = (
        h(".rival", owner(view.setup, other), *(mini_card(racer, cards[racer]) for racer in hand))
        for other, hand in enumerate(view.hands)
        if other != seat
    )
    return [h("h2", tr("Still to race") if seat is None else tr("Your rivals still have")), *rows]
