"""How to play, and whose game it is."""

from ui.app.html import Child, art, h
from ui.app.words.cards import Cards
from ui.app.words.catalogue import phrase, tr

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


def how_to_play(cards: Cards) -> list[Child]:
    steps = (h("li", art(picture), h("div", h("b", tr(title)), h("p", tr(text)))) for picture, title, text in STEPS)
    spaces = (h("li", art(picture), h("p", cards.rule(key).text)) for key, picture in SPACES.items())
    return [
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
    ]


def small_print() -> list[Child]:
    return [
        h(
            "p.small",
            tr(
                "An unofficial fan implementation. Magical Athlete was designed by Takashi Ishida, and this "
                "edition by Richard Garfield. It is published by CMYK."
            ),
        ),
        h("a.button.tool", tr("Licences of this site’s code and type"), href="licenses.txt", target="_blank"),
    ]
