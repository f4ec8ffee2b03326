"""Each .po file, as a catalogue for Python and as the few sentences that the page needs before Python is up."""

import io
import json
from datetime import datetime
from html.parser import HTMLParser

from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from ui.app.words.cards import Cards
from ui.app.words.racers.card import CARD_WORD
from ui.cli.errors import BadInput
from ui.cli.site.page import TO_MEET
from ui.cli.site.paths import ROOT, STATIC, UI, Files

LOCALES = UI / "app/words/locales"
WORDED = ("aria-label", "alt", "title")  # as in watchdog.js


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str | None] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        self.texts += [*map(given.get, WORDED), given["content"] if given.get("name") == "description" else None]

    def handle_data(self, data: str) -> None:
        if self.lasttag != "script":
            self.texts.append(data)


def first_screen() -> list[str]:
    """The English of index.html, and of `tr("...")` in the watchdog."""
    page = _Page()
    page.feed((ROOT / "index.html").read_text(encoding="utf-8"))
    texts = [" ".join(text.split()) for text in page.texts if text]
    watchdog = io.BytesIO((STATIC / "watchdog.js").read_bytes())
    texts += [str(found[1]) for found in extract("javascript", watchdog, {"tr": None})]
    return list(dict.fromkeys(filter(None, texts)))


def languages() -> tuple[Files, bytes]:
    """The catalogues, and the script that heads the watchdog."""
    files, early, needed = {}, {}, set(first_screen())
    needed |= {words for racer in TO_MEET for words in (Cards.printed()[racer].name, Cards.printed()[racer].text)}
    for path in sorted(LOCALES.glob("*.po")):
        try:
            catalogue = read_po(io.StringIO(path.read_text(encoding="utf-8-sig")), abort_invalid=True)
        except (PoFileError, UnicodeError) as error:
            raise BadInput(f"{path} is not a UTF-8 .po file: {error}") from error
        # Babel stamps a missing date with the time, and two builds must be the same.
        catalogue.creation_date = catalogue.revision_date = datetime(2000, 1, 1)
        write_mo(compiled := io.BytesIO(), catalogue)
        files[f"lang/{path.stem}.mo"] = compiled.getvalue()
        usable = (entry for entry in catalogue if entry.string and not (entry.fuzzy or entry.context))
        pairs = ([CARD_WORD.sub(r"\1", str(text)) for text in (entry.id, entry.string)] for entry in usable)
        early[path.stem] = {english: translated for english, translated in pairs if english in needed}
    return files, f"window.firstScreen = {json.dumps(early, ensure_ascii=False)};\n".encode()
