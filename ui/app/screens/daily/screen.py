"""`#daily` is today's game until it has been played, and then the list of days. `#daily=DATE` plays that day."""

from contextlib import suppress
from dataclasses import replace

from engine import Game, Seat
from engine.game.daily import daily
from ui.app.parts import starting
from ui.app.parts.daily import copy, day_name, outcome, streak, to_paste
from ui.app.parts.widgets import sheet
from ui.app.saves.career import Career, day_before, is_day, today
from ui.app.saves.stores import StorageFailed
from ui.app.shell import address, device, dialogs, screen
from ui.app.shell.dom import Node, button, by_id, h
from ui.app.words.catalogue import tr

LISTED_DAYS, FIRST_DAY = 7, "2020-01-01"
BEGUN = "daily-begun"  # the latest day on which a first try was begun


async def open_daily(asked: str) -> None:
    starting.excuse_the_wait(tr("The daily game"))
    career, day = Career(await device.library.results()), asked or today()
    if is_day(day) and FIRST_DAY <= day <= today() and (asked or day not in career.days):
        await _play(day, day in career.days)
        return
    _show_days(career)
    if asked not in ("", "days"):
        dialogs.notice(tr("There is no daily game for that date. Choose today, or an earlier day."))


async def _play(day: str, played: bool) -> None:
    first_try = f"daily-{day}"
    if not played and await device.library.has(first_try):
        address.go(f"game={first_try}", replace=True)
        return
    # Deleting a first try that is going badly doesn't give another.
    counts = not played and day == today() != device.storage.get(BEGUN)
    if counts:
        with suppress(StorageFailed):
            device.storage.set(BEGUN, day)
    setup, _ = daily(day)
    named = zip(starting.quick_seats(setup.players), setup.seats, strict=True)
    setup = replace(setup, seats=tuple(Seat(name, bot) for (name, _), (_, bot) in named))
    start = starting.Start(Game(setup), table={"day": day, "counts": counts})
    starting.play(start, first_try if counts else "", replace=True)


def _show_days(career: Career) -> None:
    day = today()
    if result := career.days.get(day):
        now = [
            to_paste(result, career),
            button(".second", "copy", tr("Copy your result")),
            h("p", tr("There is a new deal tomorrow.")),
        ]
    else:
        days = career.streak(day)
        now = [
            h("p", tr("Everyone gets the same deal, rivals and tracks. The first try counts, with no hints or undo.")),
            days > 0 and h("p", streak(days)),
            button(".primary", "go", tr("Play today’s game"), value="daily"),
        ]
    other = h("input", type="date", id="day", min=FIRST_DAY, max=day, value=day_before(day, LISTED_DAYS + 1))
    earlier = h(
        "section.panel.form",
        h("h2", tr("Practice")),
        h("ul.entries", *(_row(day_before(day, back), career) for back in range(not result, LISTED_DAYS + 1))),
        h(".any-day", h("label", tr("Another day"), other), button("", "practise", tr("Practise"))),
    )
    screen.show(
        "daily",
        sheet(tr("The daily game"), h("section.panel.form.daily", h("h2", day_name(day)), *now), earlier),
        {"copy": copy, "practise": lambda _: address.go(f"daily={by_id('day').value or 'none'}")},
    )


def _row(day: str, career: Career) -> Node:
    result, name = career.days.get(day), day_name(day)
    label = tr("Practise {date}", date=name)
    return h(
        "li",
        h("div", h("b", name), result and h("p.small", outcome(result))),
        button("", "go", tr("Practise"), value=f"daily={day}", aria_label=label),
    )
