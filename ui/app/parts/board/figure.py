"""A racer on the board."""

from engine.game.view import Piece
from ui.app.parts.board import motion
from ui.app.parts.board.geometry import Spot
from ui.app.parts.seats import emblem
from ui.app.shell.dom import art, fill, h, set_attribute, style
from ui.app.words import names
from ui.app.words.catalogue import tr


class Figure:
    """The viewer's own carries a flag. `label` is shown only on a big screen."""

    def __init__(self, racer: str, seat: int, mine: bool, label: str) -> None:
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
            bool(label) and h("bdi.label", label),
            data_racer=racer,
            data_action="figure",
            data_value=racer,
            title=names.racer(racer),
        )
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

    def put(self, spot: Spot) -> None:
        scale = f"{spot.size / motion.FIGURE:.3f}"
        style(self.node, transform=motion.standing(spot), z_index=round(spot.y), var_scale=scale)
