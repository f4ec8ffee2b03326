"""How a daily game went: a few lines to paste, which name no racer and so spoil nothing."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from engine import Game
from ui.app.saves.career import EATEN, Career, Result
from ui.app.saves.summary import Note
from ui.app.shell import address, device, dialogs, sending, tasks
from ui.app.shell.dom import Node, by_id, h
from ui.app.words import names
from ui.app.words.catalogue import Phrases, phrase, tr, tr_n

MEDALS = {1: "🥇", 2: "🥈", 0: "🐌", EATEN: "🍽️"}
PLACES = Phrases(
    {
        1: phrase("First of four, with {points}"),
        2: phrase("Second of four, with {points}"),
        3: phrase("Third of four, with {points}"),
        4: phrase("Last of four, with {points}"),
    }
)


def day_name(day: str) -> str:
    return names.date(datetime.fromisoformat(day).replace(hour=12).timestamp(), with_time=False)


def outcome(result: Result) -> str:
    return tr(PLACES.english.get(result.place, ""), points=names.points(result.score))


def streak(days: int) -> str:
    return tr_n("{n} day in a row", "{n} days in a row", days)


def to_paste(result: Result, career: Career) -> Node:
    chain = result.records.get("chain", [0])[0]
    lines = [
        ("🎲", tr("Magical Athlete, {date}", date=day_name(result.day))),
        ("".join(MEDALS[place] for place in result.races), outcome(result)),
        *([("⚡", tr("My longest chain: {length}", length=chain))] if chain > 1 else []),
        ("🔥", streak(career.streak(result.day))),
    ]
    text = "\n".join([*map(" ".join, lines), address.full("daily")])
    label = tr("Your result, to paste")
    return h("textarea", text, id="daily-lines", readonly=True, rows=len(lines) + 2, aria_label=label)


async def copy(_: str) -> None:
    """The lines that `to_paste` put on screen."""
    if field := by_id("daily-lines"):
        copied = await sending.copy_link(field)
        dialogs.notice(
            tr("Copied. Paste it to friends.") if copied else tr("The lines are selected. Copy them by hand.")
        )


def panel(game: Game, table: Mapping[str, Any]) -> Node:
    """For the final screen."""
    node = h("section.panel.form.daily", h("h2", tr("The daily game of {date}", date=day_name(table["day"]))))

    async def add_lines(result: Result) -> None:
        node.append(to_paste(result, Career([result, *await device.library.results(most=5)])))

    if (result := Result.of("", game, Note(table=table), "")) and result.day:
        tasks.spawn(add_lines(result))
    else:
        node.append(h("p", tr("That was practice, so your streak is as it was.")))
    return node
