"""Dialogs that explain a racer or a rule."""

from ui.app.parts import standing
from ui.app.parts.widgets import portrait
from ui.app.shell import dialogs
from ui.app.shell.dom import Child, Node, button, fill, h
from ui.app.words import printing
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import tr
from ui.app.words.rulebook import RULES


def power_text(racer: str) -> Node:
    """A card's text, in which a tap on a card word sends "rule". It holds buttons, so it can't stand inside one."""
    runs = CARDS[racer].words
    return h("p.power", *(button(".card-word", "rule", run, value=rule) if rule else run for run, rule in runs))


def show_card(racer: str, power: str = "") -> None:
    """`power` is the one it holds now, if that is another's."""
    power = power or racer
    card, held = CARDS[racer], CARDS[power]
    controls, actions = standing.for_power(power)
    meaning = h(".card-word-meaning", role="status")
    dialogs.show(
        card.name,
        h(".card-large", portrait(racer), h("div", power_text(racer), h("p.quip", card.quip))),
        power != racer
        and h(
            ".card-large",
            portrait(power),
            h("div", h("h3", tr("With the power of {racer}", racer=held.name)), power_text(power)),
        ),
        meaning,
        h("ul.notes", *(h("li", note) for note in held.notes)),
        *controls,
        button("", "detour", tr("More in the racer guide"), value=f"guide={power}/{printing.in_use}"),
        actions={**actions, "rule": lambda key: fill(meaning, h("h3", RULES[key].title), *rule_text(key))},
    )


def rule_text(key: str) -> list[Child]:
    return [h("p", RULES[key].text), RULES[key].house and h("p.tag", tr("Includes a House ruling"))]


def show_rule(key: str) -> None:
    """`key` is a beat's `rule`."""
    if key in CARDS:
        show_card(key)
    else:
        dialogs.show(RULES[key].title, *rule_text(key))
