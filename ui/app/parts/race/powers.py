"""Every power in the race, as it is held now."""

from collections.abc import Mapping

from engine.game import View
from ui.app.html import Child, Element, button, h, image
from ui.app.parts.cards.faces import card_face, portrait
from ui.app.parts.players.seats import owner
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr

Odds = Mapping[str, tuple[float, float]]  # each racer's chance of first and of second place


def power_list(view: View, odds: Odds, seat: int | None = None) -> Element:
    """A tap on a row sends "figure" with the racer."""
    racers = (racer for racer, piece in view.race.pieces.items() if seat in (None, piece.player))
    return h(".power-list", *(_row(view, odds, racer) for racer in racers))


def _row(view: View, odds: Odds, racer: str) -> Element:
    piece, cards = view.race.pieces[racer], Cards.of(view.setup)
    state, held = tr("Tripped") if piece.tripped else "" if piece.racing else names.state(piece), cards[piece.power]
    title = h(
        "span.card-name",
        cards.name(racer),
        piece.power != racer
        and h("span.borrowed", image(held.figure), role="img", aria_label=tr("as {racer}", racer=held.name)),
        piece.named and h("span.tag", tr("named {racer}", racer=cards.name(piece.named))),
        state and h("span.tag.state", state),
        owner(view.setup, piece.player),
    )
    chances = racer in odds and piece.racing and h("span.odds", _chances(*odds[racer]))
    text = h("span.card-text", held.text, " ", chances)
    return button(".power-row", "figure", portrait(cards[racer]), title, text, value=racer)


def _chances(first: float, second: float) -> str:
    return tr("This race: 1st {first} · 2nd {second}", first=names.percent(first), second=names.percent(second))


def about_player(view: View, odds: Odds, seat: int) -> list[Child]:
    cards, bot = Cards.of(view.setup), view.setup.seats[seat].bot
    hand = [button(".power-row", "card", *card_face(cards[racer]), value=racer) for racer in view.hands[seat]]
    return [
        h("p", names.series([names.BOT_LEVELS.get(bot, ""), names.points(view.scores[seat])])),
        view.phase == "race" and power_list(view, odds, seat),
        bool(hand) and h("section", h("h3", tr("Still to race")), h(".power-list", *hand)),
    ]
