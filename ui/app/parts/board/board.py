"""The board is told what to show, and keeps its nodes. Figures move by transform."""

from collections import defaultdict, deque
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from engine.game import Setup
from engine.game.view import RaceView
from engine.race import FINISH, START, Event, Track
from ui.app.parts.board import motion
from ui.app.parts.board.course import Course
from ui.app.parts.board.figure import Figure
from ui.app.parts.board.geometry import Geometry, Spot
from ui.app.parts.board.labels import place_names
from ui.app.parts.board.script import TRAVELS, Script, uses
from ui.app.parts.board.summary import summary
from ui.app.parts.seats import racing_name
from ui.app.shell.dom import Node, animate, art, fill, h, style
from ui.app.shell.sizes import watch_size
from ui.app.story.stats import standings
from ui.app.words import names

HUDDLE = 3  # so many figures spill over their space
MOST_SPRITES = 10  # of one drawing
SHORTEST_GAG = 0.3  # seconds. In a much quicker beat, props would only hide the racers.


class Marker(NamedTuple):
    """Where an option lands. With a `value`, a tap on it sends the action "pick"."""

    space: int
    label: str
    value: str | None = None


def leader(race: RaceView) -> str:
    """Nobody, while the lead is shared."""
    first = [racer for racer, rank in standings(race).items() if rank == 1]
    return first[0] if len(first) == 1 else ""


class Board:
    """A tap sends "board"; on a figure, "figure" with the racer. Call `close` when done with it.

    `on_fit` is called whenever the spaces have moved, with the board's size or with its track.
    """

    def __init__(self, on_fit: Callable[[], None] = lambda: None) -> None:
        self.course, self.on_fit = Course(), on_fit
        self.crowd, self.marks, self.gags = h(".crowd"), h(".marks"), h(".gags")
        self.stands, self.labels, self.bubble = h(".stands"), h(".labels"), h(".bubble", hidden=True)
        layers = (*self.course.nodes, self.stands, self.crowd, self.labels, self.marks, self.gags, self.bubble)
        self.node = h(".board", *layers, role="img", data_action="board")
        self.geometry = Geometry(800, 480)
        self.race: RaceView | None = None
        self.figures: dict[str, Figure] = {}
        self.spots: dict[str, Spot] = {}
        self.markers: Sequence[Marker] = ()
        self._size = (0, 0)
        self._drawn: object = None
        self._cast: object = None
        self._huddles: dict[int, list[Spot]] = {}
        self._sprites: dict[str, deque[Node]] = defaultdict(deque)
        self._named = False
        self.close = watch_size(self.node, self._fit)

    def show(self, race: RaceView, setup: Setup | None = None) -> None:
        """Given the `setup`, figures carry their names, and the viewer's a flag."""
        you = setup and names.you(setup)
        cast = [
            (racer, piece.player, piece.player == you, racing_name(setup, racer, piece.player) if setup else "")
            for racer, piece in race.pieces.items()
        ]
        if cast != self._cast:
            self._cast, self.spots, self.figures = cast, {}, {part[0]: Figure(*part) for part in cast}
            fill(self.crowd, *(figure.node for figure in self.figures.values()))
            fill(self.labels, *(figure.label for figure in self.figures.values()))
        self.race, self.bubble.hidden = race, True
        self._draw(race)

    def play(self, events: Sequence[Event], seconds: float, previous: Sequence[Event] = (), heat: float = 0) -> None:
        """Acts a beat out. `show` must follow, with the race as the beat leaves it."""
        race, before = self.race, dict(self.spots)
        if race is None or events[0].racer not in self.figures:
            return
        ends = {event.racer: event.end for event in events if event.kind in TRAVELS}
        self._arrange(race, ends)
        script = Script(self.geometry, before, self.spots, heat)
        script.act(events, race, previous)
        for racer, figure in self.figures.items():
            figure.set(acting=racer in ends or racer in script.poses)
            if racer in ends and self._named:
                figure.put_name(None)
        for event in events:
            if event.kind in ("trip", "stand"):
                self.figures[event.racer].set(tripped=event.kind == "trip")
        for racer in script.paths | script.poses:
            self.figures[racer].act(script.paths.get(racer), script.poses.get(racer), seconds)
        for name, frames in script.sprites if seconds > SHORTEST_GAG / 2 else ():
            animate(self._sprite(name), frames, max(seconds, SHORTEST_GAG))

    def call_out(self, text: str, events: Sequence[Event], heat: float = 0) -> None:
        """Says it by the racer who causes the beat, clear of the gag. It stays until the next `show`."""
        used = uses(events, self.race) if self.race else []
        racers = (used[0].holder, used[0].other) if used else (events[0].racer,)
        if not set(racers) <= self.spots.keys():
            return
        geometry, spot = self.geometry, self.spots[racers[0]]
        near = [self.spots[racer].y for racer in racers if abs(self.spots[racer].y - spot.y) < 2.6 * spot.size]
        below = max(near) < geometry.height - max(30, 0.45 * spot.size)
        top = max(near) + 0.12 * spot.size if below else max(40, min(near) - 1.8 * spot.size)
        # Slid by the same share of its own width as of the board's, it stays inside without being measured.
        slide = f"{-100 * spot.x / geometry.width:.0f}% {0 if below else -100}%"
        fill(self.bubble, bool(used) and art(f"gag-{used[0].gag.prop}"), text)
        style(self.bubble, left=f"{spot.x:.0f}px", top=f"{top:.0f}px", translate=slide, var_heat=f"{heat:.2f}")
        self.bubble.hidden = False
        animate(self.bubble, motion.POP, 0.16)

    def settle(self) -> None:
        """Ends whatever is being acted out."""
        for animation in self.node.getAnimations(subtree=True):
            if not hasattr(animation, "animationName"):
                animation.finish()

    def mark(self, markers: Sequence[Marker], pickable: Mapping[str, str]) -> None:
        """`pickable` gives the value that a tap on each of these racers sends with "pick"."""
        self.markers = markers
        self._draw_markers()
        for racer, figure in self.figures.items():
            figure.set(action="pick" if racer in pickable else "figure", value=pickable.get(racer, racer))

    def space_at(self, client_x: float, client_y: float) -> int:
        """The space nearest to a point of the window."""
        frame = self.node.getBoundingClientRect()
        return self.geometry.space_at(client_x - frame.left, client_y - frame.top)

    def _sprite(self, name: str) -> Node:
        """Nodes are used again, since a browser parses a drawing anew once none shows it."""
        pool = self._sprites[name]
        pool.append(pool.popleft() if len(pool) == MOST_SPRITES else art(name))
        self.gags.append(pool[-1])
        return pool[-1]

    def _draw(self, race: RaceView) -> None:
        changed = self._draw_course(race.track)
        self._arrange(race, {})
        ahead = leader(race)
        for racer, piece in race.pieces.items():
            leftward = self.geometry.heading(piece.at) < 0
            figure = self.figures[racer]
            changed |= figure.show(piece, active=racer == race.active, leads=racer == ahead, leftward=leftward)
        if changed:
            self.course.break_tape(any(piece.at >= FINISH for piece in race.pieces.values()))
            self.node.setAttribute("aria-label", summary(race))
        if self._named:
            racing = {racer: self.figures[racer].name for racer, piece in race.pieces.items() if not piece.eliminated}
            places = place_names(racing, self.spots, self.geometry)
            for racer, figure in self.figures.items():
                figure.put_name(places.get(racer))

    def _arrange(self, race: RaceView, ends: Mapping[str, int]) -> None:
        spaces = {racer: ends.get(racer, piece.at) for racer, piece in race.pieces.items() if not piece.eliminated}
        huddles = {}
        for space in set(spaces.values()):
            here = [racer for racer in spaces if spaces[racer] == space]
            spots = self.geometry.spots(space, len(here))
            if len(here) >= HUDDLE:
                huddles[space] = spots
            for racer, spot in zip(here, spots, strict=True):
                if spot != self.spots.get(racer):
                    self.spots[racer] = spot
                    self.figures[racer].put(spot, len(here) > 1)
        if not ends and huddles != self._huddles:
            self._huddles = huddles
            fill(self.stands, *(_stand(space, spots) for space, spots in huddles.items()))

    def _draw_course(self, track_id: str) -> bool:
        if (track_id, self._size) == self._drawn:
            return False
        self._drawn, place = (track_id, self._size), "meadow" if track_id == "mild" else "wilds"
        self.node.setAttribute("data-scene", place)
        if all(self._size):
            self.geometry = Geometry(*self._size, place)
            style(self.node, var_figure=f"{self.geometry.figure:.0f}px")
            self.course.draw(Track.of(track_id), self.geometry)
            self._draw_markers()
            self.on_fit()
        return True

    def _draw_markers(self) -> None:
        nodes = []
        for space, label, value in self.markers:
            box, action = self.geometry.box(space), None if value is None else "pick"
            node = h(".marker", h("span", label), data_action=action, data_value=value, data_space=space)
            size = {"width": f"{max(44, box.width + 8):.0f}px", "height": f"{max(44, box.height + 8):.0f}px"}
            nodes.append(style(node, left=f"{box.x:.0f}px", top=f"{box.y:.0f}px", **size))
        fill(self.marks, *nodes)

    def _fit(self, width: int, height: int) -> None:
        if width and height and (width, height) != self._size:
            self._size, self._named = (width, height), self.labels.offsetWidth > 0  # the style sheet decides
            self.settle()
            if self.race:
                self._draw(self.race)


def _stand(space: int, spots: Sequence[Spot]) -> Node:
    """A plain ground for a crowd, which says what space it is on."""
    size, front = spots[0].size, spots[-1].y
    left, right = min(spot.x for spot in spots) - 0.56 * size, max(spot.x for spot in spots) + 0.56 * size
    top = spots[0].y - 0.8 * size
    box = {"left": left, "top": top, "width": right - left, "height": front + 0.14 * size - top}
    node = h(".stand", space != START and h("b", str(space)))
    return style(node, **{name: f"{value:.0f}px" for name, value in box.items()})
