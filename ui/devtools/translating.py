"""Finds every sentence in the source, and keeps the languages' `.po` files in step with it."""

import io
from collections.abc import Iterator
from contextlib import redirect_stderr
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from ui.app.words.racers.card import CARD_WORD
from ui.cli.site.languages import first_screen
from ui.cli.site.paths import ROOT, UI

SOURCES = (UI / "app", UI / "net", ROOT / "engine")
NEVER_SHOWN = (ROOT / "engine" / "bots", ROOT / "engine" / "room")
KEYWORDS = {
    **dict.fromkeys(("tr", "phrase", "_", "Invalid", "Refused", "TooNew", "Unknown", "fault"), (1,)),
    "tr_n": (1, 2),
    "tr_as": ((1, "c"), 2),
}


def sources() -> list[Path]:
    paths = (path for folder in SOURCES for path in sorted(folder.rglob("*.py")))
    return [path for path in paths if set(NEVER_SHOWN).isdisjoint(path.parents)]


def template() -> Catalog:
    found = Catalog()
    for text in first_screen():
        found.add(text, locations=[("index.html", 0)])
    # Babel warns of an f-string even where it is only a field's value. A test looks for those that matter.
    with redirect_stderr(io.StringIO()):
        for path in sources():
            for _, english, _, context in extract_from_file("python", path, KEYWORDS):
                found.add(english, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    return found


def read(path: Path) -> Catalog:
    return read_po(io.StringIO(path.read_text(encoding="utf-8-sig")), abort_invalid=True)


def write(path: Path, catalog: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalog, width=120, ignore_obsolete=True, include_lineno=False)


def update(catalog: Catalog, english: Catalog) -> None:
    """A changed sentence starts empty: Babel's guess at it would read well and say the old thing."""
    catalog.update(english, no_fuzzy_matching=True, update_creation_date=False)


def forms(text: object) -> list[str]:
    return list(text) if isinstance(text, list | tuple) else [str(text or "")]


def faults(catalog: Catalog, english: Catalog) -> Iterator[str]:
    """What is missing, stale or fuzzy, or has other fields than its English."""
    for message in filter(lambda message: message.id, english):
        found = catalog.get(message.id, message.context)
        if fault := "missing" if found is None else _fault(found, message, catalog.num_plurals):
            yield f"{fault}: {forms(message.id)[0]}"
    for message in catalog:
        if message.id and english.get(message.id, message.context) is None:
            yield f"stale: {forms(message.id)[0]}"


def _fault(found: Message, english: Message, plurals: int) -> str:
    texts = forms(found.string)
    if not all(texts) or len(texts) != (plurals if english.pluralizable else 1):
        return "missing"
    if found.fuzzy or forms(found.id) != forms(english.id):
        return "fuzzy"
    # The singular may say "one" in words, so each form has the fields of one of the English forms.
    wanted = [_fields(text) for text in forms(english.id)]
    return "" if all(_fields(text) in wanted for text in texts) and _fields(texts[-1]) == wanted[-1] else "other fields"


def _fields(text: str) -> set[tuple[str | None, ...]] | None:
    try:
        named = {parts[1:] for parts in Formatter().parse(text) if parts[1] is not None}
    except ValueError:  # a stray brace
        return None
    return named | {(rule,) for _, rule in CARD_WORD.findall(text)}
