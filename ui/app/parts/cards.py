"""Dialogs that explain a racer or a rule."""

from ui.app.parts.widgets import portrait, segments
from ui.app.saves.settings import ASK, STANDING
from ui.app.shell.app import App
from ui.app.shell.dom import button, h
from ui.app.words import page as say
from ui.app.words.cards import CARDS
from ui.app.words.rulebook import RULES


def show_card(app: App, racer: str, power: str = "") -> None:
    """`power` is the one it holds now, if that is another's."""
    power = power or racer
    card, held = CARDS[racer], CARDS[power]
    answers = {answer: say.STANDING_ANSWERS[answer] for answer in STANDING.get(power, ())}
    app.dialog(
        card.name,
        h(".card-large", portrait(racer), h("div", h("p.power", card.text), h("p.quip", card.quip))),
        power != racer
        and h(
            ".card-large",
            portrait(power),
            h("div", h("h3", say.sentence(say.has_power(power))[:-1]), h("p.power", held.text)),
        ),
        h("ul.notes", *(h("li", note) for note in held.notes)),
        bool(answers) and segments("standing", say.STANDING, answers, app.settings.standing.get(power, ASK)),
        button("", "detour", say.IN_THE_GUIDE, value=f"guide={power}"),
        actions={"standing": lambda answer: set_standing(app, power, answer)},
    )


def set_standing(app: App, power: str, answer: str) -> None:
    answers = app.settings.standing | {power: answer}
    app.settings.change(standing={key: value for key, value in answers.items() if value != ASK})
    app.settings_changed()


def show_rule(app: App, key: str) -> None:
    """`key` is a beat's `rule`."""
    if key in CARDS:
        show_card(app, key)
    else:
        rule = RULES[key]
        app.dialog(rule.title, h("p", rule.text), rule.house and h("p.tag", say.HOUSE))
