"""How to play."""

from ui.app.parts.cards import rule_text
from ui.app.shell import dialogs
from ui.app.shell.dom import art, h
from ui.app.words import printing
from ui.app.words.catalogue import phrase, tr
from ui.app.words.rulebook import RULES

STEPS = (
    (
        "alchemist",
        phrase("Draft"),
        phrase("Take turns picking racers. Each has one unfair power, and runs in one race."),
    ),
    ("egg", phrase("Line up"), phrase("Before each race, secretly choose who runs. All are revealed together.")),
    ("dicemonger", phrase("Roll"), phrase("Roll the die and move. Powers go off by themselves, or ask you first.")),
    (
        "prop-trophy",
        phrase("Score"),
        phrase("The first two across the line win points, and the race ends. Most points wins the game."),
    ),
)
SPACES = {"star": "prop-star", "footprints": "prop-footprints", "arrow": "prop-arrow"}


def show_help() -> None:
    steps = (h("li", art(picture), h("div", h("h3", tr(title)), h("p", tr(text)))) for picture, title, text in STEPS)
    spaces = (h("li", art(picture), h("p", RULES[key].text)) for key, picture in SPACES.items())
    rules = (h("section", h("h3", rule.title), *rule_text(key)) for key, rule in RULES.items() if key not in SPACES)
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
        h("details", h("summary", tr("The rules in more detail ({year} printing)", year=printing.in_use)), *rules),
        h(
            "p.small",
            tr(
                "An unofficial fan implementation. Magical Athlete was designed by Takashi Ishida, and this "
                "edition by Richard Garfield. It is published by CMYK."
            ),
        ),
        h("a.button.tool", tr("Licences of this site’s code and type"), href="licenses.txt", target="_blank"),
    )
