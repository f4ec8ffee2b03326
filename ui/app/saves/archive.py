"""The database's part of the library: games, their summaries and the career's results.

A game, its summary and its result are written together or not at all. A result is kept under what it is a result of,
so no other game can overwrite it, and it outlives its game. Every method raises `StorageFailed`.
"""

import asyncio
import json
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from engine import Invalid, loads
from ui.app.saves.career import Result
from ui.app.saves.kinds import FromFriend, Kind, read_kind
from ui.app.saves.note import Note
from ui.app.saves.places import Database, StorageFailed
from ui.app.saves.summary import Save, Summary

RELEASED_ROW = 11  # a summary's row has the fields of the last release, and then its kind


class Filing(NamedTuple):
    """All that is kept of one game."""

    save: Save
    summary: Summary
    result: Result | None = None
    link: str = ""  # to its replay, for a career that outlives the game

    @classmethod
    def of(cls, game_id: str, save: Save, owner: str | None = None) -> "Filing":
        """Only with the name of the device's `owner` does it count towards the career."""
        try:
            game = loads(save.record)
        except Invalid as error:
            return cls(save, Summary(game_id, save.note.played, save.note.kind, fault=error))
        result, link = None if owner is None else Result.of(game_id, game, save.note, owner), ""
        if result:
            from engine.formats.links import game_link  # which Home has no other need of

            with suppress(Invalid):
                link = game_link(game)
        return cls(save, Summary.of(game_id, game, save.note), result, link)


class Archive:
    def __init__(self, database: Database) -> None:
        self.database = database

    async def get(self, game_id: str) -> Save | None:
        record, note = await asyncio.gather(self.database.get(f"game:{game_id}"), self.database.get(f"note:{game_id}"))
        return None if record is None else Save(record, Note.read(game_id, note))

    async def put(self, *filings: Filing) -> None:
        changes: dict[str, str] = {}
        for save, summary, result, link in filings:
            texts = {"game": save.record, "note": save.note.text(), "summary": _row(summary)}
            changes |= {f"{part}:{summary.id}": text for part, text in texts.items()}
            changes |= _result_keys(result, link) if result else {}
        await self.database.write(changes)

    async def put_results(self, results: Iterable[tuple[Result, str]]) -> None:
        await self.database.write({key: text for pair in results for key, text in _result_keys(*pair).items()})

    async def delete(self, ids: Collection[str]) -> None:
        await self.database.write({f"{part}:{its}": None for its in ids for part in ("game", "note", "summary")})

    async def summaries(self) -> list[Summary]:
        rows, kind = await self._rows("summary:"), cache(lambda text: read_kind(json.loads(text)))
        summaries = [_summary(row, kind(row[RELEASED_ROW])) for row in rows if row[RELEASED_ROW:]]
        return summaries + await self._upgrade([row for row in rows if not row[RELEASED_ROW:]])

    async def results(self) -> list[Result]:
        return [Result(*row[: len(Result._fields)]) for row in await self._rows("result:")]

    async def link(self, result: Result) -> str:
        return await self.database.get(f"link:{result.identity}") or ""

    async def _upgrade(self, rows: list[Any]) -> list[Summary]:
        """Gives each the kind that its note tells, once."""
        notes = await asyncio.gather(*(self.database.get(f"note:{row[0]}") for row in rows))
        summaries = [_summary(row, Note.read(row[0], note).kind) for row, note in zip(rows, notes, strict=True)]
        with suppress(StorageFailed):
            if summaries:
                await self.database.write({f"summary:{summary.id}": _row(summary) for summary in summaries})
        return summaries

    async def _rows(self, prefix: str) -> Any:
        """Unchecked, since only this class writes them, and thousands are read at a time."""
        return json.loads(f"[{','.join(await self.database.values(prefix))}]")


def _text(row: object) -> str:
    return json.dumps(row, separators=(",", ":"))


def _summary(row: list[Any], kind: Kind) -> Summary:
    game_id, played, _, identity, seats, mine, races, race, scores, over, unwatched = row[:RELEASED_ROW]
    table = (tuple(map(tuple, seats)), tuple(mine), races, race, tuple(scores))
    return Summary(game_id, played, kind, identity, *table, over, unwatched)


def _row(summary: Summary) -> str:
    kind = summary.kind
    return _text([*summary[:2], kind == FromFriend(), *summary[3:RELEASED_ROW], _text(kind.to_json())])


def _result_keys(result: Result, link: str) -> dict[str, str]:
    return {f"result:{result.identity}{result.day}": _text(result), f"link:{result.identity}": link}
