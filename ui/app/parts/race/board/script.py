"""What each figure and prop does in a beat."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.game.view import RaceView
from engine.race import Event
from ui.app.html import Frames
from ui.app.parts.race.board import motion, sprites
from ui.app.parts.race.board.gags import GAGS, NAP, ROLLING, Gag
from ui.app.parts.race.board.geometry import Geometry, Spot
from ui.app.parts.race.board.motion import HIT, POSES
from ui.app.parts.race.board.sprites import Sprite, chest
from ui.app.words.cards import Cards

TRAVELS = ("move", "warp", "put-back")
BOOSTS = ("distance", "bonus", "hop")  # their gag carries on into the main move that follows
GESTURES = {
    "stay": "shrug",
    "cancel": "stumble",
    "roll": "wind-up",
    "loop": "flip",
    "place": "cheer",
    "extra-turn": "cheer",
}


class Use(NamedTuple):
    gag: Gag
    holder: str
    other: str  # the holder again, if nobody else has a part in it


def uses(cards: Cards, events: Sequence[Event], race: RaceView, previous: Sequence[Event] = ()) -> list[Use]:
    """The powers that go off in a beat. `previous` is the beat before it."""
    found = list(dict.fromkeys(_uses(cards, events, race, previous)))
    aimed = {use.holder for use in found if use.other != use.holder}
    return [use for use in found if use.other != use.holder or use.holder not in aimed]


def moods(events: Sequence[Event], led: str, leads: str) -> dict[str, str]:
    """Who gloats and who sulks once a beat is over. `led` was alone in front before it, and `leads` is after."""
    found = {leads: "gloat", led: "sulk"} if led and leads not in ("", led) else {}
    for event in events:
        set_back = event.kind in ("lose-move", "cancel") or (event.kind in TRAVELS and event.end < event.start)
        if set_back or (event.kind, event.why, event.number) == ("roll", "main", 1):
            found[event.racer] = "sulk"
        if (set_back or event.kind in ("trip", "eliminate")) and event.by not in ("", event.racer):
            found[event.by] = "gloat"
    return found


def _uses(cards: Cards, events: Sequence[Event], race: RaceView, previous: Sequence[Event]) -> Iterator[Use]:
    for event in events:
        if event.why not in cards or event.kind in ("roll", "loop", "place"):
            continue
        gag, by = GAGS[cards[event.why].gag], event.by or event.racer
        # A racer that takes a power, or answers one, is named first, and `by` is the other.
        answering = event.kind == "take" or race.pieces[by].power != event.why == race.pieces[event.racer].power
        holder, other = (event.racer, by) if answering else (by, event.racer)
        if event.kind == "lose-move" and holder == other and gag.wake not in ROLLING:
            gag = NAP
        elif holder == other and event.together and event.why != events[0].why:
            other = events[0].racer
        elif holder == other and gag.answers:
            mover = previous[0].racer if previous and gag.answers == "move" else race.active
            other = mover if mover in race.pieces and not race.pieces[mover].eliminated else holder
        yield Use(gag, holder, other)


@dataclass
class Script:
    """`before` and `after` are where the figures stand. Props grow with `heat`, from 0 to 1, as a chain builds."""

    cards: Cards
    geometry: Geometry
    before: Mapping[str, Spot]
    after: Mapping[str, Spot]
    heat: float = 0
    paths: dict[str, Frames] = field(default_factory=dict)
    poses: dict[str, Frames] = field(default_factory=dict)
    sprites: list[Sprite] = field(default_factory=list)

    @property
    def size(self) -> float:
        return max(46, 1.1 * self.geometry.figure) * (1 + 0.4 * self.heat)

    def act(self, events: Sequence[Event], race: RaceView, previous: Sequence[Event]) -> None:
        used = [
            use for use in uses(self.cards, events, race, previous) if {use.holder, use.other} <= self.before.keys()
        ]
        for gag, holder, other in used:
            self.poses |= {other: POSES[gag.hit], holder: POSES[gag.pose]}
            self.sprites += gag.act(f"gag-{gag.prop}", chest(self.before[holder]), chest(self.before[other]), self.size)
        self.paths = {
            racer: motion.make_room(self.before[racer], spot)
            for racer, spot in self.after.items()
            if spot != self.before.get(racer, spot)
        }
        for event in events:
            if event.racer in self.before and event.kind in TRAVELS:
                self._travel(event, HIT if used else 0, previous)
            elif event.racer in self.before:
                self._react(event)

    def _travel(self, event: Event, begin: float, previous: Sequence[Event]) -> None:
        boosts = [before.why for before in previous if before.kind in BOOSTS and before.racer == event.racer]
        causes = [
            GAGS[self.cards[why].gag] for why in (boosts if event.why == "main" else [event.why]) if why in self.cards
        ]
        gait = next((gag.gait for gag in causes if gag.gait), "vanish" if event.kind == "warp" else "hop")
        step = 1 if event.end > event.start else -1
        passed = (self.geometry.spots(space, 1)[0] for space in range(event.start + step, event.end, step))
        stops = [self.before[event.racer], *passed, self.after[event.racer]]
        if event.kind == "put-back":
            self.poses[event.racer] = POSES["stumble"]
        if event.why == "arrow":
            gait, begin = "soar", 0.25
            self.poses[event.racer] = POSES["crouch"]
            self.sprites.append(sprites.flash("gag-puff", chest(stops[0]) + 0.4j * self.size, self.size, begin))
        self.paths[event.racer] = motion.GAITS[gait](stops, begin)
        for wake in [gag.wake for gag in causes if gag.wake][:1]:
            self.sprites += (sprites.chase if wake in ROLLING else sprites.trail)(f"gag-{wake}", stops, begin)

    def _react(self, event: Event) -> None:
        racer, size, centre = event.racer, self.size, chest(self.before[event.racer])
        if event.kind in ("trip", "stand"):
            self.poses[racer] = motion.FALL if event.kind == "trip" else motion.RISE
        elif event.kind in GESTURES:
            self.poses[racer] = POSES[GESTURES[event.kind]]
        elif event.kind == "eliminate" and event.by in self.before:
            self.paths[racer] = motion.eaten(self.before[racer], self.before[event.by])
        elif event.kind == "take" and event.cards[0] != racer:
            self.sprites += sprites.give(event.cards[0], centre, centre, size)
        if event.why == "star":
            self.poses[racer] = POSES["cheer"]
            self.sprites += sprites.burst("prop-star", centre, centre, size)
        elif event.why == "footprints":
            self.sprites.append(sprites.flash("prop-puddle", centre, 1.4 * size, 0.66))
        elif event.kind == "place":
            self.sprites += sprites.burst("gag-confetti", centre, centre, 1.8 * size, 8)
