"""My games. See `docs/saves.md`.

- `save` writes to the storage, at once, so nothing is shown before it is stored. `tidy` later copies a game to the
  database, and only then removes it. A crash or an older tab can do no more than leave a game to be copied again.
- Of two copies, the one that went further counts, wherever it lies. If neither did, both are kept.
- A failed read is never an empty result: it raises, or the answer says that it is not `whole`.
- Each game has keys of its own, so one that is damaged can't harm the others. One tab at a time may write it.
"""

import asyncio
import secrets
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import NamedTuple

from engine import Game, Invalid, dumps, loads
from ui.app.saves.archive import Archive, Filing
from ui.app.saves.career import Career, Result
from ui.app.saves.kinds import Casual, FromFile, FromFriend, Kind
from ui.app.saves.note import SOLO_ID_LENGTH, Note
from ui.app.saves.places import Clock, Database, Storage, StorageFailed
from ui.app.saves.settings import Settings
from ui.app.saves.summary import Save, Summary, identity

CROWD = 20  # games in the storage, which the first release may have left full
FEW = 5  # of those, as many as can move without a wait that shows


class TakenOver(Exception):
    """Another tab has opened this game, or deleted it."""


class Listing(NamedTuple):
    games: list[Summary]  # the latest first
    whole: bool  # or else the database could not be read, and there may be more


class Library:
    def __init__(self, storage: Storage, database: Database, clock: Clock) -> None:
        self._storage, self._database, self._clock = storage, database, clock
        self._archive = Archive(database)
        self._tab = secrets.token_hex(8)
        self._claimed: set[str] = set()
        self._latest: dict[str, Save] = {}  # as this tab last opened or saved them
        self._refused: set[str] = set()  # of those, the ones that are only in memory
        self._unmoved: dict[str, Filing] = {}  # what the database refused
        self._moving = asyncio.Lock()

    def begin(self, game: Game, note: Note, game_id: str = "") -> str:
        """Keeps a new game for `#game=ID` to open, in memory if need be, and gives its id."""
        game_id = game_id or secrets.token_hex(SOLO_ID_LENGTH // 2)
        self.claim(game_id)
        with suppress(StorageFailed):
            self.save(game_id, game, note)
        return game_id

    def claim(self, game_id: str) -> None:
        """Makes this the tab that plays the game. Any other stops at its next write."""
        if not self.holds(game_id):
            self._refused.discard(game_id)
        self._claimed.discard(game_id)
        with suppress(StorageFailed):
            self._storage.remove(f"tab:{game_id}")  # which stops the other tab even if nothing can be written
            self._storage.set(f"tab:{game_id}", self._tab)
            self._claimed.add(game_id)

    def is_claimed(self, game_id: str) -> bool:
        """Whether it has been opened at a table on this device."""
        return self._storage.get(f"tab:{game_id}") is not None

    def holds(self, game_id: str) -> bool:
        holder = self._storage.get(f"tab:{game_id}")
        return holder == self._tab or (holder is None and game_id not in self._claimed)

    def is_stored(self, game_id: str) -> bool:
        """Whether a refresh or another tab would find all that was saved. A tab that took it over has its own copy."""
        return game_id not in self._refused or not self.holds(game_id)

    def save(self, game_id: str, game: Game | None, note: Note) -> None:
        """With no `game`, only the note has changed.

        Raises `TakenOver`, or `StorageFailed`. The game then waits in memory for `tidy` to find it room.
        """
        if not self.holds(game_id):
            raise TakenOver
        before = self._latest.get(game_id) or Save("", Note())
        save = Save(before.record if game is None else dumps(game), note._replace(played=before.note.played))
        if save != before:  # looking at an old game doesn't make it the latest
            save = save._replace(note=note._replace(played=max(int(1000 * self._clock()), before.note.played + 1)))
        if save.record:
            self._latest[game_id] = save
            self._database.protect()
            self._store(game_id, save)

    def mark(self, game_id: str, aid: str) -> None:
        """For a game just opened away from its table: it claims nothing, so a tab that plays it is not stopped."""
        save = self._latest[game_id]
        if aid not in save.note.aids:
            self._latest[game_id] = save = save._replace(note=save.note._replace(aids=(*save.note.aids, aid)))
            with suppress(StorageFailed):
                self._store(game_id, save)

    async def find(self, game_id: str) -> Save | None:
        """Raises `StorageFailed` if it can't tell."""
        if (recent := self._recent(game_id)) and recent == self._latest.get(game_id):
            return recent  # so a game just begun never waits for the database
        try:
            filed = await self._archive.get(game_id)
        except StorageFailed:
            if recent:
                return recent
            raise
        return next(iter(self._copies(game_id, filed)), None)

    async def open(self, game_id: str) -> tuple[Game, Note]:
        """Raises `Invalid`. A save that won't open stays as it is."""
        if self.crowded:
            await self.tidy(FEW)
        try:
            save = await self.find(game_id)
        except StorageFailed:
            raise Invalid("This browser won’t hand over its saved games just now. Reload the page.") from None
        if not save:
            raise Invalid("It is not saved on this device.")
        game = loads(save.record)
        if self._recent(game_id) not in (None, save):  # before play writes over the other copy
            await self._move(game_id)
        self._latest[game_id] = save
        return game, save.note

    async def add(self, game: Game, friend: bool = False) -> str:
        """Keeps a game from elsewhere beside mine, never over one. Raises `StorageFailed`."""
        games, copy = (await self.listing()).games, Save(dumps(game), Note())
        if known := {summary.identity: summary.id for summary in games}.get(identity(game)):
            return known
        for strict in (summary.id for summary in games if summary.kind.strict and not summary.over):
            if (here := await self.find(strict)) and here.covers(copy):  # a copy would be free of its bans
                return strict
        game_id = self.begin(game, Note(FromFriend() if friend else FromFile() if game.over else Casual()))
        if not self.is_stored(game_id):
            await self._move(game_id)
        if not self.is_stored(game_id):
            self._remove(game_id, "game", "note", "tab")
            raise StorageFailed(full=True)
        return game_id

    async def merge(self, game_id: str, save: Save, known: Collection[tuple[str, Kind]]) -> bool:
        """Adds a backup's game, unless its identity and kind are `known` or it went further here.

        One that went two ways on two devices is kept both ways. Raises `StorageFailed`.
        """
        for target in (game_id, save.spare_id):
            here = await self.find(target)
            if here and (here.covers(save) or here.record != here.without_secrets() == save.record):
                break
            if not here or save.covers(here):
                filing = Filing.of(target, save)
                if not here and filing.summary.identity and (filing.summary.identity, save.note.kind) in known:
                    break
                await self._archive.put(filing)
                self._remove(target, "game", "note", "tab")
                return True
        return False

    async def delete(self, ids: Collection[str]) -> None:
        """What they did for the career stays. Raises `StorageFailed` if the database may still hold them."""
        async with self._moving:
            for game_id in ids:
                self._remove(game_id, "game", "note", "tab")
            await self._archive.delete(ids)

    @property
    def crowded(self) -> bool:
        """Whether so many games have yet to move that a whole list will take a while."""
        return len(self._recent_ids()) > CROWD

    async def tidy(self, most: int | None = None) -> None:
        ids = self._recent_ids()
        self._unmoved = {game_id: filing for game_id, filing in self._unmoved.items() if game_id in ids}
        for game_id in ids[:most]:
            await self._move(game_id)

    async def listing(self, most: int | None = None) -> Listing:
        """With `most`, only so many of the games yet to move are waited for."""
        await self.tidy(most)
        found, whole = {}, False
        with suppress(StorageFailed):
            found = {summary.id: summary for summary in await self._archive.summaries()}
            for game_id, summary in found.items():
                # A fault is never stored, since an update may mend it.
                if not summary.seats and (save := await self.find(game_id)):
                    found[game_id] = Filing.of(game_id, save).summary
            whole = True
        for game_id, filing in self._unmoved.items():
            found[game_id] = filing.summary._replace(stored=self.is_stored(game_id))
        games = (summary for summary in found.values() if summary.kind.listed)
        return Listing(sorted(games, key=lambda summary: -summary.played), whole)

    async def career(self, most: int | None = None) -> Career:
        """Of the results of one game, it takes the try that counted, or else the first whose seat is known."""
        await self.tidy(most)
        found, whole = [filing.result for filing in self._unmoved.values() if filing.result], False
        with suppress(StorageFailed):
            found += await self._archive.results()
            whole = True
        found.sort(key=lambda result: (result.day, result.place > 0, -result.played))
        best = {result.identity: result for result in found}
        return Career(sorted(best.values(), key=lambda result: -result.played), whole)

    async def recount(self, ids: Iterable[str]) -> int:
        """Looks in these games again for the seat with the owner's name, and says in how many it is."""
        found = 0
        for game_id in ids:
            with suppress(StorageFailed):
                save = await self.find(game_id)
                if save and (filing := self._filing(game_id, save)).result and filing.result.place:
                    await self._archive.put(filing)
                    found += 1
        return found

    async def link(self, result: Result) -> str:
        """To its replay. Empty if there is none. Raises `StorageFailed`."""
        return self._unmoved[result.id].link if result.id in self._unmoved else await self._archive.link(result)

    async def merge_results(self, results: Iterable[tuple[Result, str]]) -> None:
        """Each with its link. Raises `StorageFailed`."""
        await self.tidy()
        known = {(result.identity, day) for result in await self._archive.results() for day in ("", result.day)}
        self._database.protect()
        await self._archive.put_results(pair for pair in results if (pair[0].identity, pair[0].day) not in known)

    def _recent_ids(self) -> list[str]:
        """The games that have yet to move to the database, the latest first."""
        ids = {name[5:] for name in self._storage.names() if name.startswith(("game:", "note:"))} | self._refused
        return sorted(ids, key=lambda game_id: (self.is_stored(game_id), -self._recent_note(game_id).played))

    def _recent_note(self, game_id: str) -> Note:
        return Note.read(game_id, self._storage.get(f"note:{game_id}"))

    def _recent(self, game_id: str, filed: Save | None = None) -> Save | None:
        if not self.is_stored(game_id):
            return self._latest[game_id]
        record = self._storage.get(f"game:{game_id}")
        if record is None and filed and self._storage.get(f"note:{game_id}"):
            record = filed.record  # an older tab goes on writing the note of a game that has moved
        return None if record is None else Save(record, self._recent_note(game_id))

    def _copies(self, game_id: str, filed: Save | None) -> list[Save]:
        """The one that counts, and then any other that holds something that it lacks."""
        recent = self._recent(game_id, filed)
        if not (recent and filed):
            return [copy for copy in (recent, filed) if copy]
        if not recent.note.kind.listed or recent.covers(filed, one_device=True):
            return [recent]
        if filed.covers(recent, one_device=True):
            return [filed]
        opens = not Filing.of(game_id, recent).summary.fault
        return [recent, filed] if opens else [filed, recent]

    def _store(self, game_id: str, save: Save) -> None:
        self._refused.add(game_id)
        if self._storage.get(f"game:{game_id}") != save.record:
            self._storage.set(f"game:{game_id}", save.record)
        self._storage.set(f"note:{game_id}", save.note.text())
        self._refused.remove(game_id)

    def _remove(self, game_id: str, *parts: str) -> None:
        for part in parts:
            self._storage.remove(f"{part}:{game_id}")
        self._refused.discard(game_id)
        self._unmoved.pop(game_id, None)

    def _filing(self, game_id: str, save: Save) -> Filing:
        known = self._unmoved.get(game_id)
        return known if known and known.save == save else Filing.of(game_id, save, Settings(self._storage).name)

    async def _move(self, game_id: str) -> None:
        async with self._moving:
            copies = self._copies(game_id, None)
            try:
                filed = await self._archive.get(game_id)
                moved, copies = self._recent(game_id, filed), self._copies(game_id, filed)
                if moved and copies != [filed]:
                    others = (self._filing(other.spare_id, other) for other in copies[1:])
                    await self._archive.put(self._filing(game_id, copies[0]), *others)
            except StorageFailed:
                if copies:
                    self._unmoved[game_id] = self._filing(game_id, copies[0])
                if not self.is_stored(game_id):  # a deletion may have made room
                    with suppress(StorageFailed):
                        self._store(game_id, self._latest[game_id])
                return
            self._unmoved.pop(game_id, None)
            if self._recent(game_id, filed) == moved:  # or else another tab has played on meanwhile
                self._remove(game_id, "game", "note")
