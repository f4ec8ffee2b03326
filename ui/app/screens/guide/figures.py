"""The guide's charts. Each is a table or a list with bars in it, so it reads as text too."""

from engine.bots import ratings
from ui.app.parts.widgets import table
from ui.app.shell.dom import Node, art, button, h, style
from ui.app.words import names
from ui.app.words.catalogue import joined, tr

FULL_BAR = 0.75  # of races won; every racer's page has the same scale


def bar(share: float, text: str, tone: str, even: float | None = None) -> Node:
    """`share` and `even` are parts of the whole bar."""
    length = style(h(f"i.{tone}"), width=f"{100 * min(1, share):.1f}%")
    tick = even is not None and style(h("i.even"), left=f"{100 * even:.1f}%")
    return h("span.meter", h("span.bar-space", length, tick), h("span", text))


def source() -> str:
    races = names.number(ratings.total_races())
    return tr("From {count} races of random line-ups, played by the steady bot with the 2025 printing.", count=races)


def strength_chart(racer: str) -> Node:
    def cell(track: str, players: int) -> Node:
        first = ratings.strength(racer, track, players).first
        even = 1 / (4 if players == 2 else players)
        return bar(first / FULL_BAR, names.percent(first), track, even / FULL_BAR)

    rows = [[str(size), *(cell(track, size) for track in names.TRACK_NAMES)] for size in ratings.TABLE_SIZES]
    return h(
        "section.panel",
        h("h2", tr("How often it wins")),
        table([tr("Players"), *names.TRACK_NAMES.values()], rows),
        h("p.small", joined(tr("The upright line marks an even share. Two players race two racers each."), source())),
    )


def company_chart(racer: str) -> Node:
    best, worst = ratings.best_company(racer), ratings.worst_company(racer)
    widest = max((abs(company.change) for company in best + worst), default=1)

    def row(company: ratings.Company) -> Node:
        change = f"{100 * company.change:+.0f}".replace("-", "−")
        text = tr("wins {share} ({change})", share=names.percent(company.first), change=change)
        meter = bar(abs(company.change) / widest, text, "gain" if company.change > 0 else "loss")
        name = h("b", names.racer(company.rival))
        return h("li", button(".tool", "page", art(company.rival), name, meter, value=company.rival))

    def part(title: str, companies: list[ratings.Company]) -> list[Node]:
        return [
            h("h2", title),
            h("ul.company", *map(row, companies)) if companies else h("p", tr("No rival makes a clear difference.")),
        ]

    return h(
        "section.panel",
        *part(tr("Best company"), best),
        *part(tr("Worst company"), worst),
        h("p.small", tr("How its share of wins changes with that rival in the race, at tables of 3 to 6.")),
    )
