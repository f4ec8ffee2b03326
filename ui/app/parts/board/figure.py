"""A racer on the board."""

from typing import Any

from engine.game.view import Piece
from ui.app.parts.board import motion
from ui.app.parts.board.geometry import Spot
from ui.app.parts.board.motion import Frames
from ui.app.parts.seats import emblem
from ui.app.shell.dom import art, fill, h, js_value, moves, set_attribute, style
from ui.app.words import names
from ui.app.words.catalogue import tr


class Figure:
    """The viewer's own carries a flag. Its `label` is for a big screen, in a layer over all the figures."""

    def __init__(self, racer: str, seat: int, mine: bool, name: str) -> None:
        self.name, self.label = name, h(f"bdi.seat-{seat}", name)
        self.racer, self.body, self.borrowed = racer, h(".body", art(racer)), h(".borrowed")
        self.node = h(
            f".figure.seat-{seat}",
            h(".base"),
            mine and h(".flag", h("span", tr("You"))),
            self.body,
            art("gag-dizzy", ".dizzy"),
            emblem(seat),
            self.borrowed,
            art("prop-crown", ".crown"),
            data_racer=racer,
            data_action="figure",
            data_value=racer,
            title=names.racer(racer),
        )
        self._playing: list[Any] = []
        self._shown: dict[str, object] = {"power": racer}

    def show(self, piece: Piece, **more: object) -> bool:
        """Returns whether anything changed."""
        if piece.power != self._shown["power"]:
            fill(self.borrowed, piece.power != self.racer and art(piece.power))
        state = {"power": piece.power, "at": piece.at, "tripped": piece.tripped, "out": piece.eliminated}
        return self.set(**state, place=min(piece.places, default=None), **more)

    def set(self, **state: object) -> bool:
        changed = {name: value for name, value in state.items() if value != self._shown.get(name, ...)}
        for name, value in changed.items():
            set_attribute(self.node, f"data-{name}", value)
        self._shown |= changed
        return bool(changed)

    def act(self, path: Frames | None, pose: Frames | None, seconds: float) -> None:
        """Stops what it was doing: two animations at once would have to be run by the main thread."""
        for animation in self._playing:
            animation.cancel()
        parts = ((self.node, path), (self.body, pose))
        self._playing = [node.animate(js_value(frames), 1000 * seconds) for node, frames in parts if frames and moves()]

    def put(self, spot: Spot, crowded: bool) -> None:
        style(self.node, transform=motion.standing(spot), z_index=round(spot.y))
        self.set(crowded=crowded)

    def put_name(self, middle: complex | None) -> None:
        self.label.hidden = middle is None
        if middle is not None:
            style(self.label, left=f"{middle.real:.0f}px", top=f"{middle.imag:.0f}px")
