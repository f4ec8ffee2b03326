"""The words of a challenge."""

from collections import Counter
from collections.abc import Iterable

from engine.challenge.daily import RACES, daily, day_number, twist
from engine.challenge.league import Attempt
from engine.race import TRACKS
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import Phrases, phrase, tr

MARKS = Phrases(
    {
        "undo": phrase("used undo"),
        "hints": phrase("used hints"),
        "odds": phrase("used odds"),
        "practice": phrase("not a first try"),
    }
)


def friend(name: str) -> str:
    """One who gave no name gets one that can stand anywhere in a sentence."""
    return names.isolated(name) or tr("Mystery Friend")


def title(name: str) -> str:
    return tr("Challenge from {name}", name=names.isolated(name)) if name else tr("Challenge")


def friends(attempts: Iterable[Attempt]) -> dict[str, str]:
    """By each result's key. Namesakes are numbered, in the same order on every device."""
    found, seen = {}, Counter[str]()
    for attempt in sorted(attempts):
        seen[name := friend(attempt.name)] += 1
        found[attempt.key] = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return found


def marks(attempt: Attempt) -> str:
    return names.series(MARKS[aid] for aid in attempt.aids)


def day_title(day: str) -> str:
    return tr("Daily game #{number}", number=day_number(day))


def day_twist(day: str) -> str:
    """Empty for a day with none."""
    setup, _ = daily(day)
    tracks = [names.track(track) for track in setup.tracks[:RACES] if track not in TRACKS]
    guests = [Cards.of(setup).name(racer) for racer in setup.featured]
    teams = {2: tr("head to head, with two racers each"), 3: tr("three teams of two")}.get(twist(day).players, "")
    parts = (
        teams,
        tr("racing on {tracks}", tracks=names.listed(tracks)) if tracks else "",
        tr("{racers} in the draft", racers=names.listed(guests)) if guests else "",
    )
    return tr("The twist: {twist}.", twist=names.series(parts)) if any(parts) else ""


def par(points: int | None) -> str:
    return "" if points is None else tr("Par: {points}, which the champion scores.", points=names.points(points))
