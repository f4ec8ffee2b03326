"""One file that holds all that a device keeps. See `docs/saves.md`."""

import base64
import json
import zlib
from collections.abc import Callable
from typing import Any, NamedTuple

from engine import Field, Invalid, Setup, TooNew
from engine.errors import Unknown
from engine.formats.record import GAME, checksum
from engine.reading import MAX_BYTES, check_size, parse_json
from ui.app.saves import tables, tracks
from ui.app.saves.career import Result
from ui.app.saves.library import Library
from ui.app.saves.settings import READERS, Settings, stored_settings
from ui.app.saves.stores import StorageFailed, readable
from ui.app.saves.summary import Note, Save, read_id

KIND, FORMAT = "magical-athlete-backup", 1
MAX_FILE, MAX_UNPACKED, MAX_GAMES = 64_000_000, 1_000_000_000, 50_000
MAX_LINK = 200_000
Progress = Callable[[int, int], object]  # is given how many games are done, and how many there are


class Backup(NamedTuple):
    settings: dict[str, Any]
    tracks: list[str]
    tables: dict[str, Setup]
    career: list[tuple[Result, str]]  # with each one's replay link
    games: list[tuple[str, Note, Field]]  # the records stay packed until they are stored


async def write(library: Library, progress: Progress) -> str:
    """Raises `StorageFailed` rather than leave out a game."""
    games, summaries = [], await library.summaries()
    for done, summary in enumerate(summaries):
        progress(done, len(summaries))
        if not (save := await library.find(summary.id)):
            raise StorageFailed(full=False)
        record = save.record if summary.over else save.without_secrets()
        packed = base64.b64encode(zlib.compress(record.encode(errors="replace"))).decode()
        games.append({"id": summary.id, "note": save.note._asdict(), "record": packed})
    content = {
        "game": KIND,
        "format": FORMAT,
        "settings": stored_settings(library.storage),
        "tracks": tracks.kept(library.storage),
        "tables": {name: setup.to_json() for name, setup in tables.kept(library.storage).items()},
        "career": [
            {"result": result._asdict(), "link": await library.link(result)} for result in await library.results()
        ],
        "games": games,
    }
    return json.dumps(content | {"check": checksum(content)}, separators=(",", ":"))


def read(data: bytes) -> Backup:
    """Checks the whole file, and changes nothing. Raises `Invalid`."""
    content = parse_json(data, MAX_FILE)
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
        backup = _read(Field(content).fields(["game", "format", *Backup._fields, "check"]))
    except Unknown:
        raise too_new from None
    size = 0
    for _, _, packed in backup.games:
        check_size(size := size + len(_unpack(packed)), MAX_UNPACKED)
    return backup


def _read(given: dict[str, Field]) -> Backup:
    career = (item.fields(["result", "link"]) for item in given["career"].items(0, MAX_GAMES))
    games = (item.fields(["id", "note", "record"]) for item in given["games"].items(0, MAX_GAMES))
    return Backup(
        readable(given["settings"].entries(Field.text), READERS),
        [track.track() for track in given["tracks"].items(0, tracks.MOST)],
        {name: Setup.read(setup) for name, setup in given["tables"].entries(tables.read_name).items()},
        [(Result.read(item["result"]), item["link"].text(MAX_LINK)) for item in career],
        [(read_id(game["id"]), Note.of(game["note"].entries(Field.text)), game["record"]) for game in games],
    )


def _unpack(packed: Field) -> str:
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(base64.b64decode(packed.text(MAX_BYTES), validate=True), MAX_BYTES).decode()
    except (ValueError, zlib.error):
        text = ""
    if not inflater.eof:
        raise Invalid("It does not hold a game.", place=packed.path)
    return text


async def restore(backup: Backup, library: Library, settings: Settings, progress: Progress) -> int:
    """Adds what the device lacks, and says how many games that was. It is safe to stop and to repeat.

    Raises `StorageFailed`, or `Invalid` if there would be too many tracks or tables, which is found first.
    """
    storage, kept = library.storage, tables.kept(library.storage)
    new_tables = {}
    for name, setup in backup.tables.items():
        other = tables.read_name(Field(f"{name[: tables.NAME_LENGTH - 4]} (2)"))
        if setup not in (kept.get(name), kept.get(other)):
            new_tables[other if name in kept else name] = setup
    if len(kept | new_tables) > tables.MOST:
        tables.change(storage, new_tables)  # which refuses
    tracks.keep(storage, *backup.tracks)
    tables.change(storage, new_tables)
    settings.adopt(backup.settings)
    await library.merge_results(backup.career)
    known, added = {summary.identity for summary in await library.summaries()}, 0
    for done, (game_id, note, packed) in enumerate(backup.games):
        progress(done, len(backup.games))
        added += await library.merge(game_id, Save(_unpack(packed), note), known)
    return added
