"""The racer guide: the whole cast, and a page for each."""

from engine.bots import ratings
from engine.formats.links import scenario_link
from engine.game import Field, Invalid
from ui.app.parts.widgets import card_face, portrait, select, way_back
from ui.app.screens.guide.figures import FULL_BAR, bar, company_chart, strength_chart
from ui.app.screens.guide.heats import Heats
from ui.app.screens.guide.search import search
from ui.app.shell import address, dialogs, screen
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, button, fill, h
from ui.app.story.tangles import demo
from ui.app.words import guide as say
from ui.app.words import page
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import tr

FIRST_LINE_UP = ("hare", "banana", "huge-baby", "scoocher")
LINE_UP_SIZE = 4
# Kept while the page is open, so that the list is as it was left.
_filters = {"query": "", "order": "name", "players": "4"}


def open_guide(racer: str) -> None:
    if not racer:
        show_cast()
        return
    try:
        show_racer(Field(racer).racer())
    except Invalid as error:
        address.change("guide", replace=True)
        show_cast()
        dialogs.notice(page.sentence(str(error)))


def show_cast() -> None:
    cards, count, heats = h(".cards"), h("p.small", role="status"), Heats(FIRST_LINE_UP)

    def draw(**changes: str) -> None:
        _filters.update(changes)
        order, players = _filters["order"], int(_filters["players"])
        found = search(_filters["query"], order, players)
        fill(cards, *(_card(racer, order, players) for racer in found))
        fill(count, say.found(len(found)), order != "name" and f". {say.source(ratings.total_races())}")
        sizes.hidden = order == "name"

    tables = {str(size): say.players(size) for size in ratings.TABLE_SIZES}
    sizes = select("players", tr("Table size"), tables, _filters["players"])
    query = h(
        "input",
        type="search",
        value=_filters["query"],
        placeholder=tr("Search: a name, or “trip”"),
        aria_label=tr("Search the racers"),
        data_input="query",
    )
    actions: Actions = {
        **heats.actions,
        "query": lambda query: draw(query=query),
        "order": lambda order: draw(order=order),
        "players": lambda players: draw(players=players),
        "racer": lambda racer: address.onward(f"guide={racer}"),
    }
    node = h(
        ".sheet.guide",
        h(".trail", way_back(), h("h1", tr("Racer guide"))),
        h("details.panel", h("summary", tr("Race a line-up")), heats.node),
        h(".filters", query, select("order", tr("Order"), say.ORDERS, _filters["order"]), sizes),
        count,
        cards,
    )
    screen.show("guide", node, actions)
    draw()


def _card(racer: str, order: str, players: int) -> Node:
    first = order != "name" and ratings.strength(racer, order, players).first
    wins = first is not False and bar(first / FULL_BAR, say.wins(first), order)
    return button(".card", "racer", *card_face(racer), wins, value=racer)


def show_racer(racer: str) -> None:
    card = CARDS[racer]
    company = [found.rival for found in ratings.best_company(racer, 2) + ratings.worst_company(racer, 1)]
    heats = Heats(list(dict.fromkeys((racer, *company, *FIRST_LINE_UP)))[:LINE_UP_SIZE])
    about = h(
        "section.panel",
        h(
            ".card-large",
            portrait(racer),
            h("div", h("h1", card.name), h("p.power", card.text), h("p.quip", card.quip)),
        ),
        h("h2", tr("Fine print")),
        h("ul.notes", *(h("li", note) for note in card.notes)),
        button(".primary", "try", tr("Try it in the lab")),
    )
    node = h(
        ".sheet.guide",
        h(".trail", way_back(), button(".tool.all-racers", "all", tr("All racers"))),
        h(
            ".panels",
            about,
            strength_chart(racer),
            company_chart(racer),
            h("section.panel", h("h2", tr("Race a line-up")), heats.node),
        ),
    )
    actions: Actions = {
        **heats.actions,
        "all": lambda _: address.onward("guide"),
        "racer": lambda rival: address.onward(f"guide={rival}"),
        "try": lambda _: address.detour(scenario_link(demo(racer))),
    }
    screen.show("guide-racer", node, actions)
