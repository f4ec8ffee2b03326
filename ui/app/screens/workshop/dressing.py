"""Choosing a figure's parts, its gag and its sound."""

from collections.abc import Callable
from random import Random

from engine.inventions import Invention
from ui.app.html import Child, Element, aria, art, button, h, icon, image, lazy
from ui.app.page.page import Page
from ui.app.parts.race.board.gags import GAGS
from ui.app.parts.race.sound import CUES
from ui.app.words.catalogue import tr
from ui.app.words.invented.figure import COUNTS, Looks, address
from ui.app.words.invented.labels import LOOKS

HOP = [{"transform": "none"}, {"transform": "translateY(-10%) rotate(-5deg) scale(1.05)"}, {"transform": "none"}]


class Dressing:
    def __init__(self, page: Page, racer: Callable[[], Invention], change: Callable[[Invention], None]) -> None:
        self.page, self.racer, self.change = page, racer, change
        self.drawer = "body"

    def on_drawer(self, drawer: str) -> None:
        self.drawer = drawer

    def on_wear(self, choice: str) -> None:
        self._dress(looks := Looks.of(self.racer())._replace(**{self.drawer: int(choice)}))
        if self.drawer in ("gag", "sound"):
            self.page.play(CUES[looks.sound_name])

    def on_shuffle(self) -> None:
        self._dress(Looks.random(Random()))

    def _dress(self, looks: Looks) -> None:
        self.change(self.racer().with_looks(looks))
        self.page.animate(".model .art", HOP, 0.3)

    def view(self) -> Element:
        drawers = (
            button(".tool", "drawer", label, value=drawer, aria_pressed=aria(drawer == self.drawer))
            for drawer, label in LOOKS.items()
        )
        return h(
            "section.panel.form.dressing",
            h(".titled", h("h2", tr("Looks")), button(".tool", "shuffle", icon("swap"), tr("Mix it up"))),
            h(".drawers", *drawers),
            lazy(_drawer, Looks.of(self.racer()), self.drawer, LOOKS[self.drawer]),
        )


def _drawer(looks: Looks, drawer: str, label: str) -> Element:
    def picture(worn: Looks) -> Child:
        if drawer == "sound":
            return h("span", icon("sound"), str(worn.sound + 1))
        return art(f"gag-{GAGS[worn.gag_name].prop}") if drawer == "gag" else image(address(worn))

    choices = (
        button(
            "",
            "wear",
            picture(worn := looks._replace(**{drawer: choice})),
            value=choice,
            aria_pressed=aria(worn == looks),
            aria_label=tr("{part} {number}", part=label, number=choice + 1),
        )
        for choice in range(getattr(COUNTS, drawer))
    )
    return h(".choices.wardrobe", *choices, role="group", aria_label=label)
