"""The board. Its view says where everything comes to rest, and `play` moves the same nodes there by transform."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.game import Setup
from engine.game.view import RaceView
from engine.race import FINISH, Event
from ui.app.html import Child, Element, Frames, art, art_path, h, image, lazy
from ui.app.page.page import Page
from ui.app.parts.race.board import motion
from ui.app.parts.race.board.camera import Shot, ribbon
from ui.app.parts.race.board.course import course, tape
from ui.app.parts.race.board.die import TUMBLE, die
from ui.app.parts.race.board.figures import arrange, crowds, figure, ghosts, stands
from ui.app.parts.race.board.geometry import Geometry, Spot, shape_of
from ui.app.parts.race.board.labels import place_names
from ui.app.parts.race.board.scenery import CROWDS, scene_of
from ui.app.parts.race.board.script import TRAVELS, Script, moods, uses
from ui.app.parts.race.board.shapes import px
from ui.app.parts.race.board.sprites import chest, hover
from ui.app.parts.race.board.summary import summary
from ui.app.story.stats import standings
from ui.app.words import names
from ui.app.words.cards import Cards

MOST_SPRITES = 10  # of one drawing
SHORTEST_GAG = 0.3  # seconds. In a much quicker beat, props would only hide the racers.
MOOD_SECONDS, MOOD_PROPS = 1.0, {"gloat": "gag-sparkle", "sulk": "gag-cloud"}
SMALL_WINDOW = 560
DIE_LINGERS = 0.7
TABLET, PANELS = 700, (180, 500)  # about the height that a race's other parts take, below that width and from it on
JUMP = motion.poses("translateY(-22%) rotate(-4deg)", "scale(1.06, .92)", "translateY(-22%) rotate(4deg)")

_geometry = lru_cache(4)(Geometry)


class Marker(NamedTuple):
    """Where an option lands. With a `value`, a tap on it sends the action "pick"."""

    space: int
    label: str
    value: str | None = None


class Marks(NamedTuple):
    markers: Sequence[Marker] = ()
    pickable: Mapping[str, str] = {}  # the value that a tap on each of these racers sends with "pick"
    throws: bool = False  # whether a flick sends "flick", with its way
    ghosts: Mapping[str, tuple[int, str]] = {}  # racers of another game: a space, and whose it is


def leader(race: RaceView, ends: Mapping[str, int] = {}) -> str:
    """Once those in `ends` have got there. Nobody, while the lead is shared."""
    pieces = {racer: replace(race.pieces[racer], at=at) for racer, at in ends.items()}
    first = [racer for racer, rank in standings(replace(race, pieces=race.pieces | pieces)).items() if rank == 1]
    return first[0] if len(first) == 1 else ""


class Board:
    """A tap sends "board", with where it fell; on a figure, "figure" with the racer.

    Its route follows the shape of the window, so that it stays while panels come and go, unless it `stands_alone`.
    """

    def __init__(self, page: Page, stands_alone: bool = False) -> None:
        self.page, self.stands_alone = page, stands_alone
        self.size, self.shape = (0, 0), ""
        self.is_small = False  # as on a phone
        self.shot = Shot()
        self.face = 0  # of the die that was last thrown
        self.acting: Sequence[Event] = ()
        self.actors: set[str] = set()
        self.thrown: Counter[str] = Counter()
        self.sprites: dict[str, str] = {}  # by id, the latest last. A browser parses a drawing anew once none shows it.

    def on_resize(self, width: int, height: int, window_width: int, window_height: int) -> None:
        if width and height:
            self.size = (width, height)
            self.shape = (
                "" if self.stands_alone else shape_of(window_width, window_height - PANELS[window_width >= TABLET])
            )
            self.is_small, self.shot = min(window_width, window_height) < SMALL_WINDOW, Shot()
            self.settle()

    def aim(self, track: str, spaces: Iterable[int], most: float) -> None:
        self.shot = self.shot.onto(self.geometry(track), spaces, most)

    def pull_back(self) -> None:
        self.shot = Shot()

    def geometry(self, track: str) -> Geometry:
        return _geometry(*(self.size if all(self.size) else (800, 480)), scene_of(track), self.shape)

    def space_at(self, track: str, across: float, down: float) -> int:
        """The nearest one to a tap."""
        geometry = self.geometry(track)
        return geometry.space_at(across * geometry.width, down * geometry.height)

    def spots(self, race: RaceView) -> dict[str, Spot]:
        return arrange(self.geometry(race.track), race, self._ends)

    @property
    def _ends(self) -> dict[str, int]:
        return {event.racer: event.end for event in self.acting if event.kind in TRAVELS}

    def play(
        self,
        cards: Cards,
        race: RaceView,
        events: Sequence[Event],
        seconds: float,
        previous: Sequence[Event],
        heat: float,
    ) -> None:
        """Acts a beat out, until `rest`."""
        if events[0].racer not in race.pieces:
            return
        geometry, self.acting = self.geometry(race.track), events
        script = Script(cards, geometry, arrange(geometry, race, {}), self.spots(race), heat)
        script.act(events, race, previous)
        self.actors = {*self._ends, *script.poses}
        for racer in script.paths | script.poses:
            self.page.animate(f".figure[data-racer={racer}]", script.paths.get(racer, []), seconds)
            self.page.animate(f".figure[data-racer={racer}] .body", script.poses.get(racer, []), seconds)
        for name, frames in script.sprites if seconds > SHORTEST_GAG / 2 else ():
            self._let_fly(
                name, cards[name].figure if name in cards else art_path(name), frames, max(seconds, SHORTEST_GAG)
            )
        led, leads = leader(race), leader(race, self._ends)
        for racer, mood in moods(events, led, leads).items() if seconds > SHORTEST_GAG else ():
            if (spot := script.after.get(racer)) and not race.pieces[racer].tripped:
                self.page.animate(f".figure[data-racer={racer}] .body .art", motion.POSES[mood], MOOD_SECONDS, seconds)
                prop, frames = hover(MOOD_PROPS[mood], chest(spot), spot.size)
                self._let_fly(prop, art_path(prop), frames, MOOD_SECONDS, seconds)
        if leads not in ("", led):
            self.cheer(0.9)

    def throw(self, race: RaceView, racer: str, face: int, seconds: float, way: complex | None) -> None:
        """The die comes to rest beside the roller. It comes that `way` across the board, or else drops."""
        geometry, spot = self.geometry(race.track), self.spots(race)[racer]
        middle, roller = complex(geometry.width, geometry.height) / 2, self.shot.seen(chest(spot))
        rest = roller + 1.5 * spot.size * self.shot.zoom * (middle - roller + 1j) / abs(middle - roller + 1j)
        start = rest - (way * 0.6 * geometry.height if way else 0.5j * spot.size)
        share = seconds / (seconds + DIE_LINGERS)
        keys = (
            (0, start, 1.5, 1),
            (0.8 * share, rest, 1, 1),
            (share, rest, 1.15, 1),
            (0.9, rest, 1, 1),
            (1, rest, 0.6, 0),
        )
        frames: Frames = [
            {
                "offset": at,
                "opacity": seen,
                "transform": f"translate({to.real:.0f}px, {to.imag:.0f}px) scale({size})",
                "easing": "ease-out",
            }
            for at, to, size, seen in keys
        ]
        self.face = face
        self.page.animate(".thrown", frames, seconds + DIE_LINGERS)
        self.page.animate(".thrown .cube", TUMBLE, 0.85 * seconds)

    def _let_fly(self, name: str, address: str, frames: Frames, seconds: float, delay: float = 0) -> None:
        self.thrown[name] += 1
        self.sprites.pop(sprite := f"sprite-{name}-{self.thrown[name] % MOST_SPRITES}", None)
        self.sprites[sprite] = address
        self.page.animate(f"#{sprite}", frames, seconds, delay)

    def rest(self) -> None:
        self.acting = ()

    def settle(self) -> None:
        """Brings every animation to its end."""
        self.page.animate(".board", None)

    def cheer(self, seconds: float) -> None:
        for index in range(len(CROWDS)):
            self.page.animate(f".fans > :nth-child({index + 1})", JUMP, seconds, 0.07 * index)

    def view(
        self,
        cards: Cards,
        race: RaceView,
        *over: Child,
        setup: Setup | None = None,
        marks: Marks = Marks(),  # noqa: B008
        dim: bool = False,
        named: bool = False,
    ) -> Element:
        """Given the `setup`, the viewer's figures carry a flag, and all their players' names if they are `named`."""
        geometry, spots = self.geometry(race.track), self.spots(race)
        you = names.you(setup) if setup else None
        drawn = (
            lazy(course, race.track, geometry),
            h(".shadow", data_down=dim),
            tape(geometry, any(piece.at >= FINISH for piece in race.pieces.values())),
            stands(geometry, race),
            bool(marks.ghosts) and ghosts(cards, geometry, marks.ghosts),
            h(".crowd", *self._figures(cards, race, spots, you, marks.pickable)),
            named and setup and self._names(setup, race, spots),
            h(".marks", *(_marker(geometry, marker) for marker in marks.markers)),
            lazy(_gags, tuple(self.sprites.items())),
        )
        return h(
            ".board",
            h(".world", *(drawn if all(self.size) else ()), style={"transform": self.shot.transform}),
            self.shot.zoom > 1 and ribbon(race, you),
            bool(self.face) and h(".thrown", die(self.face)),
            *over,
            role="img",
            aria_label=summary(cards, race),
            style={"--figure": f"{geometry.figure:.0f}px"},
            data_action="board",
            data_point=True,
            data_size="resize",
            key=id(self),  # only a new node is measured, and a new board has no size yet
            data_scene=geometry.place,
            data_flick=marks.throws and "flick",
        )

    def bubble(self, cards: Cards, race: RaceView, text: str, heat: float) -> Element | None:
        """Says it by the racer who causes the beat being acted, clear of the gag."""
        geometry, used = self.geometry(race.track), uses(cards, self.acting, race)
        spots = arrange(geometry, race, {})
        racers = (used[0].holder, used[0].other) if used else [event.racer for event in self.acting[:1]]
        if not (racers and set(racers) <= spots.keys()):
            return None
        spot = spots[racers[0]]
        near = [spots[racer].y for racer in racers if abs(spots[racer].y - spot.y) < 2.6 * spot.size]
        below = max(near) < geometry.height - max(30, 0.45 * spot.size)
        at = self.shot.seen(complex(spot.x, max(near) + 0.12 * spot.size if below else min(near) - 1.8 * spot.size))
        left, top = min(max(at.real, 0), geometry.width), min(max(at.imag, 40), geometry.height - 30 * below)
        # Slid by the same share of its own width as of the board's, it stays inside without being measured.
        slide = f"{-100 * left / geometry.width:.0f}% {0 if below else -100}%"
        style = px(left=left, top=top) | {"translate": slide, "--heat": f"{heat:.2f}"}
        return h(".bubble", bool(used) and art(f"gag-{used[0].gag.prop}"), text, style=style)

    def _figures(
        self, cards: Cards, race: RaceView, spots: Mapping[str, Spot], you: int | None, pickable: Mapping[str, str]
    ) -> list[Element]:
        geometry, ahead = self.geometry(race.track), leader(race)
        crowded = {racer for here in crowds(race, self._ends).values() if len(here) > 1 for racer in here}
        falls = {event.racer: event.kind == "trip" for event in self.acting if event.kind in ("trip", "stand")}
        return [
            figure(
                cards,
                racer,
                piece,
                spots.get(racer) or geometry.spots(piece.at, 1)[0],
                piece.player == you,
                data_action="pick" if racer in pickable else "figure",
                data_value=pickable.get(racer, racer),
                data_tripped=falls.get(racer, piece.tripped),
                data_active=racer == race.active,
                data_acting=racer in self.actors,
                data_leads=racer == ahead,
                data_crowded=racer in crowded,
                data_leftward=geometry.heading(piece.at) < 0,
            )
            for racer, piece in race.pieces.items()
        ]

    def _names(self, setup: Setup, race: RaceView, spots: Mapping[str, Spot]) -> Element:
        labels = {racer: names.player(setup, race.pieces[racer].player) for racer in spots}
        tags = (
            h(f"bdi.seat-{race.pieces[racer].player}", labels[racer], style=px(left=at.real, top=at.imag), key=racer)
            for racer, at in place_names(labels, spots, self.geometry(race.track)).items()
            if racer not in self._ends
        )
        return h(".labels", *tags)


def _marker(geometry: Geometry, marker: Marker) -> Element:
    (space, label, value), box = marker, geometry.box(marker.space)
    style = px(left=box.x, top=box.y, width=max(44, box.width + 8), height=max(44, box.height + 8))
    return h(
        ".marker",
        h(
            "span",
            label,
            style={
                "translate": f"{-100 * box.x / geometry.width:.0f}%",
                "left": f"{100 * box.x / geometry.width:.0f}%",
            },
        ),
        style=style,
        data_action=value and "pick",
        data_value=value,
        data_space=space,
    )


def _gags(sprites: tuple[tuple[str, str], ...]) -> Element:
    return h(".gags", *(image(address, id=name) for name, address in sprites))
