"""`magical-athlete words`: brings each language's `.po` file up to date with the source, and lists what it lacks."""

import argparse

from ui.cli.errors import BadInput
from ui.cli.parsing import Commands

LISTED = 20


def register(commands: Commands) -> None:
    parser = commands.add_parser("words", help="extract the page's sentences into each language's .po file")
    parser.add_argument("--new", metavar="CODE", help="start a language, such as it or pt")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from babel import Locale, UnknownLocaleError
    from babel.messages.catalog import Catalog
    from babel.messages.pofile import PoFileError

    from ui.cli.site.languages import LOCALES
    from ui.devtools.translating import faults, read, template, update, write

    if args.new:
        try:
            code = Locale.parse(args.new.strip().replace("-", "_")).language
        except (ValueError, UnknownLocaleError):
            raise BadInput(f"--new: {args.new!r} is not the code of a language, such as it or pt") from None
        if code == "en" or (LOCALES / f"{code}.po").exists():
            raise BadInput(f"--new: the game already has {code}")
        LOCALES.mkdir(exist_ok=True)
        write(LOCALES / f"{code}.po", Catalog(code, project="Magical Athlete", fuzzy=False, header_comment=""))

    english, unfinished = template(), False
    print(f"{len(english)} sentences")
    for path in sorted(LOCALES.glob("*.po")):
        try:
            catalog = read(path)
        except (PoFileError, UnicodeError) as error:
            raise BadInput(f"{path.name}: {error}") from None
        update(catalog, english)
        write(path, catalog)
        found = list(faults(catalog, english))
        print(f"{path.name}: {len(found)} to do", *found[:LISTED], sep="\n  ")
        unfinished |= bool(found)
    return int(unfinished)
