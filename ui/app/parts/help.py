"""How to play."""

from ui.app.shell.app import App
from ui.app.shell.dom import art, h
from ui.app.words import page as say
from ui.app.words.rulebook import RULES

SPACES = {"star": "prop-star", "footprints": "prop-footprints", "arrow": "prop-arrow"}


def show_help(app: App) -> None:
    steps = (h("li", art(picture), h("div", h("h3", title), h("p", text))) for picture, title, text in say.HOW_TO_PLAY)
    spaces = (h("li", art(picture), h("p", RULES[key].text)) for key, picture in SPACES.items())
    rules = (
        h("section", h("h3", rule.title), h("p", rule.text), rule.house and h("p.tag", say.HOUSE))
        for key, rule in RULES.items()
        if key not in SPACES
    )
    app.dialog(
        say.HELP,
        h("ol.steps", *steps),
        h("details", h("summary", say.WILD_SPACES), h("ul.steps", *spaces)),
        h("details", h("summary", say.KEYS), h("p", say.KEYS_TEXT)),
        h("details", h("summary", say.ALL_RULES), *rules),
        h("p.small", say.CREDITS),
        h("a.button.tool", say.LICENCES, href="licenses.txt", target="_blank"),
    )
