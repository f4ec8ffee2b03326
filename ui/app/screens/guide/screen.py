"""The racer guide: the whole cast, and a page for each."""

from engine.bots import ratings
from engine.formats.links import scenario_link
from engine.game import Field, Invalid
from ui.app.parts.widgets import card_face, portrait, select
from ui.app.screens.guide.figures import FULL_BAR, bar, company_chart, strength_chart
from ui.app.screens.guide.heats import Heats
from ui.app.screens.guide.search import search
from ui.app.shell.app import Actions, App
from ui.app.shell.detours import detour, onward, stay_at, way_back
from ui.app.shell.dom import Node, button, fill, h
from ui.app.story.tangles import demo
from ui.app.words import guide as say
from ui.app.words import page
from ui.app.words.cards import CARDS

FIRST_LINE_UP = ("hare", "banana", "huge-baby", "scoocher")
LINE_UP_SIZE = 4
# Kept while the page is open, so that the list is as it was left.
_filters = {"query": "", "order": "name", "players": "4"}


def open_guide(app: App, racer: str) -> None:
    if not racer:
        show_cast(app)
        return
    try:
        show_racer(app, Field(racer).racer())
    except Invalid as error:
        stay_at("guide")
        show_cast(app)
        app.notice(page.sentence(str(error)))


def show_cast(app: App) -> None:
    cards, count, heats = h(".cards"), h("p.small", role="status"), Heats(app, FIRST_LINE_UP)

    def draw(**changes: str) -> None:
        _filters.update(changes)
        order, players = _filters["order"], int(_filters["players"])
        found = search(_filters["query"], order, players)
        fill(cards, *(_card(racer, order, players) for racer in found))
        fill(count, say.found(len(found)), order != "name" and f". {say.source(ratings.total_races())}")
        sizes.hidden = order == "name"

    tables = {str(size): say.players(size) for size in ratings.TABLE_SIZES}
    sizes = select("players", say.TABLE, tables, _filters["players"])
    query = h(
        "input",
        type="search",
        value=_filters["query"],
        placeholder=say.SEARCH_HINT,
        aria_label=say.SEARCH,
        data_input="query",
    )
    actions: Actions = {
        **heats.actions,
        "query": lambda query: draw(query=query),
        "order": lambda order: draw(order=order),
        "players": lambda players: draw(players=players),
        "racer": lambda racer: onward(app, f"guide={racer}"),
    }
    node = h(
        ".sheet.guide",
        h(".trail", way_back(), h("h1", page.GUIDE)),
        h("details.panel", h("summary", say.LINE_UP), heats.node),
        h(".filters", query, select("order", say.ORDER, say.ORDERS, _filters["order"]), sizes),
        count,
        cards,
    )
    app.show("guide", node, actions)
    draw()


def _card(racer: str, order: str, players: int) -> Node:
    first = order != "name" and ratings.strength(racer, order, players).first
    wins = first is not False and bar(first / FULL_BAR, say.wins(first), order)
    return button(".card", "racer", *card_face(racer), wins, value=racer)


def show_racer(app: App, racer: str) -> None:
    card = CARDS[racer]
    company = [found.rival for found in ratings.best_company(racer, 2) + ratings.worst_company(racer, 1)]
    heats = Heats(app, list(dict.fromkeys((racer, *company, *FIRST_LINE_UP)))[:LINE_UP_SIZE])
    about = h(
        "section.panel",
        h(
            ".card-large",
            portrait(racer),
            h("div", h("h1", card.name), h("p.power", card.text), h("p.quip", card.quip)),
        ),
        h("h2", say.FINE_PRINT),
        h("ul.notes", *(h("li", note) for note in card.notes)),
        button(".primary", "try", say.TRY_IT),
    )
    node = h(
        ".sheet.guide",
        h(".trail", way_back(), button(".tool.all-racers", "all", say.ALL_RACERS)),
        h(
            ".panels",
            about,
            strength_chart(racer),
            company_chart(racer),
            h("section.panel", h("h2", say.LINE_UP), heats.node),
        ),
    )
    actions: Actions = {
        **heats.actions,
        "all": lambda _: onward(app, "guide"),
        "racer": lambda rival: onward(app, f"guide={rival}"),
        "try": lambda _: detour(app, scenario_link(demo(racer))),
    }
    app.show("guide-racer", node, actions)
