"""Every sentence that a player sees passes through here: whole, with named fields, and at the moment it is shown."""

from gettext import NullTranslations

_translations = NullTranslations()


def use(translations: NullTranslations) -> None:
    global _translations
    _translations = translations


def tr(message: str, /, **fields: object) -> str:
    return _translations.gettext(message).format_map(fields)


def tr_n(singular: str, plural: str, n: int, /, **fields: object) -> str:
    """The count is the field `n`."""
    return _translations.ngettext(singular, plural, n).format(n=n, **fields)


def tr_as(context: str, message: str, /, **fields: object) -> str:
    """For English words with two senses, such as "Open"."""
    return _translations.pgettext(context, message).format_map(fields)


def phrase(message: str) -> str:
    """Marks a sentence in a table for extraction. It goes through `tr` when shown, since the language can change."""
    return message
