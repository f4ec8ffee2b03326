"""My games. Each has keys of its own, so one that is damaged can't harm the others. See `docs/saves.md`.

`save` writes to the small storage, at once, so that nothing is shown before it is stored. `tidy` later copies games to
the database, and only then removes them. So the small storage's copy, where there is one, is always the one that
counts, and a crash or an older tab can do no more than leave a game to be copied again.
"""

import asyncio
import secrets
import time
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from engine import Game, Invalid, dumps, loads
from ui.app.saves.stores import Database, Storage, StorageFailed
from ui.app.saves.summary import Note, Save, Summary, identity

__all__ = ["Library", "Note", "Storage", "StorageFailed", "TakenOver"]
KINDS = ("game", "note", "summary", "tab")  # of key, each followed by a colon and the id


class TakenOver(Exception):
    """Another tab has opened this game, or deleted it."""


class Library:
    def __init__(self, storage: Storage, database: Database) -> None:
        self.storage, self.database = storage, database
        self.tab = secrets.token_hex(8)
        self._claimed: set[str] = set()
        self._latest: dict[str, Save] = {}  # as this tab last opened or saved them
        self._refused: set[str] = set()  # of those, the ones that are only in memory
        self._unmoved: dict[str, tuple[Save, Summary]] = {}  # what the database refused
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
                record, note = await asyncio.gather(*(self.database.get(f"{kind}:{game_id}") for kind in KINDS[:2]))
                # An older tab goes on writing the note of a game that has moved.
                note = self.storage.get(f"note:{game_id}") or note
                save = None if record is None else Save(record, Note.read(game_id, note))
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
            self.save(game_id, game, friend=friend)
        except StorageFailed:
            await self._move(game_id)
            if not self.is_stored(game_id):
                await self.delete([game_id])
                raise
        return game_id

    async def delete(self, ids: Collection[str]) -> None:
        async with self._moving:
            for name in {f"{kind}:{game_id}" for game_id in ids for kind in KINDS} & {*self.storage.names()}:
                self.storage.remove(name)
            self._refused -= {*ids}
            with suppress(StorageFailed):
                await self.database.write({f"{kind}:{game_id}": None for game_id in ids for kind in KINDS})

    def recent_ids(self) -> list[str]:
        """The games that have yet to move to the database, the latest first."""
        ids = {name[5:] for name in self.storage.names() if name.startswith(("game:", "note:"))} | self._refused
        return sorted(ids, key=lambda game_id: (self.is_stored(game_id), -self._recent_note(game_id).played))

    async def tidy(self, most: int | None = None) -> None:
        for game_id in self.recent_ids()[:most]:
            await self._move(game_id)

    async def summaries(self, most: int | None = None) -> list[Summary]:
        """The latest first. With `most`, only so many of the games yet to move are waited for."""
        await self.tidy(most)
        found = {}
        with suppress(StorageFailed):
            found = {summary.id: summary for summary in map(Summary.read, await self.database.values("summary:"))}
        for game_id, summary in found.items():
            # A fault is never stored, since an update may mend it.
            if not summary.seats and (save := await self.find(game_id)):
                found[game_id] = _summarise(game_id, save)
        for game_id in self._unmoved.keys() & self.recent_ids():
            found[game_id] = self._unmoved[game_id][1]._replace(stored=self.is_stored(game_id))
        return sorted(found.values(), key=lambda summary: -summary.played)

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

    async def _move(self, game_id: str) -> None:
        async with self._moving:
            waiting = self._recent(game_id) or self.storage.get(f"note:{game_id}")
            if not (waiting and (save := await self.find(game_id))):
                return
            tried = self._unmoved.pop(game_id, None)
            summary = tried[1] if tried and tried[0] == save else _summarise(game_id, save)
            texts = (save.record, save.note.text(), summary.text())
            try:
                await self.database.write({f"{kind}:{game_id}": text for kind, text in zip(KINDS, texts, strict=False)})
            except StorageFailed:
                self._unmoved[game_id] = save, summary
                if not self.is_stored(game_id):  # a deletion may have made room
                    with suppress(StorageFailed):
                        self._store(game_id, self._latest[game_id])
                return
            if self._recent(game_id) == save or (not self._recent(game_id) and self._recent_note(game_id) == save.note):
                self.storage.remove(f"game:{game_id}")
                self.storage.remove(f"note:{game_id}")
                self._refused.discard(game_id)


def _summarise(game_id: str, save: Save) -> Summary:
    try:
        return Summary.of(game_id, loads(save.record), save.note)
    except Invalid as error:
        return Summary(game_id, save.note.played, fault=error)
