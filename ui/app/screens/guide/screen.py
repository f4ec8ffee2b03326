"""The racer guide: the whole cast, a page for each, and one on the two printings."""

from collections.abc import Sequence

from engine.bots import ratings
from engine.editions import PRINTINGS, STANDARD
from engine.formats.links import scenario_link
from engine.game import Field, Invalid
from ui.app.parts.cards import power_text
from ui.app.parts.picker import printing_field
from ui.app.parts.widgets import card_face, portrait, select, way_back
from ui.app.screens.guide.figures import FULL_BAR, bar, company_chart, source, strength_chart
from ui.app.screens.guide.many_races import ManyRaces, Tally
from ui.app.screens.guide.meetings import meetings
from ui.app.screens.guide.search import named_in, search
from ui.app.shell import address, dialogs, screen
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, art, button, by_id, fill, h
from ui.app.story import edits, tangles
from ui.app.words import names, printing
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import tr, tr_n
from ui.app.words.errors import explain
from ui.app.words.tangles import DIFFERENCES, TANGLES

FIRST_LINE_UP = ("hare", "banana", "huge-baby", "scoocher")
LINE_UP_SIZE = 4
PRINTINGS_PAGE = "printings"
# Kept while the page is open, so that each of the guide's pages is as it was left.
_filters = {"query": "", "order": "name", "players": "4"}
_tallies: dict[tuple[str, str], Tally] = {}


def open_guide(where: str) -> None:
    """`where` is a racer or "printings", and after a slash the printing to read it in."""
    page, _, edition = where.partition("/")
    try:
        printing.use(Field(edition).edition() if edition else printing.in_use)
        page = page if page in ("", PRINTINGS_PAGE) else Field(page).racer()
    except Invalid as error:
        page = ""
        dialogs.notice(explain(error))
    address.change(_address(page), replace=True)
    if page == PRINTINGS_PAGE:
        show_printings()
    elif page:
        show_racer(page)
    else:
        show_cast()


def _address(page: str, edition: str = "") -> str:
    edition = edition or printing.in_use
    where = page if edition == printing.in_use == STANDARD.printing else f"{page}/{edition}"
    return f"guide={where}" if where else "guide"


def _tally(page: str, line_up: Sequence[str]) -> Tally:
    return _tallies.setdefault((page, printing.in_use), Tally(list(line_up)))


def _show(name: str, page: str, heading: Node, *body: Node, actions: Actions) -> None:
    def reprint(edition: str) -> None:
        address.go(_address(page, edition), replace=True)
        by_id(f"printing-{edition}").focus()

    choice = page != PRINTINGS_PAGE and h(
        ".printing",
        printing_field("printing", printing.in_use),
        button(".tool", "page", tr("What differs?"), value=PRINTINGS_PAGE),
    )
    node = h(".sheet.guide", h(".trail", way_back(), heading, choice), *body)
    screen.show(name, node, {**actions, "page": lambda page: address.onward(_address(page)), "printing": reprint})


def _all_racers() -> Node:
    return button(".tool.all-racers", "page", tr("All racers"), value="")


def show_printings() -> None:
    def way(key: str, year: str) -> Node:
        link = scenario_link(tangles.tangle(key, year))
        label = tr("Play it by {year}", year=year)
        return h(
            "li", h("p", h("b.tag", year), " ", tangles.ruling(key, year)), button("", "detour", label, value=link)
        )

    differences = (
        h(
            "section.panel.difference",
            h("h2", title, h("span.tangle-cast", *map(art, edits.ids(tangles.tangle(key))[:3]))),
            h("p", tr(TANGLES[key].question)),
            h("ul", *(way(key, year) for year in PRINTINGS)),
        )
        for key, title in DIFFERENCES.items()
    )
    about = tr(
        "The rulebook was revised in 2026. No number on a card or a track changed, but these seven rulings did. "
        "We know them second-hand, from players’ summaries."
    )
    body = (h("h1", tr("The 2025 and 2026 printings")), h("p", about), h(".panels", *differences))
    _show("guide-printings", PRINTINGS_PAGE, _all_racers(), *body, actions={})


def show_cast() -> None:
    cards, count, meeting = h(".cards"), h("p.small", role="status"), h("section.panel.meeting")
    tally = _tally("", FIRST_LINE_UP)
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
    }
    body = (
        h("details.panel", h("summary", tr("Race a line-up")), races.node, open=tally != Tally(list(FIRST_LINE_UP))),
        h(".filters", query, select("order", tr("Order"), orders, _filters["order"]), sizes),
    )
    _show("guide", "", h("h1", tr("Racer guide")), *body, count, meeting, cards, actions=actions)
    draw()


def _card(racer: str, order: str, players: int) -> Node:
    first = order != "name" and ratings.strength(racer, order, players).first
    wins = first is not False and bar(first / FULL_BAR, tr("Wins {share}", share=names.percent(first)), order)
    return button(".card", "page", *card_face(racer), wins, value=racer)


def show_racer(racer: str) -> None:
    card = CARDS[racer]
    company = [found.rival for found in ratings.best_company(racer, 2) + ratings.worst_company(racer, 1)]
    line_up = list(dict.fromkeys((racer, *company, *FIRST_LINE_UP)))[:LINE_UP_SIZE]
    races = ManyRaces(_tally(racer, line_up))
    about = h(
        "section.panel",
        h(
            ".card-large",
            portrait(racer),
            h("div", h("h1", card.name), power_text(racer), h("p.quip", card.quip)),
        ),
        h("h2", tr("Fine print")),
        h("ul.notes", *(h("li", note) for note in card.notes)),
        button(".primary", "detour", tr("Try it in the lab"), value=scenario_link(tangles.demo(racer))),
    )
    line_ups = h("section.panel", h("h2", tr("Race a line-up")), races.node)
    panels = h(".panels", about, strength_chart(racer), company_chart(racer), line_ups)
    _show("guide-racer", racer, _all_racers(), panels, actions=races.actions)
