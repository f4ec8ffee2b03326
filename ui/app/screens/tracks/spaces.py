"""The real board, with a button over each space that can hold a sign. Tab reaches one, and arrow keys the rest."""

from collections.abc import Callable

from engine.game.view import RaceView
from engine.race.track import SPACES
from ui.app.parts.board.board import Board
from ui.app.screens.tracks import signs
from ui.app.shell import dialogs
from ui.app.shell.actions import Actions, current_event
from ui.app.shell.dom import button, h, style
from ui.app.words.catalogue import tr

STEPS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -5, "ArrowDown": 5}


class Spaces:
    """Put `node` on a screen, add `actions` to its own, and close `board` when it is hidden."""

    def __init__(self, pressed: Callable[[int], None]) -> None:
        self.pressed, self.here = pressed, SPACES[0]
        self.buttons = {
            space: button(".tool", "space", value=space, tabindex=-(space != self.here), data_arrows="step")
            for space in SPACES
        }
        self.board = Board(on_fit=self._fit)
        label = tr("The spaces. Arrow keys move between them.")
        self.node = h(".field", self.board.node, h(".spaces", *self.buttons.values(), role="group", aria_label=label))
        self.actions: Actions = {
            "space": lambda space: self._press(int(space)),
            "board": lambda _: self._press(self.board.space_at(current_event().clientX, current_event().clientY)),
            "step": self._step,
        }

    def show(self, track: str) -> None:
        self.board.show(RaceView(signs.named(track, ""), []))
        standing = signs.signs_of(track)
        for space, node in self.buttons.items():
            node.setAttribute("aria-label", signs.describe(space, standing.get(space, "")))

    def _press(self, space: int) -> None:
        if space in SPACES:
            self._move_to(space)
            self.pressed(space)
            dialogs.announce(self.buttons[space].getAttribute("aria-label"))

    def _step(self, key: str) -> None:
        self._move_to(min(max(self.here + STEPS[key], SPACES[0]), SPACES[-1]))
        self.buttons[self.here].focus()

    def _move_to(self, space: int) -> None:
        self.buttons[self.here].tabIndex, self.buttons[space].tabIndex = -1, 0
        self.here = space

    def _fit(self) -> None:
        for space, node in self.buttons.items():
            box = self.board.geometry.box(space)
            sizes = {"left": box.x, "top": box.y, "width": box.width, "height": box.height}
            style(node, **{name: f"{pixels:.0f}px" for name, pixels in sizes.items()})
