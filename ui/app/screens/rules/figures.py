"""The guide's charts. Each is a table or a list with bars in it, so it reads as text too."""

from engine.bots import ratings
from ui.app.html import Child, Element, button, h, image
from ui.app.parts.widgets import table
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import joined, tr

FULL_BAR = 0.75  # of races won; every racer's page has the same scale


def bar(share: float, text: str, tone: str, even: float | None = None) -> Element:
    """`share` and `even` are parts of the whole bar."""
    length = h(f"i.{tone}", style={"width": f"{min(1, share):.1%}"})
    tick = even is not None and h("i.even", style={"left": f"{even:.1%}"})
    return h("span.meter", h("span.bar-space", length, tick), h("span", text))


def source(printing: str) -> str:
    races = names.number(ratings.total_races(printing))
    return tr("Bots ran {count} races with random racers, in the {year} printing.", count=races, year=printing)


def strength_chart(racer: str, printing: str) -> Element:
    def cell(track: str, players: int) -> Element:
        first = ratings.strength(racer, track, players, printing).first
        even = 1 / (4 if players == 2 else players)
        return bar(first / FULL_BAR, names.percent(first), track, even / FULL_BAR)

    rows: list[list[Child]] = [
        [str(size), *(cell(track, size) for track in names.TRACK_NAMES)] for size in ratings.TABLE_SIZES
    ]
    return h(
        "section.panel",
        h("h2", tr("How often it wins")),
        table([tr("Players"), *names.TRACK_NAMES.values()], rows),
        h(
            "p.small",
            joined(
                tr("The upright line is how often an average racer wins. Two players race two racers each."),
                source(printing),
            ),
        ),
    )


def company_chart(cards: Cards, racer: str) -> Element:
    best, worst = ratings.best_company(racer, 3, cards.printing), ratings.worst_company(racer, 3, cards.printing)
    widest = max((abs(company.change) for company in best + worst), default=1)

    def row(company: ratings.Company) -> Element:
        share, usual = names.percent(company.first), names.percent(company.first - company.change)
        text = tr("{share}, not {usual}", share=share, usual=usual)
        meter = bar(abs(company.change) / widest, text, "gain" if company.change > 0 else "loss")
        name = h("b", cards.name(company.rival))
        return h("li", button(".tool", "page", image(cards[company.rival].figure), name, meter, value=company.rival))

    def part(title: str, companies: list[ratings.Company]) -> list[Element]:
        return [
            h("h2", title),
            h("ul.company", *map(row, companies)) if companies else h("p", tr("No rival makes a clear difference.")),
        ]

    return h(
        "section.panel",
        *part(tr("Glad to meet"), best),
        *part(tr("Sorry to meet"), worst),
        h("p.small", tr("How often it wins with that rival in the race, beside how often it usually does.")),
    )
