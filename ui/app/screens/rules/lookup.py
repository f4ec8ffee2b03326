"""The search, and all that can be browsed without one: the front page of Rules, and its dialog over a game."""

from engine.bots import ratings
from ui.app.html import Child, Element, button, h, icon, lazy
from ui.app.page.page import Page
from ui.app.parts.cards.dialogs import rule_text
from ui.app.parts.cards.faces import card_face
from ui.app.parts.rules import rules_address, tangle_button
from ui.app.parts.widgets import select, text_field
from ui.app.screens.rules import search
from ui.app.screens.rules.basics import how_to_play
from ui.app.screens.rules.figures import FULL_BAR, bar, source
from ui.app.screens.rules.meetings import meetings
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr, tr_n
from ui.app.words.tangles import TANGLES


def topic(key: str, title: str, *body: Child, opened: bool = False) -> Element:
    return h("details.panel.topic", h("summary", title), *body, open=opened, key=key)


class Lookup:
    """A tap on a racer sends `action`."""

    def __init__(self, page: Page, cards: Cards, action: str, query: str = "") -> None:
        self.page, self.cards, self.action = page, cards, action
        self.query, self.order, self.players = query, "name", 4

    def on_query(self, query: str) -> None:
        self.query = query

    def on_order(self, order: str) -> None:
        self.order = order

    def on_players(self, players: str) -> None:
        self.players = int(players)

    def view(self, opened: str, *more: Child) -> list[Child]:
        """`opened` is the topic on show, "basics" or "racers". `more` follows the others."""
        cards, query, label = self.cards, self.query.strip(), tr("Search the racers and rules")
        field = text_field("query", label, self.query, type="search", placeholder=tr("A racer, two racers, or a rule"))
        if query:
            return [field, h("p.small", self._count(query), role="status"), lazy(self._results, query, cards)]
        words = h(
            "span",
            h("b", tr("Settle an argument")),
            h("small", tr("Put the racers on the track, and see what happens.")),
        )
        tangles = (tangle_button(cards, key, "detour") for key in TANGLES)
        return [
            field,
            h("p.small", role="status"),
            button(
                ".primary.settle", "detour", icon("lab"), words, value=rules_address(self.page, "lab", cards.printing)
            ),
            topic("basics", tr("How to play"), *how_to_play(cards), opened=opened == "basics"),
            topic("racers", tr("All racers"), *self._everyone(), opened=opened == "racers"),
            topic("tangles", tr("Famous tangles"), h(".tangles", *tangles)),
            topic("rules", tr("Every rule"), *map(self._rule, cards.rulebook)),
            *more,
        ]

    def _count(self, query: str) -> str:
        found = search.find_racers(self.cards, query), *search.find_rules(self.cards, query)
        count = sum(map(len, (*found, search.find_tangles(self.cards, query))))
        return tr_n("{n} match", "{n} matches", count) if count else tr("Nothing matches that.")

    def _results(self, query: str, cards: Cards) -> Element:
        named, racers = search.named_in(cards, query), search.find_racers(cards, query)
        titled, others = search.find_rules(cards, query)
        found = search.find_tangles(cards, query) if len(named) < 2 else ()
        tangles = [tangle_button(cards, key, "detour", with_ruling=True) for key in found]
        return h(
            ".found",
            len(named) > 1 and meetings(cards, *named[:2]),
            *(h("section.panel", h("h2", cards.rule(key).title), *rule_text(cards, key), key=key) for key in titled),
            bool(racers) and self._cards(tuple(racers), cards, "name", 0),
            bool(tangles) and h("section.panel", h("h2", tr("Famous tangles")), *tangles, key="tangles"),
            bool(others) and h("section.panel", h("h2", tr("Other rules")), *map(self._rule, others), key="rules"),
        )

    def _rule(self, key: str) -> Element:
        return h("details", h("summary", self.cards.rule(key).title), *rule_text(self.cards, key), key=key)

    def _everyone(self) -> list[Child]:
        orders = {"name": tr("A to Z"), "mild": tr("Best on the Mild Mile"), "wild": tr("Best on the Wild Wilds")}
        sizes = {str(size): tr_n("{n} player", "{n} players", size) for size in ratings.TABLE_SIZES}
        rated, everyone = self.order != "name", tuple(search.find_racers(self.cards, ""))
        size = rated and select("players", tr("Players"), sizes, str(self.players))
        return [
            h(".filters", select("order", tr("Order"), orders, self.order), size),
            rated and h("p.small", source(self.cards.printing)),
            lazy(self._cards, everyone, self.cards, self.order, self.players),
        ]

    def _cards(self, racers: tuple[str, ...], cards: Cards, order: str, players: int) -> Element:
        """By a track's `order`, those that have no rating come last."""
        rated = (racer for racer in racers if order != "name" and racer not in cards.cast)
        wins = {racer: ratings.strength(racer, order, players, cards.printing).first for racer in rated}

        def card(racer: str) -> Element:
            share = wins.get(racer, 0)
            meter = racer in wins and bar(share / FULL_BAR, tr("Wins {share}", share=names.percent(share)), order)
            return button(".card", self.action, *card_face(cards[racer]), meter, value=racer)

        return h(".cards", *map(card, sorted(racers, key=lambda racer: -wins.get(racer, -1))))
