"""Reads the page's source for the habits that would keep a sentence from being translated."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

from ui.devtools.translating import sources

ROOT = Path(__file__).parents[3]
# How many of each one's first arguments are English.
TRANSLATORS = {"tr": 1, "tr_n": 2, "tr_as": 2}
MARKERS = dict.fromkeys(("phrase", "_", "Invalid", "Refused", "TooNew", "Unknown", "fault"), 1)
# After how many arguments each one's are text for a person.
SHOWERS = {"h": 1, "svg": 1, "button": 2, "fill": 1, "sheet": 0, "notice": 0, "announce": 0}
SPOKEN = ("aria_label", "aria_description", "aria_valuetext", "title", "placeholder", "alt")
RESHAPERS = {"capitalize", "lower", "upper", "title", "format", "replace", "split", "partition", "rpartition"}
RESHAPERS |= {"removeprefix", "removesuffix", "startswith", "endswith", "strip", "rstrip"}


def called(node):
    return getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""


def has_words(node):
    if isinstance(node, ast.IfExp):
        return has_words(node.body) or has_words(node.orelse)
    if isinstance(node, ast.BoolOp | ast.JoinedStr):
        return any(map(has_words, node.values))
    text = node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
    return bool(re.search("[A-Za-z]{2}", text.replace("Magical Athlete", "")))


def is_told(node):
    return called(node.value if isinstance(node, ast.FormattedValue) else node) in TRANSLATORS


def habits(node, at_import):
    name = called(node)
    if name in TRANSLATORS and at_import:
        yield "translated at import"
    if name in TRANSLATORS | MARKERS:
        english = node.args[: (TRANSLATORS | MARKERS)[name]]
        if any(isinstance(arg, ast.JoinedStr | ast.BinOp) or called(arg) in RESHAPERS | {"join"} for arg in english):
            yield "a sentence is built"
        if any(isinstance(arg, ast.IfExp | ast.BoolOp) and has_words(arg) for arg in english):
            yield "extraction can't see a sentence inside a condition"
        given = {keyword.arg for keyword in node.keywords} | ({"n"} if name == "tr_n" else set())
        for arg in english:
            if name in TRANSLATORS and isinstance(arg, ast.Constant) and None not in given:
                wanted = {field for _, field, _, _ in Formatter().parse(arg.value) if field is not None}
                if not wanted <= given:
                    yield "a field is not given"
    if name in RESHAPERS and is_told(getattr(node.func, "value", None)):
        yield "a sentence is reshaped"
    if isinstance(node, ast.Subscript) and is_told(node.value):
        yield "a sentence is sliced"
    if isinstance(node, ast.Compare) and any(map(is_told, (node.left, *node.comparators))):
        yield "a sentence is matched"
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add) and any(map(is_told, (node.left, node.right))):
        yield "a sentence is added to"
    if isinstance(node, ast.JoinedStr) and any(map(is_told, node.values)):
        yield "a sentence is spliced"
    shown = node.args[SHOWERS[name] :] if name in SHOWERS else []
    shown += [keyword.value for keyword in getattr(node, "keywords", ()) if keyword.arg in SPOKEN and name in SHOWERS]
    if isinstance(node, ast.Assign) and getattr(node.targets[0], "attr", "") == "textContent":
        shown = [node.value]
    if any(map(has_words, shown)):
        yield "English is shown as it is"


def faults(node, at_import=True):
    yield from (f"line {node.lineno}: {habit}" for habit in habits(node, at_import))
    later = node.body if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) else []
    for child in ast.iter_child_nodes(node):
        yield from faults(child, at_import and child not in later and not isinstance(node, ast.Lambda))


def test_every_sentence_of_the_page_is_whole_and_translated_when_shown():
    found = {path.relative_to(ROOT).as_posix(): list(faults(ast.parse(path.read_bytes()))) for path in sources()}
    assert len(found) > 50
    assert [f"{name}, {fault}" for name, its in found.items() for fault in its] == []


@pytest.mark.parametrize(
    ("source", "habit"),
    [
        ('TITLE = tr("Hi")', "at import"),
        ('def f(title=tr("Hi")): ...', "at import"),
        ('lambda: tr(f"Race {n}")', "built"),
        ('lambda: tr("Race" if a else "Draft")', "condition"),
        ('lambda: tr("Race {number}", n=2)', "not given"),
        ('lambda: tr("race").capitalize()', "reshaped"),
        ('lambda: tr("Race.")[:-1]', "sliced"),
        ('lambda: name == tr("You")', "matched"),
        ('lambda: tr("Race") + "s"', "added to"),
        ("lambda: f\"{tr('Race')} {n}\"", "spliced"),
        ('h("p", done and "Finished")', "English"),
        ('button("", "go", aria_label=f"Seat {n}")', "English"),
    ],
)
def test_each_bad_habit_is_noticed(source, habit):
    (fault,) = faults(ast.parse(source))
    assert habit in fault
