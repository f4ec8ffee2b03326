"""Dialogs that explain a racer or a rule."""

from ui.app.parts.widgets import portrait, segments
from ui.app.saves.settings import ASK
from ui.app.shell import device, dialogs, screen
from ui.app.shell.dom import button, h
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import Phrases, phrase, tr
from ui.app.words.rulebook import RULES

STANDING_ANSWERS = Phrases({"ask": phrase("Ask"), "always": phrase("Always"), "never": phrase("Never")})


def show_card(racer: str, power: str = "") -> None:
    """`power` is the one it holds now, if that is another's."""
    power = power or racer
    card, held = CARDS[racer], CARDS[power]
    answers = {answer: STANDING_ANSWERS[answer] for answer in held.standing}
    dialogs.show(
        card.name,
        h(".card-large", portrait(racer), h("div", h("p.power", card.text), h("p.quip", card.quip))),
        power != racer
        and h(
            ".card-large",
            portrait(power),
            h("div", h("h3", tr("With the power of {racer}", racer=held.name)), h("p.power", held.text)),
        ),
        h("ul.notes", *(h("li", note) for note in held.notes)),
        bool(answers)
        and segments(
            "standing", tr("When this power offers me a choice"), answers, device.settings.standing.get(power, ASK)
        ),
        button("", "detour", tr("More in the racer guide"), value=f"guide={power}"),
        actions={"standing": lambda answer: set_standing(power, answer)},
    )


def set_standing(power: str, answer: str) -> None:
    answers = device.settings.standing | {power: answer}
    device.settings.change(standing={key: value for key, value in answers.items() if value != ASK})
    screen.tell("settings")


def show_rule(key: str) -> None:
    """`key` is a beat's `rule`."""
    if key in CARDS:
        show_card(key)
    else:
        rule = RULES[key]
        dialogs.show(rule.title, h("p", rule.text), rule.house and h("p.tag", tr("Includes a House ruling")))
