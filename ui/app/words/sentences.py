"""The sentence for each kind of beat. A power's own sentences are in its racer's description."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.game import Setup, View
from engine.game.setup import PRIZES
from engine.race import FINISH, Event
from engine.race.turn import STALEMATE_TURNS
from ui.app.words import names
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import joined, tr, tr_n
from ui.app.words.catalogue import phrase as _
from ui.app.words.racers.card import BONUS, Line

# By cause, and then by the keys of `cues`.
LINES = {
    "main": {
        "move": Line(_("{racer} moves {distance}, to space {end}."), _("You move {distance}, to space {end}.")),
        "move back": Line(
            _("{racer} moves back {distance}, to space {end}."), _("You move back {distance}, to space {end}.")
        ),
        "move finish": Line(_("{racer} moves {distance}, to the Finish!"), _("You move {distance}, to the Finish!")),
        "stay": Line(
            _("{racer} has a main move of {number}, and stays put."),
            _("You have a main move of {number}, and stay put."),
            call=_("Going nowhere"),
        ),
    },
    "arrow": {
        "move": Line(
            _("The arrow on space {start} sends {racer} ahead {distance}, to space {end}."),
            _("The arrow on space {start} sends you ahead {distance}, to space {end}."),
            call=_("Whoosh! {bonus}"),
        ),
        "move back": Line(
            _("The arrow on space {start} sends {racer} back {distance}, to space {end}."),
            _("The arrow on space {start} sends you back {distance}, to space {end}."),
            call=_("Whoosh! {bonus}"),
        ),
        "loop": Line(
            _("Loop cut: the arrow has already sent {racer} from here."),
            _("Loop cut: the arrow has already sent you from here."),
            call=_("Loop cut!"),
        ),
    },
    "footprints": {
        "trip": Line(_("{racer} trips on the footprints."), _("You trip on the footprints."), call=_("Oof! Tripped"))
    },
    "star": {
        "points": Line(
            _("{racer} lands on a star: 1 point."), _("You land on a star: 1 point."), call=_("A star! 1 point")
        )
    },
    "reroll": {"roll": Line(_("{racer} rerolls: {number}."), _("You reroll: {number}."))},
    "finish": {
        "place 1": Line(
            _("{racer} crosses the line in first place!"), _("You cross the line in first place!"), call=_("First!")
        ),
        "place 2": Line(
            _("{racer} crosses the line in second place!"), _("You cross the line in second place!"), call=_("Second!")
        ),
    },
    "survivor": {
        "place 1": Line(
            _("{racer} is the last one racing, and takes first place!"),
            _("You are the last one racing, and take first place!"),
            call=_("First!"),
        ),
        "place 2": Line(
            _("{racer} is the last one racing, and takes second place!"),
            _("You are the last one racing, and take second place!"),
            call=_("Second!"),
        ),
    },
    "scenario": {
        "trip": Line(_("{racer} begins tripped.")),
        "take": Line(_("{racer} begins with the power of {cards}.")),
        "points": Line(_("{racer}’s player begins with a score of {number}.")),
        "place": Line(_("{racer} has already taken first place.")),
        "eliminate": Line(_("{racer} is already out of the race.")),
    },
}
WHATEVER_THE_CAUSE = {
    "batch": Line(_("New cards are turned up: {cards}.")),
    "enter": Line(_("On the track: {racers}.")),
    "roll": Line(_("{racer} rolls {number}."), _("You roll {number}.")),
    "stand": Line(
        _("{racer} gets up, and misses the main move."), _("You get up, and miss the main move."), call=_("Getting up…")
    ),
    "stay": Line(
        _("{by} would move {racer} back, but nobody goes behind Start."),
        _("{by} would move you back, but nobody goes behind Start."),
        _("You would move {racer} back, but nobody goes behind Start."),
    ),
    "bonus": Line(BONUS),
    "move": LINES["main"]["move"],
    "loop": Line(
        _("Loop cut: {racer} has already done that with everyone on these spaces."),
        _("Loop cut: you have already done that with everyone on these spaces."),
        call=_("Loop cut!"),
    ),
    "race-end": Line(_("The race is over.")),
}
OTHERWISE = Line(_("{racer} uses a power."))
STARTERS = {
    "roll-off": (_("{player} starts (the roll-off decides)."), _("You start (the roll-off decides).")),
    "eliminated": (_("{player} starts (a racer was eaten last race)."), _("You start (a racer was eaten last race).")),
    "last": (_("{player} starts (farthest behind last race)."), _("You start (farthest behind last race).")),
    "fewer-points": (_("{player} starts (fewer points last race)."), _("You start (fewer points last race).")),
}


class Scene(NamedTuple):
    """What a sentence needs to know of the table as its beat began."""

    setup: Setup
    teams: tuple[tuple[str, ...], ...] = ()  # each seat's racers in this race
    face: int = 0  # the last main roll
    scores: tuple[int, ...] = ()
    exact: bool = False  # names each racer's player and borrowed power, where the page shows them in pictures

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


def line(group: Sequence[Event]) -> Line:
    why = group[0].why
    tables = (CARDS[why].lines if why in CARDS else LINES.get(why, {}), WHATEVER_THE_CAUSE)
    return next((table[cue] for table in tables for cue in cues(group) if cue in table), OTHERWISE)


def fields(scene: Scene, group: Sequence[Event]) -> dict[str, object]:
    """{racer} is whom it happened to, and {by} who caused it."""
    event = _subject(group)

    def name(racer: str) -> str:
        holds = scene.exact and racer == actor(event) and event.kind != "roll"
        return names.holder(racer, event.why) if holds else names.racer(racer)

    return {
        "racer": name(event.racer),
        "by": name(event.by),
        "racers": names.racers(each.racer for each in group),
        "landings": names.series(tr("{racer} to {end}", racer=names.racer(e.racer), end=e.end) for e in group),
        "cards": names.racers(event.cards),
        "number": event.number,
        "distance": abs(event.number),
        "bonus": f"{event.number:+}",
        "face": scene.face,
        "start": event.start,
        "end": event.end,
    }


def _subject(group: Sequence[Event]) -> Event:
    """Of a swap, the other racer's half."""
    return next((event for event in group if event.racer != event.by), group[0])


def _tell(scene: Scene, group: Sequence[Event]) -> str:
    told, event = line(group), _subject(group)
    # With two racers, "you" would not say which.
    you = told.you if scene.mine == (event.racer,) else ""
    by_you = told.by_you if scene.mine == (event.by,) else ""
    return tr(you or by_you or told.text, **fields(scene, group))


def callout(scene: Scene, group: Sequence[Event]) -> str:
    """What pops up over the figure that causes a beat. A ride says more than the plain move that it shares."""
    parts = ([event for event in group if event.why == why] for why in dict.fromkeys(event.why for event in group))
    return next((tr(call, **fields(scene, part)) for part in parts if (call := line(part).call)), "")


def loop(racers: Sequence[str], laps: int) -> str:
    return tr("Loop ×{laps}: {racers}, again and again!", laps=laps, racers=names.racers(racers))


def _sum(scene: Scene, group: Sequence[Event]) -> str:
    replaced = group[0].kind == "distance"
    terms = [*([] if replaced else [str(scene.face)]), *(_tell(scene, [event]) for event in group)]
    total = (0 if replaced else scene.face) + sum(event.number for event in group)
    return tr("{terms}: {total}", terms=names.series(terms), total=total)


def _of_the_game(scene: Scene, group: Sequence[Event]) -> str:
    first, setup = group[0], scene.setup

    def about(seat: int, them: str, you: str) -> str:
        # In a race, a rival goes by the name of their one racer.
        team = scene.teams[seat] if scene.teams and not scene.exact else ()
        player = names.racer(team[0]) if len(team) == 1 else names.player(setup, seat)
        return tr(you if seat == names.you(setup) else them, player=player, racer=names.racer(first.racer))

    match first.kind:
        case "roll-off":
            rolls = (tr("{player} ({number})", player=names.player(setup, e.player), number=e.number) for e in group)
            return tr("Roll-off: {rolls}.", rolls=names.series(rolls))
        case "drafter":
            return about(first.player, _("{player} drafts first."), _("You draft first."))
        case "draft":
            return about(first.player, _("{player} drafts {racer}."), _("You draft {racer}."))
        case "race":
            return race_title(first.number, first.why)
        case "sealed":
            return about(first.player, _("{player}’s line-up is sealed."), _("Your line-up is sealed."))
        case "starter":
            return about(first.player, *STARTERS.get(first.why, STARTERS["roll-off"]))
        case "turn":
            owner = next(seat for seat, team in enumerate(scene.teams) if first.racer in team)
            them = _("{player}’s turn: {racer}") if scene.exact else _("{racer}’s turn")
            return about(owner, them, _("Your turn: {racer}"))
        case "race-end" if first.why == "stalemate":
            return stalemate()
        case "game-end":
            return _verdict(setup, scene.scores)
    return ""


def stalemate() -> str:
    return tr("Stalemate! Nobody has got any farther for {turns} turns, so the race ends.", turns=STALEMATE_TURNS)


def race_title(number: int, track: str) -> str:
    return tr("Race {number}: {track}", number=number, track=names.track(track))


def prizes(number: int) -> str:
    first, second = PRIZES[number - 1]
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
