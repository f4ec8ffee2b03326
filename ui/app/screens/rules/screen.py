"""The pages of Rules: the front page, one for each racer, and one on the two printings."""

from engine.bots import ratings
from engine.editions import PRINTINGS
from engine.formats.links import racer_link, scenario_link
from engine.game import Field, Invalid
from ui.app.html import Child, Element, button, h
from ui.app.page.page import Page
from ui.app.page.screen import Screen
from ui.app.parts.cards.faces import portrait, power_text
from ui.app.parts.rules import known_cards, rules_address, tangle_racers, way_up
from ui.app.parts.setup.picker import printing_field
from ui.app.parts.widgets import way_back
from ui.app.screens.rules.basics import small_print
from ui.app.screens.rules.figures import company_chart, strength_chart
from ui.app.screens.rules.lookup import Lookup, topic
from ui.app.screens.rules.many_races import ManyRaces
from ui.app.story import tangles
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr
from ui.app.words.errors import explain
from ui.app.words.tangles import DIFFERENCES, TANGLES

FIRST_LINE_UP = ("hare", "banana", "huge-baby", "scoocher")
PRINTINGS_PAGE = "printings"


def open_rules(page: Page, where: str, name: str = "rules") -> None:
    """`where` is a racer or "printings", and after a slash the printing to read it in."""
    subject, _, printing = where.partition("/")
    cards = known_cards(page, page.presets.edition)
    try:
        cards = known_cards(page, Field(printing or cards.printing).edition())
        subject = subject if subject in ("", PRINTINGS_PAGE) else Field(subject).racer(cards)
    except Invalid as error:
        subject = ""
        page.notify(explain(error))
    page.history.replace(rules_address(page, name, cards.printing, subject))
    kind = PrintingsPage if subject == PRINTINGS_PAGE else RacerPage if subject else FrontPage
    page.show(kind(page, cards, name, subject))


def open_guide(page: Page, where: str) -> None:
    open_rules(page, where, "guide")


def open_from_header(page: Page, cards: Cards) -> None:
    """Over a game or a room it is a dialog, so that nobody leaves the table to look something up."""
    address = page.history.address.lower()
    if page.screen.table or address.startswith("room"):
        lookup = Lookup(page, cards, "card")
        page.open(tr("Rules"), lambda: [h(".guide", *lookup.view("basics"))], lookup)
    else:
        within = address.partition("=")[0] in ("rules", "guide", "lab")
        (page.onward if within else page.detour)(rules_address(page, "rules", cards.printing))


class RulesPage(Screen):
    cards: Cards

    def __init__(self, page: Page, cards: Cards, route: str, subject: str) -> None:
        self.page, self.cards, self.route, self.subject = page, cards, route, subject

    def on_page(self, subject: str) -> None:
        self.page.onward(rules_address(self.page, "guide", self.cards.printing, subject))

    def on_printing(self, printing: str) -> None:
        self.page.go(rules_address(self.page, self.route, printing, self.subject), replace=True)
        self.page.focus(f"#printing-{printing}")

    def _printing(self) -> Element:
        return h(".printing", printing_field("printing", self.cards.printing))

    def _differences(self) -> Element:
        return button("", "page", tr("What changed between 2025 and 2026?"), value=PRINTINGS_PAGE)


class FrontPage(RulesPage):
    def __init__(self, page: Page, cards: Cards, route: str, subject: str) -> None:
        super().__init__(page, cards, route, subject)
        self.name, self.visit = route, f"query:{page.history.here.id}"
        self.lookup = Lookup(page, cards, "page", page.browser.location.recall(self.visit))
        self.races = ManyRaces(page, cards, "", FIRST_LINE_UP)
        self.parts = (self.lookup, self.races)

    def on_query(self, query: str) -> None:
        self.lookup.query = query
        self.page.browser.location.remember(self.visit, query)

    def on_page(self, subject: str) -> None:
        if subject != PRINTINGS_PAGE:  # so that Back finds the list of racers open
            self.page.history.replace(rules_address(self.page, "guide", self.cards.printing))
        super().on_page(subject)

    def view(self) -> Element:
        races = topic("races", tr("Race a line-up"), self.races.view(), opened=self.races.was_used)
        body = self.lookup.view(
            "racers" if self.route == "guide" else "basics", races, self._differences(), *small_print()
        )
        return h(".sheet.guide.front", way_back(self.page), h(".trail", h("h1", tr("Rules")), self._printing()), *body)


class RacerPage(RulesPage):
    name = "guide-racer"

    def __init__(self, page: Page, cards: Cards, route: str, subject: str) -> None:
        super().__init__(page, cards, route, subject)
        self.invention, self.demo = cards.cast.get(subject), tangles.demo(cards, subject)
        company = (
            []
            if self.invention
            else ratings.best_company(subject, 2, cards.printing) + ratings.worst_company(subject, 1, cards.printing)
        )
        line_up = list(dict.fromkeys((subject, *(found.rival for found in company), *FIRST_LINE_UP)))
        self.races = ManyRaces(page, cards, subject, line_up[: len(FIRST_LINE_UP)])
        self.parts = (self.races,)

    def view(self) -> Element:
        cards, card, invention = self.cards, self.cards[self.subject], self.invention
        words = h("h1", card.name), card.origin and h("p.tag", card.origin), power_text(card)
        about = h(
            "section.panel",
            h(".card-large", portrait(card), h("div", *words, card.quip and h("p.quip", card.quip))),
            bool(card.notes) and h("h2", tr("Fine print")),
            bool(card.notes) and h("ul.notes", *(h("li", note) for note in card.notes)),
            self.demo is not None
            and button(".primary", "detour", tr("See it in action"), value=scenario_link(self.demo)),
            invention and button("", "detour", tr("Open in the workshop"), value=racer_link(invention)),
        )
        rated = () if invention else (strength_chart(self.subject, cards.printing), company_chart(cards, self.subject))
        races = h("section.panel", h("h2", tr("Race a line-up")), self.races.view())
        trail = h(".trail", *way_up(self.page, cards.printing), self._printing())
        return h(".sheet.guide", trail, h(".panels", about, *rated, races), self._differences())


class PrintingsPage(RulesPage):
    name = "guide-printings"

    def view(self) -> Element:
        about = tr(
            "The rulebook was revised in 2026. No number on a card or a track changed, but these seven rulings did. "
            "We know them second-hand, from players’ summaries."
        )
        trail = h(".trail", *way_up(self.page, self.cards.printing))
        panels = h(".panels", *(self._difference(key, title) for key, title in DIFFERENCES.items()))
        return h(".sheet.guide", trail, h("h1", tr("The 2025 and 2026 printings")), h("p", about), panels)

    def _difference(self, key: str, title: str) -> Element:
        def way(year: str) -> Child:
            link = scenario_link(tangles.tangle(key, year))
            play = button("", "detour", tr("Play it by {year}", year=year), value=link)
            return h("li", h("p", h("b.tag", year), " ", tangles.ruling(key, year)), play)

        heading, question = h("h2", title, tangle_racers(self.cards, key)), h("p", tr(TANGLES[key].question))
        return h("section.panel.difference", heading, question, h("ul", *map(way, PRINTINGS)))
