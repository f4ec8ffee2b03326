"""Finds the line for a beat, and fills it in."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.game import Setup, View
from engine.race import FINISH, Event
from engine.race.turn import STALEMATE_TURNS
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import joined, tr, tr_n
from ui.app.words.catalogue import phrase as _
from ui.app.words.lines import LINES, OTHERWISE, STARTERS, WHATEVER_THE_CAUSE
from ui.app.words.racers.card import Line


class Scene(NamedTuple):
    """What a sentence needs to know of the table as its beat began."""

    setup: Setup
    teams: tuple[tuple[str, ...], ...] = ()  # each seat's racers in this race
    face: int = 0  # the last main roll
    scores: tuple[int, ...] = ()
    exact: bool = False  # names a borrowed power, where the page shows it in a picture

    @property
    def cards(self) -> Cards:
        return Cards.of(self.setup)

    @property
    def mine(self) -> tuple[str, ...]:
        seat = names.you(self.setup)
        return () if seat is None or not self.teams else self.teams[seat]


def actor(event: Event) -> str:
    """The racer to show as its cause. For Scoocher and Copycat, `by` is only whom they answer or copy."""
    return event.by if event.by and event.why != "scoocher" and event.kind != "take" else event.racer


def sentence(scene: Scene, group: Sequence[Event]) -> str:
    first, last = group[0], group[-1]
    if text := _of_the_game(scene, group):
        return text
    if first.kind in ("distance", "bonus"):
        return _sum(scene, group)
    if last.why == "prize":
        return joined(_tell(scene, [first]), tr_n("That earns {n} point.", "That earns {n} points.", last.number))
    riders = [[event] for event in group if event.why != first.why]
    return joined(*(_tell(scene, part) for part in ([event for event in group if event.why == first.why], *riders)))


def cues(group: Sequence[Event]) -> Iterator[str]:
    """The keys under which a beat's line is looked for, the most particular first."""
    first = group[0]
    cases = {
        "several": len(group) > 1,
        "finish": first.end == FINISH,
        str(first.number): True,
        "back": first.number < 0,
        "self": first.by in ("", first.racer),
    }
    yield from (f"{first.kind} {case}" for case, holds in cases.items() if holds)
    yield first.kind


def line(cards: Cards, group: Sequence[Event]) -> Line:
    why = group[0].why
    tables = (cards[why].lines if why in cards else LINES.get(why, {}), WHATEVER_THE_CAUSE)
    return next((table[cue] for table in tables for cue in cues(group) if cue in table), OTHERWISE)


def fields(scene: Scene, group: Sequence[Event]) -> dict[str, object]:
    """{racer} is whom it happened to, and {by} who caused it."""
    event = _subject(group)

    def name(racer: str) -> str:
        holds = scene.exact and racer == actor(event) and event.kind != "roll"
        return scene.cards.holder(racer, event.why) if holds else scene.cards.name(racer)

    return {
        "racer": name(event.racer),
        "by": name(event.by),
        "racers": scene.cards.names(each.racer for each in group),
        "landings": names.series(
            tr("{racer} to {end}", racer=scene.cards.name(e.racer), end=names.spot(e.end)) for e in group
        ),
        "cards": scene.cards.names(event.cards),
        "number": event.number,
        "distance": abs(event.number),
        "bonus": f"{event.number:+}",
        "points": names.points(abs(event.number)),
        "face": scene.face,
        "start": names.spot(event.start),
        "end": names.spot(event.end),
    }


def _subject(group: Sequence[Event]) -> Event:
    """Of a swap, the other racer's half."""
    return next((event for event in group if event.racer != event.by), group[0])


def _tell(scene: Scene, group: Sequence[Event]) -> str:
    event, cards = _subject(group), scene.cards

    def said(told: Line) -> str:
        # With two racers, "you" would not say which.
        you = told.you if scene.mine == (event.racer,) else ""
        by_you = told.by_you if scene.mine == (event.by,) else ""
        return tr(you or by_you or told.text, **fields(scene, group))

    cause = cards[event.why].cause(event) if event.rule else None
    return joined(said(cause) if cause else "", said(line(cards, group)))


def callout(scene: Scene, group: Sequence[Event]) -> str:
    """What pops up over the figure that causes a beat. A ride says more than the plain move that it shares."""
    parts = ([event for event in group if event.why == why] for why in dict.fromkeys(event.why for event in group))
    return next((tr(call, **fields(scene, part)) for part in parts if (call := line(scene.cards, part).call)), "")


def loop(cards: Cards, racers: Sequence[str], laps: int) -> str:
    return tr("Loop ×{laps}: {racers}, again and again!", laps=laps, racers=cards.names(racers))


def _sum(scene: Scene, group: Sequence[Event]) -> str:
    replaced = group[0].kind == "distance"
    terms = [*([] if replaced else [tr("Rolled {face}", face=scene.face)]), *(_tell(scene, [event]) for event in group)]
    total = (0 if replaced else scene.face) + sum(event.number for event in group)
    told = _("{terms}: moves {n}.") if total > 0 else _("{terms}: moves back {n}.") if total else _("{terms}: no move.")
    return tr(told, terms=names.series(terms), n=abs(total))


def _of_the_game(scene: Scene, group: Sequence[Event]) -> str:
    first, setup = group[0], scene.setup

    def about(seat: int, them: str, you: str) -> str:
        player = names.player(setup, seat)
        return tr(you if seat == names.you(setup) else them, player=player, racer=scene.cards.name(first.racer))

    match first.kind:
        case "roll-off":
            rolls = (tr("{player} ({number})", player=names.player(setup, e.player), number=e.number) for e in group)
            return tr("Rolling for who goes first: {rolls}.", rolls=names.series(rolls))
        case "drafter":
            return about(first.player, _("{player} picks first."), _("You pick first."))
        case "draft":
            return about(first.player, _("{player} picks {racer}."), _("You pick {racer}."))
        case "race":
            return names.track(first.why) if setup.fixture else race_title(first.number, first.why)
        case "sealed":
            return about(
                first.player,
                _("{player} has chosen who will race. It is still a secret."),
                _("You have chosen who will race. It is still a secret."),
            )
        case "starter":
            return about(first.player, *STARTERS.get(first.why, STARTERS["roll-off"]))
        case "turn":
            owner = next(seat for seat, team in enumerate(scene.teams) if first.racer in team)
            return about(owner, _("{player}’s turn: {racer}"), _("Your turn: {racer}"))
        case "race-end" if first.why == "stalemate":
            return stalemate()
        case "game-end":
            return _verdict(setup, scene.scores)
    return ""


def stalemate() -> str:
    return tr("Stalemate! Nobody has got any farther for {turns} turns, so the race ends.", turns=STALEMATE_TURNS)


def race_title(number: int, track: str) -> str:
    return tr("Race {number}: {track}", number=number, track=names.track(track))


def prizes(setup: Setup, number: int) -> str:
    first, second = setup.prizes(number - 1)
    return tr("First place earns {first} points, second {second}.", first=first, second=second)


def verdict(view: View) -> str:
    return _verdict(view.setup, view.scores)


def _verdict(setup: Setup, scores: Sequence[int]) -> str:
    best, you = max(scores), names.you(setup)
    winners = [seat for seat, score in enumerate(scores) if score == best]
    others = names.listed(names.player(setup, seat) for seat in winners if seat != you)
    if winners == [you]:
        return tr_n("You win with {n} point!", "You win with {n} points!", best)
    if len(winners) == 1:
        return tr_n("{player} wins with {n} point!", "{player} wins with {n} points!", best, player=others)
    if you in winners:
        return tr_n(
            "You share the win with {players}, on {n} point!",
            "You share the win with {players}, on {n} points!",
            best,
            players=others,
        )
    return tr_n(
        "{players} share the win, with {n} point each!",
        "{players} share the win, with {n} points each!",
        best,
        players=others,
    )
