"""The real board, with a button over each space that can hold a sign. Tab reaches one, and arrow keys the rest."""

from collections.abc import Callable

from engine.game.view import RaceView
from engine.race.track import SPACES
from ui.app.html import Element, button, h
from ui.app.page.page import Page
from ui.app.parts.race.board.board import Board
from ui.app.parts.race.board.shapes import px
from ui.app.screens.tracks import signs
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr

STEPS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -5, "ArrowDown": 5}


class Spaces:
    def __init__(self, page: Page, track: Callable[[], str], pressed: Callable[[int], None]) -> None:
        self.page, self.track, self.pressed, self.here = page, track, pressed, SPACES[0]
        self.board = Board(page, stands_alone=True)
        self.parts = (self.board,)

    def on_space(self, space: int | str) -> None:
        if int(space) in SPACES:
            self.here = int(space)
            self.pressed(self.here)
            self.page.announce(signs.describe(self.here, signs.signs_of(self.track()).get(self.here, "")))

    def on_board(self, across: float, down: float) -> None:
        self.on_space(self.board.space_at(self.track(), across, down))

    def on_step(self, space: str, key: str) -> None:
        self.here = min(max(int(space) + STEPS[key], SPACES[0]), SPACES[-1])
        self.page.focus(f".spaces [data-value='{self.here}']")

    def view(self) -> Element:
        track = signs.named(self.track(), "")
        geometry, placed = self.board.geometry(track), signs.signs_of(track)

        def over(space: int) -> Element:
            box, label = geometry.box(space), signs.describe(space, placed.get(space, ""))
            style, keys = px(left=box.x, top=box.y, width=box.width, height=box.height), -(space != self.here)
            return button(
                ".tool", "space", value=space, style=style, aria_label=label, tabindex=keys, data_arrows="step"
            )

        label = tr("The spaces. Arrow keys move between them.")
        buttons = all(self.board.size) and h(".spaces", *map(over, SPACES), role="group", aria_label=label)
        return h(".field", self.board.view(Cards.printed(), RaceView(track, [])), buttons)
