"""A phone beside a big screen: my racers, my score and my cards, over the question. The board is one tap away."""

from engine.game import View
from ui.app.parts.widgets import owner, portrait
from ui.app.screens.room.chat import emote_buttons
from ui.app.screens.room.panels import Slot
from ui.app.screens.room.session import Session
from ui.app.screens.room.table import RoomTable
from ui.app.shell import abilities, screen
from ui.app.shell.dom import Child, Node, art, button, h
from ui.app.words import names
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import tr


class Controller:
    def __init__(self, session: Session, table: RoomTable) -> None:
        self.session, self.table, self.cards = session, table, Slot(h(".my-cards"))
        self.node = h("section.controller", self.cards.node, emote_buttons(), aria_label=tr("My cards"))
        table.wants_board = bool(session.store.get("board"))
        self._mode: object = None
        self._buzzed_at = -1

    def swap(self) -> None:
        self.table.wants_board = not self.table.wants_board
        self.session.store["board"] = "yes" * self.table.wants_board
        self.session.do(self.session.room.keep_open)

    def draw(self, shown: View) -> None:
        table = self.table
        if self._mode != (mode := "controller" * table.is_controller):
            self._mode = mode
            screen.mark(mode=mode)
        if table.follows and table.question and table.watched and self._buzzed_at != table.shown:
            self._buzzed_at = table.shown
            abilities.buzz()
        if table.is_controller and table.mine and shown.phase == "race":
            seat = table.mine[0]
            mine = [(racer, p.power, names.state(p)) for racer, p in shown.race.pieces.items() if p.player == seat]
            self.cards.draw((mine, shown.scores[seat]), lambda: _cards(shown, seat, mine))


def _cards(shown: View, seat: int, racing: list[tuple[str, str, str]]) -> list[Child]:
    hand = [button(".mini", "card", art(card), h("span", names.racer(card)), value=card) for card in shown.hands[seat]]
    return [
        h(f"p.my-score.seat-{seat}", owner(shown.setup, seat), h("b", names.points(shown.scores[seat]))),
        *(_racer(*each) for each in racing),
        bool(hand) and h(".rival", h("span.small", tr("Still to race")), *hand),
    ]


def _racer(racer: str, power: str, state: str) -> Node:
    name = h("span.card-name", names.holder(racer, power), " ", h("span.tag", state))
    return button(".card", "figure", portrait(racer), name, h("span.card-text", CARDS[power].text), value=racer)
