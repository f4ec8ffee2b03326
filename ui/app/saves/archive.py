"""The database's part of the library: games, their summaries and the career's results."""

import asyncio
import json
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from engine import Invalid, loads
from ui.app.saves.career import Result
from ui.app.saves.stores import Database
from ui.app.saves.summary import STORED_FIELDS, Note, Save, Summary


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
            return cls(save, Summary(game_id, save.note.played, fault=error))
        result, link = None if owner is None else Result.of(game_id, game, save.note, owner), ""
        if result:
            from engine.formats.links import game_link  # which Home has no other need of

            with suppress(Invalid):
                link = game_link(game)
        return cls(save, Summary.of(game_id, game, save.note), result, link)


class Archive:
    """Every method raises `StorageFailed`."""

    def __init__(self, database: Database) -> None:
        self.database = database

    async def get(self, game_id: str) -> Save | None:
        record, note = await asyncio.gather(self.database.get(f"game:{game_id}"), self.database.get(f"note:{game_id}"))
        return None if record is None else Save(record, Note.read(game_id, note))

    async def put(self, filing: Filing) -> None:
        save, summary, result, link = filing
        texts = {"game": save.record, "note": save.note.text(), "summary": _text(summary[:STORED_FIELDS])}
        changes = {f"{kind}:{summary.id}": text for kind, text in texts.items()}
        if result:
            changes |= _result_keys(summary.id, result, link)
        await self.database.write(changes)

    async def put_results(self, results: Iterable[tuple[Result, str]]) -> None:
        keys = (_result_keys(result.identity, result, link) for result, link in results)
        await self.database.write({key: text for its in keys for key, text in its.items()})

    async def delete(self, ids: Collection[str]) -> None:
        await self.database.write(
            {f"{kind}:{game_id}": None for game_id in ids for kind in ("game", "note", "summary")}
        )

    async def summaries(self) -> list[Summary]:
        return [Summary(*row[:STORED_FIELDS]) for row in await self._rows("summary:")]

    async def results(self) -> list[Result]:
        return [Result(*row[: len(Result._fields)]) for row in await self._rows("result:")]

    async def link(self, result: Result) -> str:
        return await self.database.get(f"link:{result.identity}") or ""

    async def _rows(self, prefix: str) -> Any:
        """Unchecked, since only this class writes them, and thousands are read at a time."""
        return json.loads(f"[{','.join(await self.database.values(prefix))}]")


def _text(row: object) -> str:
    return json.dumps(row, separators=(",", ":"))


def _result_keys(key: str, result: Result, link: str) -> dict[str, str]:
    return {f"result:{key}": _text(result), f"link:{result.identity}": link}
