"""Presses whatever can be pressed, and looks at each page for what should never be on one."""

import re
from collections import Counter
from pathlib import Path
from random import Random

from tests.ui.app.tab import USABLE, FakeUpload
from ui.app.page.screen import handlers
from ui.app.site import ROUTES

ROOT = Path(__file__).parents[3]
SAMPLES = sorted((ROOT / "tests/samples").iterdir())
FILES = [path for path in SAMPLES if path.suffix == ".json" and "long" not in path.name]
LINKS = [path.read_text().strip().partition("#")[2] for path in SAMPLES if path.suffix == ".txt"]
ROOMS = ("friends", "big-screen", "room")
KINDS = ("action", "change", "input", "submit", "arrows", "flick")
TYPED = ("", " ", "Zoë", "<b>&amp;</b>", "duel", "3", "-1", "香蕉", "W" * 60)
LEAKS = re.compile(r"\{\w+\}|\bNone\b(?! )|\bnan\b|<\w+ object|\bx-[0-9a-z]{4}")


def flaws(tab):
    page = tab.page
    for kind in KINDS:
        for name in {node.attributes[f"data-{kind}"] for node in tab.all(f"[data-{kind}]")}:
            if not any(handlers(name, page.dialog, page.screen, page.site)):
                yield f"nothing handles {name}"
    ids = Counter(node.id for node in tab.all("[id]"))
    yield from (f"two have the id {name}" for name, times in ids.items() if times > 1)
    for node in tab.all("button"):
        if not (node.text().strip() or node.attributes.get("aria-label") or node.attributes.get("aria-labelledby")):
            yield f"no name on {node.html[:120]}"
    for node in tab.all("[aria-pressed=''], [aria-expanded=''], [aria-hidden=''], [aria-disabled=''], button button"):
        yield f"a screen reader can't follow {node.html[:120]}"
    for address in {node.attributes["src"] for node in tab.all("img[src^=static]")}:
        if not (ROOT / "ui" / address.partition("#")[0]).exists():
            yield f"no picture at {address}"
    labels = (node.attributes["aria-label"] or "" for node in tab.all("[aria-label]"))
    text = " ".join([tab.read(), *tab.spoken, *labels])
    yield from (f"shows {text[max(0, leak.start() - 40) : leak.end() + 40]!r}" for leak in LEAKS.finditer(text))


class Monkey:
    """It prefers what it has tried least. `stay` is how seldom it jumps to another address."""

    def __init__(self, tab, seed, stay=60):
        self.tab, self.rng, self.stay, self.tried, self.trail = tab, Random(seed), stay, Counter(), []

    def step(self):
        tab, rng = self.tab, self.rng
        if rng.random() < 1 / self.stay:
            self._do(tab.go, rng.choice([*LINKS, *(name for name in ROUTES if name not in ROOMS)]))
        elif rng.random() < 0.1 or not (controls := self._controls()):
            self._do(*rng.choice([(tab.reload,), (tab.back,), (tab.act, "menu"), (tab.act, "rules"), (tab.wait, 3)]))
        elif tab.all(f"[data-answer]{USABLE}") and not tab.page.dialog and rng.random() < 0.6:
            self._do(tab.play, "final", rng.random(), 1)
        else:
            kind, node = min(controls, key=lambda its: (1 + self.tried[_name(*its)]) * rng.random())
            self.tried[_name(kind, node)] += 1
            self.trail.append((tab.screen, _name(kind, node), node.attributes.get("data-value")))
            self._use(kind, node)
        tab.wait(rng.choice([0.001, 0.001, 0.4]))

    def _do(self, verb, *given):
        self.trail.append((self.tab.screen, verb.__name__, *given))
        verb(*given)

    def _controls(self):
        within = "#dialog " if self.tab.page.dialog else ""
        found = ((kind, node) for kind in KINDS for node in self.tab.all(f"{within}[data-{kind}]{USABLE}"))
        return [(kind, node) for kind, node in found if self.tab.connect or not _opens_a_room(node)]

    def _use(self, kind, node):
        rng, field = self.rng, node.attributes
        if kind in ("action", "submit"):
            given = (rng.random(), rng.random()) if "data-point" in field else ()
        elif kind == "arrows":
            given = (rng.choice(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]),)
        elif kind == "flick":
            return self.tab.do(lambda: self.tab.page.act(field["data-flick"], 40, -90))
        elif node.tag == "select":
            given = (rng.choice(node.css("option:not([disabled])")).attributes.get("value") or "",)
        elif field.get("type") == "file":
            path = rng.choice(FILES)
            files = [(path.name, path.read_bytes()), *self.tab.sharing.downloads.items()]
            self.trail.append((file := rng.choice(files))[0])
            given = (FakeUpload(*file),)
        elif field.get("type") == "range":
            given = (str(rng.randint(int(field.get("min", 0)), int(field["max"]))),)
        elif field.get("type") == "number":
            given = (rng.choice(["", "0", "3", "-1", "2.5", "1e3", "99999"]),)
        elif field.get("type") in ("checkbox", "radio"):
            given = ("checked" not in field if field["type"] == "checkbox" else field["value"] or "",)
        else:
            given = (rng.choice(TYPED)[: int(field.get("maxlength", 999))],)
        return self.tab.do(lambda: self.tab._send(node, kind, *given))


def _name(kind, node):
    return node.attributes[f"data-{kind}"]


def _opens_a_room(node):
    return node.attributes.get("data-action") in ROOMS or node.attributes.get("data-value") in ROOMS
