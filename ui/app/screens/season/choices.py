"""The options of each kind of choice. Each sends "select" with its place among the moves."""

from collections.abc import Sequence

from engine.race import Track
from engine.race.track import FOOTPRINTS, SPACES
from engine.season.offers import FAVOURS, offers
from engine.season.state import Move, Offer, Season
from engine.season.tracks import with_sign
from ui.app.html import Child, Element, aria, art_path, button, h, image
from ui.app.parts.cards.faces import card_face, portrait
from ui.app.screens.season.pieces import landmark, sign
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr, tr_n
from ui.app.words.season.offers import pitch

PICTURES = {
    "poach": "gag-mask",
    "scratch": "gag-card",
    "wake": "gag-potion",
    "life": "gag-heart",
    "first": "prop-flag",
    "wager": "gag-coin",
    "boost": "prop-arrow",
    "trap": "prop-footprints",
    "clear": "gag-broom",
    "masseur": "gag-zzz",
    "encore": "gag-confetti",
    "bronze": "gag-rosette",
    "fan-club": "gag-pompom",
    "sponsor": "gag-hat",
    "groundskeeper": "prop-flowers",
    "agent": "gag-camera",
}


def offer_picture(offer: Offer, cards: Cards) -> str:
    if offer.kind == "trap" and offer.what != FOOTPRINTS:
        return art_path("prop-arrow-back")
    if offer.kind in PICTURES:
        return art_path(PICTURES[offer.kind])
    return cards[offer.what].figure if offer.what in cards else art_path(landmark(offer.what))


def option(look: str, index: int, chosen: int | None, *inside: Child, **attributes: object) -> Element:
    return button(
        look, "select", *inside, value=index, aria_pressed=aria(index == chosen), data_answer=True, **attributes
    )


def racer_cards(cards: Cards, options: Sequence[Move], chosen: int | None) -> Element:
    return h(
        ".season-cards.dealt",
        *(option(".card", at, chosen, *card_face(cards[move.what])) for at, move in enumerate(options)),
    )


def offer_cards(season: Season, cards: Cards, chosen: int | None) -> Element:
    def card(index: int, offer: Offer) -> Element:
        title, text = pitch(offer, season, cards)
        picture = h(f"span.portrait.tint-{index}", image(offer_picture(offer, cards)))
        power = offer.what in cards and h("span.card-text.power", cards[offer.what].text)
        inside = picture, h("span.card-name", title), h("span.card-text", text), power
        return option(".card" + ".golden" * season.golden, index, chosen, *inside)

    return h(".season-cards.dealt", *(card(index, offer) for index, offer in enumerate(offers(season))))


def entrant_cards(season: Season, cards: Cards, options: Sequence[Move], chosen: int | None) -> Element:
    """Rivals' racers, each with whoever would run in its place."""

    def card(index: int, move: Move) -> Element:
        offer, seat = season.in_hand or Offer(""), season.entrants(move.day).index(move.what)
        reserve = cards.name(FAVOURS[offer.kind].apply(season, offer, move).entrants(move.day)[seat])
        rival = season.days[move.day].rivals[seat].title()
        then = tr("Day {day}: {rival} would enter {racer} instead.", day=move.day + 1, rival=rival, racer=reserve)
        return option(".card", index, chosen, *card_face(cards[move.what]), h("span.card-text.power", then))

    return h(".season-cards", *(card(index, move) for index, move in enumerate(options)))


def stable_row(season: Season, cards: Cards, options: Sequence[Move] = (), chosen: int | None = None) -> Element:
    """A racer who is not an option opens its card."""
    indexes = {move.what: index for index, move in enumerate(options)}

    def stall(racer: str) -> Element:
        card, days = cards[racer], season.resting(racer)
        rest = days > 0 and h("span.rest", tr_n("Rests {n} day", "Rests {n} days", days))
        inside = portrait(card), h("span.card-name", card.name), h("span.card-text", card.text), rest
        if racer in indexes:
            return option(".stall", indexes[racer], chosen, *inside, title=card.name)
        return button(".stall" + ".resting" * (days > 0), "card", *inside, value=racer, title=card.name)

    return h(".stable", *map(stall, season.stable), role="group", aria_label=tr("Your stable"))


def space_grid(
    season: Season, cards: Cards, day: int, options: Sequence[Move], chosen: int | None, tips: dict[int, list[str]]
) -> Element:
    """The chosen space is shown as it would be. `tips` has the racers whom each space would suit."""
    indexes = {move.space: index for index, move in enumerate(options) if move.day == day}
    track = season.days[day].track
    if chosen is not None and season.in_hand:
        track = with_sign(track, options[chosen].space, season.in_hand.what)

    def cell(space: int) -> Element:
        look, picture, label = sign(Track.of(track), space)
        suited = tips.get(space, [])
        inside = (
            h("small", str(space)),
            picture,
            bool(suited) and h("span.suits", *(image(cards[r].figure) for r in suited)),
        )
        if suited:
            label = tr("{space}: best for {racers}", space=label, racers=names.series(list(map(cards.name, suited))))
        if space in indexes:
            return option("", indexes[space], chosen, *inside, aria_label=label, data_sign=look[1:])
        return h("button", *inside, type="button", disabled=True, aria_label=label, data_sign=look[1:])

    return h(".space-grid", *map(cell, SPACES), role="group", aria_label=tr("Spaces"))
