"""A phone beside a big screen: my score, my racers and my cards, over the question."""

from engine.game import View
from engine.game.view import Piece
from ui.app.html import Child, Element, button, h
from ui.app.parts.cards.faces import mini_card, portrait
from ui.app.parts.players.seats import owner
from ui.app.screens.room.chat import emote_buttons
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr


def controller(shown: View, mine: list[int]) -> Element:
    cards = bool(mine) and h(".my-cards", *_cards(shown, mine[0]))
    return h("section.controller", cards, emote_buttons(), aria_label=tr("My cards"))


def _cards(shown: View, seat: int) -> list[Child]:
    cards = Cards.of(shown.setup)
    hand = [mini_card(racer, cards[racer]) for racer in shown.hands[seat]]
    return [
        h(f"p.my-score.seat-{seat}", owner(shown.setup, seat), h("b", names.points(shown.scores[seat]))),
        *(_racer(cards, racer, piece) for racer, piece in shown.race.pieces.items() if piece.player == seat),
        bool(hand) and h(".rival", h("span.small", tr("Still to race")), *hand),
    ]


def _racer(cards: Cards, racer: str, piece: Piece) -> Element:
    name = h("span.card-name", cards.holder(racer, piece.power), " ", h("span.tag", names.state(piece)))
    return button(
        ".card", "figure", portrait(cards[racer]), name, h("span.card-text", cards[piece.power].text), value=racer
    )
