"""A power as a sentence with parts to tap, and the dialog that offers what fits in each."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from engine.inventions import Invention, Rule
from engine.inventions.rules import FACTS, MAX_EFFECTS, MAX_RULES, numbers
from engine.race.powers.rolls import FACES
from engine.workshop import editing
from engine.workshop.editing import Slot
from engine.workshop.staging import stage
from ui.app.html import Child, Element, aria, art, button, h, icon
from ui.app.page.page import Page
from ui.app.parts.race.board.die import die_face
from ui.app.parts.widgets import switch
from ui.app.words.catalogue import joined, tr, tr_as
from ui.app.words.invented import labels, text
from ui.app.words.invented.card import idle_parts
from ui.app.words.racers.card import unmarked

PUNCTUATION = " ,.，。"  # between blocks it would only dangle
SECOND_RULE = editing.mended(editing.BLANK._replace(when="roll"))


@lru_cache(64)
def fires(rules: tuple[Rule, ...], index: int, printing: str) -> bool:
    return stage(Invention("my-trial", "", rules), index, printing) is not None


class Sentence:
    def __init__(self, page: Page, racer: Callable[[], Invention], change: Callable[[Invention], None]) -> None:
        self.page, self.racer, self.change = page, racer, change
        self.rule, self.part = 0, ""  # what the dialog is about

    def on_part(self, which: str) -> None:
        rule, self.part = which.split()
        self.rule = int(rule)
        titles = {"when": tr("When does it happen?"), "if": tr("Only if…"), "limit": tr("Any limits?")}
        self.page.open(titles.get(self.part) or tr("What happens?"), self._dialog)

    def on_put(self, which: str) -> None:
        part, choice = which.split(" ")
        slot, racer = self._slot(part), self.racer()
        self.change(editing.put(racer, slot, next((c for c in editing.choices(racer, slot) if str(c) == choice), None)))

    def on_limit(self, part: str, on: bool) -> None:
        self.change(editing.put(self.racer(), self._slot(part), on))

    def on_add_effect(self, rule: str) -> None:
        self.change(editing.add_effect(self.racer(), int(rule)))
        self.on_part(f"{rule} {len(self.racer().rules[int(rule)].do) - 1}")

    def on_drop_effect(self) -> None:
        self.page.close_dialog()
        self.change(editing.drop_effect(self.racer(), self.rule, int(self.part)))
        self.page.focus(".clause")

    def on_add_rule(self) -> None:
        self.change(editing.add_rule(self.racer(), SECOND_RULE))
        self.page.focus("#rule-1 .clause")

    def on_drop_rule(self, rule: str) -> None:
        self.change(editing.drop_rule(self.racer(), int(rule)))
        self.page.focus(".clause")

    def view(self, printing: str) -> list[Child]:
        rules = self.racer().rules
        more = len(rules) < MAX_RULES and button(".tool", "add-rule", icon("plus"), tr("Add a second rule"))
        idle = h("p.fault", joined(*map(tr, idle_parts(rules))), role="status")
        return [*(self._rule(rules, index, printing) for index in range(len(rules))), idle, more]

    def _rule(self, rules: tuple[Rule, ...], index: int, printing: str) -> Element:
        rule, clauses = rules[index], text.clauses(rules[index])
        said = {clause.part for clause in clauses}

        def block(words: str, part: str) -> Child:
            if not part:
                return words.strip(PUNCTUATION) and h("span", words.strip(PUNCTUATION))
            kind = "deed" if part.isdigit() else part
            return button(f".clause.{kind}", "part", unmarked(words), value=f"{index} {part}", aria_haspopup="dialog")

        def extra(part: str, label: str) -> Child:
            return part not in said and button(".spare", "part", icon("plus"), label, value=f"{index} {part}")

        never = tr("This rule never went off when we tried it. One of its parts may rule out another.")
        return h(
            ".invented-rule",
            h(".clauses", "when" not in said and block(_when(rule), "when"), *(block(*clause) for clause in clauses)),
            h("p.fault", "" if fires(rules, index, printing) else never, role="status"),
            h(
                ".clauses",
                rule.takes_facts and extra("if", tr("Only if…")),
                len(rule.do) < MAX_EFFECTS
                and button(".spare", "add-effect", icon("plus"), tr("And then…"), value=index),
                rule.takes_may and extra("limit", tr("Limits")),
                len(rules) > 1 and button(".spare", "drop-rule", icon("close"), tr("Remove this rule"), value=index),
            ),
            id=f"rule-{index}",
            role="group",
            aria_label=tr("Rule {number}", number=index + 1),
        )

    def _slot(self, part: str) -> Slot:
        return Slot(self.rule, part, int(self.part) if self.part.isdigit() else 0)

    def _dialog(self) -> list[Child]:
        racer = self.racer()
        rule, rows = racer.rules[self.rule], list[Child]()
        faces = rule.takes_faces and self._row("faces", tr("On which rolls?"), die_face, FACES)
        if self.part == "when":
            whens = self._row("when", "", lambda when: _when(editing.mended(rule._replace(when=when))))
            rows = [whens, faces]
        elif self.part == "if":
            rows = [self._row("facts", tr("Where am I? Choose up to two."), labels.FACTS.get, FACTS), faces]
        elif self.part == "limit":
            rows = [switch("limit", tr("Ask me first"), rule.may, which="may")]
            rows += [switch("limit", tr("Only once a race"), rule.once, which="once")]
        else:
            rows = [
                self._row("who", tr("To whom?"), labels.WHOS.get),
                self._row("what", tr("What?"), _what),
                *self._amounts(rule.do[int(self.part)].what),
                self._row(
                    "each",
                    tr("Multiply it by the number of…"),
                    lambda each: labels.WHOS.get(each, tr("Don’t multiply")),
                ),
            ]
        drop = self.part.isdigit() and len(rule.do) > 1 and button("", "drop-effect", tr("Remove"))
        reading = h("p.so-far", unmarked(text.sentence(rule)), role="status", tabindex=0)
        return [reading, *rows, h(".row.done", drop, button(".primary", "close", tr_as("closes a dialog", "Done")))]

    def _amounts(self, what: str) -> list[Child]:
        sides = zip(labels.AMOUNTS.get(what, ()), (1, -1), strict=False)
        offered = ((legend, sorted((n for n in numbers(what) if n * sign > 0), key=abs)) for legend, sign in sides)
        return [self._row("n", tr(legend), lambda n: str(abs(n)), its) for legend, its in offered]

    def _row(self, part: str, legend: str, label: Callable[[Any], Child], shown: Iterable[object] = ()) -> Child:
        """It offers what fits or, given `shown`, those: any that don't fit now are dimmed."""
        racer, slot = self.racer(), self._slot(part)
        choices, now = editing.choices(racer, slot), editing.value(racer, slot)
        buttons = [
            button(
                "",
                "put",
                label(choice),
                value=f"{part} {choice}",
                aria_pressed=aria(choice in now if isinstance(now, tuple) else choice == now),
                aria_disabled=choice not in choices and "true",
                aria_label=part == "faces" and choice,
            )
            for choice in shown or choices
        ]
        return bool(buttons) and h(
            "fieldset", legend and h("legend", legend), h(".choices", *buttons, data_part=part), key=legend
        )


def _when(rule: Rule) -> str:
    return tr("When a racer makes its main move") if rule.when == "main-move" else unmarked(text.when(rule))


def _what(what: str) -> Element:
    label, prop = labels.WHATS[what]
    return h("span", art(prop), tr(label))
