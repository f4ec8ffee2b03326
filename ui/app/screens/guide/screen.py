"""The racer guide: the whole cast, and a page for each."""

from engine.bots import ratings
from engine.formats.links import scenario_link
from engine.game import Field, Invalid
from ui.app.parts.widgets import card_face, portrait, select, way_back
from ui.app.screens.guide.figures import FULL_BAR, bar, company_chart, source, strength_chart
from ui.app.screens.guide.many_races import ManyRaces, Tally
from ui.app.screens.guide.meetings import meetings
from ui.app.screens.guide.search import named_in, search
from ui.app.shell import address, dialogs, screen
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, button, fill, h
from ui.app.story.tangles import demo
from ui.app.words import names
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import tr, tr_n
from ui.app.words.errors import explain

FIRST_LINE_UP = ("hare", "banana", "huge-baby", "scoocher")
LINE_UP_SIZE = 4
# Kept while the page is open, so that each of the guide's pages is as it was left.
_filters = {"query": "", "order": "name", "players": "4"}
_tallies: dict[str, Tally] = {}


def open_guide(racer: str) -> None:
    if not racer:
        show_cast()
        return
    try:
        show_racer(Field(racer).racer())
    except Invalid as error:
        address.change("guide", replace=True)
        show_cast()
        dialogs.notice(explain(error))


def show_cast() -> None:
    cards, count, meeting = h(".cards"), h("p.small", role="status"), h("section.panel.meeting")
    tally = _tallies.setdefault("", Tally(list(FIRST_LINE_UP)))
    races = ManyRaces(tally)

    def draw(**changes: str) -> None:
        _filters.update(changes)
        order, players = _filters["order"], int(_filters["players"])
        found = search(_filters["query"], order, players)
        fill(cards, *(_card(racer, order, players) for racer in found))
        counted = tr_n("{n} racer", "{n} racers", len(found)) if found else tr("No racer matches that.")
        fill(count, counted, order != "name" and h("span", " · ", source()))
        named = named_in(_filters["query"])
        fill(meeting, *(meetings(*named[:2]) if len(named) > 1 else ()))
        sizes.hidden = order == "name"

    tables = {str(size): tr_n("{n} player", "{n} players", size) for size in ratings.TABLE_SIZES}
    sizes = select("players", tr("Table size"), tables, _filters["players"])
    orders = {"name": tr("A to Z"), "mild": tr("Best on the Mild Mile"), "wild": tr("Best on the Wild Wilds")}
    query = h(
        "input",
        type="search",
        value=_filters["query"],
        placeholder=tr("A name, two names, or “trip”"),
        aria_label=tr("Search the racers"),
        data_input="query",
    )
    actions: Actions = {
        **races.actions,
        "query": lambda query: draw(query=query),
        "order": lambda order: draw(order=order),
        "players": lambda players: draw(players=players),
        "racer": lambda racer: address.onward(f"guide={racer}"),
    }
    node = h(
        ".sheet.guide",
        h(".trail", way_back(), h("h1", tr("Racer guide"))),
        h("details.panel", h("summary", tr("Race a line-up")), races.node, open=tally != Tally(list(FIRST_LINE_UP))),
        h(".filters", query, select("order", tr("Order"), orders, _filters["order"]), sizes),
        count,
        meeting,
        cards,
    )
    screen.show("guide", node, actions)
    draw()


def _card(racer: str, order: str, players: int) -> Node:
    first = order != "name" and ratings.strength(racer, order, players).first
    wins = first is not False and bar(first / FULL_BAR, tr("Wins {share}", share=names.percent(first)), order)
    return button(".card", "racer", *card_face(racer), wins, value=racer)


def show_racer(racer: str) -> None:
    card = CARDS[racer]
    company = [found.rival for found in ratings.best_company(racer, 2) + ratings.worst_company(racer, 1)]
    line_up = list(dict.fromkeys((racer, *company, *FIRST_LINE_UP)))[:LINE_UP_SIZE]
    races = ManyRaces(_tallies.setdefault(racer, Tally(line_up)))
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
            h("section.panel", h("h2", tr("Race a line-up")), races.node),
        ),
    )
    actions: Actions = {
        **races.actions,
        "all": lambda _: address.onward("guide"),
        "racer": lambda rival: address.onward(f"guide={rival}"),
        "try": lambda _: address.detour(scenario_link(demo(racer))),
    }
    screen.show("guide-racer", node, actions)
