"""My games. Each has keys of its own, so one that is damaged can't harm the others. See `docs/saves.md`.

`save` writes to the small storage, at once, so that nothing is shown before it is stored. `tidy` later copies games to
the database, and only then removes them. So the small storage's copy, where there is one, is always the one that
counts, and a crash or an older tab can do no more than leave a game to be copied again.
"""

import asyncio
import hashlib
import secrets
import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Any

from engine import Game, Invalid, dumps, loads
from ui.app.saves.archive import Archive, Filing
from ui.app.saves.career import Result
from ui.app.saves.settings import Settings
from ui.app.saves.stores import Database, Storage, StorageFailed
from ui.app.saves.summary import SOLO_ID_LENGTH, Note, Save, Summary, identity


class TakenOver(Exception):
    """Another tab has opened this game, or deleted it."""


class Library:
    def __init__(self, storage: Storage, database: Database) -> None:
        self.storage, self.database = storage, database
        self.whole = True  # the database answered when it was last asked for the list
        self._archive = Archive(database)
        self.tab = secrets.token_hex(8)
        self._claimed: set[str] = set()
        self._latest: dict[str, Save] = {}  # as this tab last opened or saved them
        self._refused: set[str] = set()  # of those, the ones that are only in memory
        self._unmoved: dict[str, Filing] = {}  # what the database refused
        self._moving = asyncio.Lock()

    def new_id(self) -> str:
        return secrets.token_hex(6)

    def claim(self, game_id: str) -> None:
        """Makes this the tab that plays the game. Any other stops at its next write."""
        if not self.holds(game_id):
            self._refused.discard(game_id)
        with suppress(StorageFailed):
            self.storage.set(f"tab:{game_id}", self.tab)
            self._claimed.add(game_id)

    def holds(self, game_id: str) -> bool:
        holder = self.storage.get(f"tab:{game_id}")
        return holder == self.tab or (holder is None and game_id not in self._claimed)

    def is_stored(self, game_id: str) -> bool:
        """Whether a refresh or another tab would find all that was saved. A tab that took it over has its own copy."""
        return game_id not in self._refused or not self.holds(game_id)

    def save(
        self, game_id: str, game: Game | None, shown: int | None = None, seed: int | None = None, **more: Any
    ) -> None:
        """With no `game`, only the note has changed. `more` are its other fields, which stay until given again.

        Raises `TakenOver`, or `StorageFailed`. The game then waits in memory for `tidy` to find it room.
        """
        if not self.holds(game_id):
            raise TakenOver
        before = self._latest.get(game_id) or Save("", Note())
        save = Save(
            before.record if game is None else dumps(game), before.note._replace(shown=shown, seed=seed, **more)
        )
        if save != before:  # looking at an old game doesn't make it the latest
            save = save._replace(note=save.note._replace(played=int(1000 * time.time())))
        if save.record:
            self._latest[game_id] = save
            self.database.protect()
            self._store(game_id, save)

    async def find(self, game_id: str) -> Save | None:
        if not (save := self._recent(game_id)):
            with suppress(StorageFailed):
                save = await self._archive.get(game_id)
        if save and self.storage.get(f"note:{game_id}"):  # an older tab goes on writing the note of a moved game
            save = save._replace(note=self._recent_note(game_id))
        return self._recent(game_id) or save  # another tab may have played on meanwhile

    async def has(self, game_id: str) -> bool:
        return await self.find(game_id) is not None

    async def open(self, game_id: str) -> tuple[Game, Note]:
        """Raises `Invalid`. A save that won't open stays as it is."""
        if not (save := await self.find(game_id)):
            raise Invalid("It is not saved on this device.")
        game = loads(save.record)
        self._latest[game_id] = save
        return game, save.note

    async def add(self, game: Game, friend: bool = False) -> str:
        """Keeps a game from elsewhere beside mine, never over one. Raises `StorageFailed`."""
        if known := {summary.identity: summary.id for summary in await self.summaries()}.get(identity(game)):
            return known
        game_id = self.new_id()
        try:
            # Nothing says whose a finished game is, so it is left out of the career, like one played on from a replay.
            self.save(game_id, game, friend=friend, table={"branch": True} if game.over else {})
        except StorageFailed:
            await self._move(game_id)
            if not self.is_stored(game_id):
                await self.delete([game_id])
                raise
        return game_id

    async def merge(self, game_id: str, save: Save, known: Collection[str]) -> bool:
        """Adds a backup's game unless its identity is `known`, or it has been played further here.

        One that went two ways on two devices is kept both ways. Raises `StorageFailed`.
        """
        for target in (game_id, hashlib.sha256(save.record.encode()).hexdigest()[:SOLO_ID_LENGTH]):
            here = await self.find(target)
            if here and here.goes_on_from(save):
                break
            if not here or (save.goes_on_from(here) and save.note.played >= here.note.played):
                filing = Filing.of(target, save)
                if filing.summary.identity and filing.summary.identity in known:
                    break
                await self._archive.put(filing)
                self._remove(target, "game", "note", "tab")
                return True
        return False

    async def delete(self, ids: Collection[str]) -> None:
        """What they did for the career stays."""
        async with self._moving:
            for game_id in ids:
                self._remove(game_id, "game", "note", "tab")
            with suppress(StorageFailed):
                await self._archive.delete(ids)

    def recent_ids(self) -> list[str]:
        """The games that have yet to move to the database, the latest first."""
        ids = {name[5:] for name in self.storage.names() if name.startswith(("game:", "note:"))} | self._refused
        return sorted(ids, key=lambda game_id: (self.is_stored(game_id), -self._recent_note(game_id).played))

    async def tidy(self, most: int | None = None) -> None:
        ids = self.recent_ids()
        self._unmoved = {game_id: filing for game_id, filing in self._unmoved.items() if game_id in ids}
        for game_id in ids[:most]:
            await self._move(game_id)

    async def summaries(self, most: int | None = None) -> list[Summary]:
        """The latest first. With `most`, only so many of the games yet to move are waited for."""
        await self.tidy(most)
        try:
            found, self.whole = {summary.id: summary for summary in await self._archive.summaries()}, True
        except StorageFailed:
            found, self.whole = {}, False
        for game_id, summary in found.items():
            # A fault is never stored, since an update may mend it.
            if not summary.seats and (save := await self.find(game_id)):
                found[game_id] = Filing.of(game_id, save).summary
        for game_id, filing in self._unmoved.items():
            found[game_id] = filing.summary._replace(stored=self.is_stored(game_id))
        return sorted(found.values(), key=lambda summary: -summary.played)

    async def results(self, most: int | None = None) -> list[Result]:
        """One for each game, however many copies of it there have been. The latest first."""
        await self.tidy(most)
        found = [filing.result for filing in self._unmoved.values() if filing.result]
        with suppress(StorageFailed):
            found += await self._archive.results()
        first = {result.identity: result for result in sorted(found, key=lambda result: -result.played)}
        return sorted(first.values(), key=lambda result: -result.played)

    async def link(self, result: Result) -> str:
        """To its replay. Empty if there is none."""
        if result.id in self._unmoved:
            return self._unmoved[result.id].link
        with suppress(StorageFailed):
            return await self._archive.link(result)
        return ""

    async def merge_results(self, results: Iterable[tuple[Result, str]]) -> None:
        """Each with its link. Raises `StorageFailed`."""
        known = {result.identity for result in await self.results()}
        self.database.protect()
        await self._archive.put_results(pair for pair in results if pair[0].identity not in known)

    def _recent_note(self, game_id: str) -> Note:
        return Note.read(game_id, self.storage.get(f"note:{game_id}"))

    def _recent(self, game_id: str) -> Save | None:
        if not self.is_stored(game_id):
            return self._latest[game_id]
        record = self.storage.get(f"game:{game_id}")
        return None if record is None else Save(record, self._recent_note(game_id))

    def _store(self, game_id: str, save: Save) -> None:
        self._refused.add(game_id)
        if self.storage.get(f"game:{game_id}") != save.record:
            self.storage.set(f"game:{game_id}", save.record)
        self.storage.set(f"note:{game_id}", save.note.text())
        self._refused.remove(game_id)

    def _remove(self, game_id: str, *kinds: str) -> None:
        for kind in kinds:
            self.storage.remove(f"{kind}:{game_id}")
        self._refused.discard(game_id)
        self._unmoved.pop(game_id, None)

    async def _move(self, game_id: str) -> None:
        async with self._moving:
            waiting = self._recent(game_id) or self.storage.get(f"note:{game_id}")
            if not (waiting and (save := await self.find(game_id))):
                return
            filing = self._unmoved.pop(game_id, None)
            if not filing or filing.save != save:
                filing = Filing.of(game_id, save, Settings(self.storage).name)
            try:
                await self._archive.put(filing)
            except StorageFailed:
                self._unmoved[game_id] = filing
                if not self.is_stored(game_id):  # a deletion may have made room
                    with suppress(StorageFailed):
                        self._store(game_id, self._latest[game_id])
                return
            if (self._recent(game_id) or save._replace(note=self._recent_note(game_id))) == save:
                self._remove(game_id, "game", "note")
