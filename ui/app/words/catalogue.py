"""Every sentence that a player sees passes through here: whole, with named fields, and at the moment it is shown."""

import time
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from gettext import NullTranslations
from typing import TypeVar

Key = TypeVar("Key")


class Formats:
    """Plain English, for the commands. The page puts the browser's `Intl` in its place."""

    def listed(self, items: Sequence[str]) -> str:
        return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))

    def number(self, value: float, digits: int) -> str:
        return f"{value:,.{digits}f}"

    def percent(self, share: float) -> str:
        return f"{share:.0%}"

    def date(self, seconds: float, with_time: bool) -> str:
        return time.strftime("%Y-%m-%d %H:%M" if with_time else "%Y-%m-%d", time.localtime(seconds))


_translations = NullTranslations()
formats = Formats()


def use(translations: NullTranslations, local_formats: Formats | None = None) -> None:
    global _translations, formats
    _translations, formats = translations, local_formats or Formats()


def tr(message: str, /, **fields: object) -> str:
    # To gettext, the empty message is the catalogue's header.
    return message and _fill(_translations.gettext(message), fields)


def tr_n(singular: str, plural: str, n: int, /, **fields: object) -> str:
    """The count is the field `n`."""
    return _fill(_translations.ngettext(singular, plural, abs(n)), {"n": formats.number(n, 0), **fields})


def tr_as(context: str, message: str, /, **fields: object) -> str:
    """For English words with two senses, such as "Open"."""
    return _fill(_translations.pgettext(context, message), fields)


def phrase(message: str) -> str:
    """Marks a sentence in a table for extraction. It goes through `tr` when shown, since the language can change."""
    return message


def joined(*sentences: str) -> str:
    """Whole sentences, one after another. Not every language puts a space between them."""
    return reduce(lambda a, b: tr("{sentence} {next}", sentence=a, next=b) if a and b else a or b, sentences, "")


class Phrases(Mapping[Key, str]):
    """A table of phrases, translated as they are read."""

    def __init__(self, english: Mapping[Key, str]) -> None:
        self.english = english

    def __getitem__(self, key: Key) -> str:
        return tr(self.english[key])

    def __iter__(self) -> Iterator[Key]:
        return iter(self.english)

    def __len__(self) -> int:
        return len(self.english)


def _fill(template: str, fields: Mapping[str, object]) -> str:
    for name, value in fields.items():
        if isinstance(value, str) and value.endswith("."):  # M.O.U.T.H. brings its own full stop
            template = template.replace(f"{{{name}}}.", f"{{{name}}}")
    return template.format_map(fields)
