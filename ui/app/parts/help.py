"""How to play."""

from ui.app.shell import dialogs
from ui.app.shell.dom import art, h
from ui.app.words import page as say
from ui.app.words.catalogue import tr
from ui.app.words.rulebook import RULES

SPACES = {"star": "prop-star", "footprints": "prop-footprints", "arrow": "prop-arrow"}


def show_help() -> None:
    steps = (h("li", art(picture), h("div", h("h3", title), h("p", text))) for picture, title, text in say.HOW_TO_PLAY)
    spaces = (h("li", art(picture), h("p", RULES[key].text)) for key, picture in SPACES.items())
    rules = (
        h("section", h("h3", rule.title), h("p", rule.text), rule.house and h("p.tag", tr("Includes a House ruling")))
        for key, rule in RULES.items()
        if key not in SPACES
    )
    dialogs.show(
        tr("How to play"),
        h("ol.steps", *steps),
        h("details", h("summary", tr("On the Wild Wilds")), h("ul.steps", *spaces)),
        h(
            "details",
            h("summary", tr("Keyboard and touch")),
            h(
                "p",
                tr(
                    "Tab moves between controls, and Enter or Space presses one. The focus goes to Roll whenever "
                    "it is your turn. Tap a figure or a player to read its power, and tap the board to skip a "
                    "turn’s show."
                ),
            ),
        ),
        h("details", h("summary", tr("The rules in more detail")), *rules),
        h(
            "p.small",
            tr(
                "An unofficial fan implementation. Magical Athlete was designed by Takashi Ishida, and this "
                "edition by Richard Garfield. It is published by CMYK."
            ),
        ),
        h("a.button.tool", tr("Licences of this site’s code and type"), href="licenses.txt", target="_blank"),
    )
