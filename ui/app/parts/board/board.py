"""The board is told what to show, and keeps its nodes. Figures move by transform."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.game.view import RaceView
from engine.race import FINISH, TRACKS, Event
from ui.app.parts.board import motion
from ui.app.parts.board.geometry import Geometry, Spot
from ui.app.parts.board.summary import summary
from ui.app.parts.board.track import draw_track
from ui.app.parts.seats import emblem
from ui.app.shell.dom import Node, animate, art, fill, h, set_attribute, style, svg
from ui.app.shell.sizes import watch_size
from ui.app.story.beats import actor
from ui.app.words import names


class Marker(NamedTuple):
    """Where an option lands. With a `value`, a tap on it sends the action "pick"."""

    space: int
    label: str
    value: str | None = None


class Board:
    """A tap sends "board"; on a figure, "figure" with the racer. Call `close` when done with it."""

    def __init__(self) -> None:
        self.track = svg("svg.track")
        self.crowd, self.marks, self.bubble = h(".crowd"), h(".marks"), h(".bubble", hidden=True)
        self.node = h(".board", self.track, self.crowd, self.marks, self.bubble, role="img", data_action="board")
        self.geometry = Geometry(800, 480)
        self.race: RaceView | None = None
        self.figures: dict[str, Node] = {}
        self.spots: dict[str, Spot] = {}
        self.markers: Sequence[Marker] = ()
        self._drawn: tuple[str, float, float] | None = None
        self._states: dict[str, tuple[object, ...]] = {}
        self.close = watch_size(self.node, self._fit)

    def show(self, race: RaceView) -> None:
        self.race = race
        owners = {racer: piece.player for racer, piece in race.pieces.items()}
        if owners != {racer: state[0] for racer, state in self._states.items()}:
            self.figures = {racer: _figure(racer, seat) for racer, seat in owners.items()}
            self.spots, self._states = {}, {}
            fill(self.crowd, *self.figures.values())
        self._draw_track(race.track)
        self._arrange(self._spaces(race))
        changed = False
        for racer, piece in race.pieces.items():
            place = min(piece.places, default=0)
            state = (piece.player, piece.at, piece.tripped, piece.eliminated, place, racer == race.active)
            if state != self._states.get(racer):
                self._states[racer], figure, changed = state, self.figures[racer], True
                for name, value in zip(("at", "tripped", "out", "place", "active"), state[1:], strict=True):
                    set_attribute(figure, f"data-{name}", value if value or name == "at" else None)
                figure.classList.toggle("leftward", self.geometry.heading(piece.at) < 0)
        if changed:
            self.node.setAttribute("aria-label", summary(race))
        self.bubble.hidden = True

    def play(self, events: Sequence[Event], seconds: float, shout: str) -> None:
        """Acts a beat out. `show` must follow, with the race as the beat leaves it."""
        if self.race is None or events[0].racer not in self.figures:
            return
        first, before = events[0], dict(self.spots)
        moving = {event.racer: event for event in events if event.kind in motion.TRAVELS}
        speaker = actor(first)
        if shout and speaker in before:
            self._shout(shout, before[speaker], seconds)
            animate(self.figures[speaker].querySelector(".body"), motion.FLOURISH, min(seconds, 0.45))
        if moving:
            self._arrange(self._spaces(self.race) | {racer: event.end for racer, event in moving.items()})
            for racer, spot in self.spots.items():
                if racer in moving and racer in before:
                    frames = motion.travel(moving[racer], before[racer], spot, self.geometry, seconds)
                    animate(self.figures[racer], frames, seconds)
                elif spot != before.get(racer, spot):
                    animate(self.figures[racer], motion.make_room(before[racer], spot), seconds)
        elif first.kind in ("trip", "stand"):
            set_attribute(self.figures[first.racer], "data-tripped", first.kind == "trip")
            self._states[first.racer] = self._states[first.racer][:1]
        elif first.kind == "eliminate" and {first.racer, first.by} <= before.keys():
            animate(self.figures[first.racer], motion.eaten(before[first.racer], before[first.by]), seconds)
            animate(self.figures[first.by].querySelector(".body"), motion.CHOMP, seconds)
        elif first.kind in motion.GESTURES:
            animate(self.figures[first.racer].querySelector(".body"), motion.GESTURES[first.kind], seconds)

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
            figure.setAttribute("data-action", "pick" if racer in pickable else "figure")
            figure.setAttribute("data-value", pickable.get(racer, racer))

    def space_at(self, client_x: float, client_y: float) -> int:
        """The space nearest to a point of the window."""
        frame = self.node.getBoundingClientRect()
        boxes = [self.geometry.box(space) for space in range(FINISH + 1)]
        point = complex(client_x - frame.left, client_y - frame.top)
        return boxes.index(min(boxes, key=lambda box: abs(complex(box.x, box.y) - point)))

    def _spaces(self, race: RaceView) -> dict[str, int]:
        return {racer: piece.at for racer, piece in race.pieces.items() if not piece.eliminated}

    def _arrange(self, spaces: Mapping[str, int]) -> None:
        for space in set(spaces.values()):
            here = [racer for racer in spaces if spaces[racer] == space]
            for racer, spot in zip(here, self.geometry.spots(space, len(here)), strict=True):
                if spot != self.spots.get(racer):
                    self.spots[racer] = spot
                    style(self.figures[racer], transform=motion.standing(spot), z_index=round(spot.y))

    def _draw_track(self, track: str) -> None:
        drawing = (track, self.geometry.width, self.geometry.height)
        if drawing != self._drawn:
            self._drawn = drawing
            self.node.setAttribute("data-track", track)
            self.track.setAttribute("viewBox", f"0 0 {drawing[1]} {drawing[2]}")
            fill(self.track, *draw_track(TRACKS[track], self.geometry))

    def _draw_markers(self) -> None:
        nodes = []
        for marker in self.markers:
            box = self.geometry.box(marker.space)
            action = None if marker.value is None else "pick"
            node = h(
                ".marker", h("span", marker.label), data_action=action, data_value=marker.value, data_space=marker.space
            )
            size = {"width": f"{box.width - 2:.0f}px", "height": f"{max(44, box.height + 4):.0f}px"}
            nodes.append(style(node, left=f"{box.x:.0f}px", top=f"{box.y:.0f}px", **size))
        fill(self.marks, *nodes)

    def _shout(self, text: str, spot: Spot, seconds: float) -> None:
        self.bubble.textContent, self.bubble.hidden = text, False
        half = self.bubble.offsetWidth / 2 + 4
        left = min(max(spot.x, half), self.geometry.width - half)
        top = spot.y - spot.size - 2
        style(self.bubble, left=f"{left:.0f}px", top=f"{top if top > 30 else spot.y + 36:.0f}px")
        animate(self.bubble, motion.POP, min(seconds, 0.2))

    def _fit(self, width: int, height: int) -> None:
        if width and height and (width, height) != (self.geometry.width, self.geometry.height):
            self.geometry = Geometry(width, height)
            self.settle()
            if self.race:
                self._states = {racer: state[:1] for racer, state in self._states.items()}
                self.show(self.race)
                self._draw_markers()


def _figure(racer: str, seat: int) -> Node:
    parts = (h(".base"), h(".body", art(racer)), emblem(seat), art("prop-crown", ".crown"))
    return h(
        f".figure.seat-{seat}",
        *parts,
        data_racer=racer,
        data_action="figure",
        data_value=racer,
        title=names.racer(racer),
    )
