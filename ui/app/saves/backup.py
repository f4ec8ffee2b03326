"""One file that holds all that a device keeps. See `docs/saves.md`.

A backup is whole, or is not written. A restore only adds, so it is safe to stop and to repeat. A game or result that
can't be read is counted and passed over, and never blocks the rest.
"""

import base64
import json
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from engine import Field, Invalid, TooNew
from engine.errors import Unknown
from engine.formats.record import GAME, checksum
from engine.reading import check_size, decode, parse_json
from ui.app.saves.career import Result
from ui.app.saves.note import Note, read_id
from ui.app.saves.places import StorageFailed
from ui.app.saves.store import Store
from ui.app.saves.summary import Save

KIND, FORMAT = "magical-athlete-backup", 2
MAX_FILE, MAX_RECORD, MAX_UNPACKED, MAX_GAMES = 64_000_000, 100_000_000, 1_000_000_000, 50_000
Progress = Callable[[int, int], object]  # is given how many games are done, and how many there are
T = TypeVar("T")


class Restored(NamedTuple):
    added: int  # games
    unreadable: int  # games and results
    left_out: list[Invalid]  # why, for each other kind of thing that did not all come


async def write(store: Store, progress: Progress) -> str:
    """Raises `StorageFailed` rather than leave anything out."""
    library, games = store.library, []
    await store.seasons.recover()
    listing, career = await library.listing(), await library.career()
    if not (listing.whole and career.whole):
        raise StorageFailed(full=False)
    for done, summary in enumerate(listing.games):
        progress(done, len(listing.games))
        if save := await library.find(summary.id):  # or else another tab has just deleted it
            record = save.record if summary.over else save.without_secrets()
            packed = base64.b64encode(zlib.compress(record.encode(errors="replace"))).decode()
            # What Redo would put back may hold a sealed line-up.
            games.append({"id": summary.id, "note": save.note._replace(redo=None).to_json(), "record": packed})
    content = {
        "game": KIND,
        "format": FORMAT,
        **{kept.key: kept.stored() for kept in store.kept},
        "career": [{"result": result._asdict(), "link": await library.link(result)} for result in career.results],
        "games": games,
    }
    return json.dumps(content | {"check": checksum(content)}, separators=(",", ":"))


def is_backup(data: bytes) -> bool:
    """Even one that is cut short."""
    return bool(re.search(rf'"game"\s*:\s*"{KIND}"', decode(data, "replace")))


async def restore(data: bytes, store: Store, progress: Progress) -> Restored:
    """Adds what the device lacks. Raises `StorageFailed`, or `Invalid` before anything has changed."""
    given, library = _envelope(parse_json(data, MAX_FILE), store), store.library
    career, games = given["career"].items(0, MAX_GAMES), given["games"].items(0, MAX_GAMES)
    check_size(sum(len(save.record) for _, save in _readable(games, _game)), MAX_UNPACKED)
    refused, left_out = None, list[Invalid]()
    await store.seasons.recover()
    for kept in (kept for kept in store.kept if given[kept.key].value):
        try:
            left_out += filter(None, [kept.clash(given[kept.key])])
            if (stored := kept.merged(given[kept.key])) != kept.stored():
                kept.write(stored)
        except Invalid as error:  # such as too many racers, which is no reason to refuse the games
            left_out.append(error)
        except StorageFailed as error:  # the database may still have room for the games
            refused = error
    store.settings.catch_up()
    await library.merge_results(results := list(_readable(career, _result)))
    known = {(summary.identity, summary.kind) for summary in (await library.listing()).games}
    added = done = 0
    for done, (game_id, save) in enumerate(_readable(games, _game), 1):
        progress(done - 1, len(games))
        added += await library.merge(game_id, save, known)
    if refused:
        raise refused
    return Restored(added, len(games) - done + len(career) - len(results), left_out)


def _envelope(content: Any, store: Store) -> dict[str, Field]:
    kind = content.get("game") if isinstance(content, dict) else None
    if kind == GAME:
        raise Invalid("It is one game, not a backup. Choose “Open a file” for it.")
    if kind != KIND:
        raise Invalid("It is not a Magical Athlete backup.")
    too_new = TooNew("It was saved by a newer version of Magical Athlete; update this one to open it.")
    if Field(content.get("format"), "format").number(1) > FORMAT:
        raise too_new
    if content.get("check") != checksum(content):
        raise Invalid("It was changed or damaged after it was saved.")
    try:
        empty: dict[str, Any] = {kept.key: {} for kept in store.kept}
        return Field(content).fields(["game", "format", "career", "games", "check"], **empty)
    except Unknown:
        raise too_new from None


def _readable(items: list[Field], read: Callable[[Field], T]) -> Iterator[T]:
    for item in items:
        with suppress(Invalid):
            yield read(item)


def _result(item: Field) -> tuple[Result, str]:
    given = item.fields(["result", "link"])
    return Result.read(given["result"]), given["link"].text(MAX_FILE)


def _game(item: Field) -> tuple[str, Save]:
    given, inflater, record = item.fields(["id", "note", "record"]), zlib.decompressobj(), None
    with suppress(ValueError, zlib.error):
        record = inflater.decompress(
            base64.b64decode(given["record"].text(MAX_FILE), validate=True), MAX_RECORD
        ).decode()
    if record is None or not inflater.eof:
        raise Invalid
    game_id = read_id(given["id"])
    return game_id, Save(record, Note.of(game_id, given["note"].entries(Field.text)))
