"""Stand-ins for what a browser gives the page."""

import asyncio
from random import Random

from engine.bots import decide
from ui.app.saves.places import StorageFailed
from ui.app.saves.store import Store


class MemoryStorage:
    def __init__(self):
        self.items = {}
        self.full = False

    def get(self, key):
        return self.items.get(key)

    def set(self, key, value):
        if self.full:
            raise StorageFailed(full=True)
        self.items[key] = value

    def remove(self, key):
        self.items.pop(key, None)

    def names(self):
        return list(self.items)


class MemoryDatabase:
    """`meanwhile` runs while a write is under way, as another tab or a crash might. `blocked`, it won't open."""

    def __init__(self):
        self.items = {}
        self.full = self.blocked = self.protected = False
        self.meanwhile = lambda: None

    def _open(self):
        if self.blocked:
            raise StorageFailed(full=False)

    async def get(self, key):
        self._open()
        return self.items.get(key)

    async def values(self, prefix):
        self._open()
        return [value for key, value in sorted(self.items.items()) if key.startswith(prefix)]

    async def write(self, changes):
        self._open()
        if self.full and any(changes.values()):
            raise StorageFailed(full=True)
        self.items = {key: value for key, value in (self.items | changes).items() if value is not None}
        self.meanwhile()

    def protect(self, may_prompt=False):
        self.protected = True


class StoppedClock:
    def __init__(self, now=1_801_396_800.0):  # noon on 2027-01-31, UTC
        self.now = now

    def __call__(self):
        return self.now


def new_store(beside=None):
    """An empty one, or that of another tab. Its fakes are `.storage`, `.database` and `.clock`."""
    if beside:
        return Store(beside.storage, beside.database, beside.clock)
    return Store(MemoryStorage(), MemoryDatabase(), StoppedClock())


class Tab:
    """Hosts a solo table."""

    def __init__(self, storage=None):
        self.store = Store(storage or MemoryStorage(), MemoryDatabase(), StoppedClock())
        self.library = self.store.library
        self.warnings = []
        self.tasks = []

    def spawn(self, work):
        self.tasks.append(asyncio.ensure_future(work))

    def storage_failed(self, error):
        self.warnings.append(error)

    async def think(self, game, player, salt):
        await asyncio.sleep(0)
        return decide("steady", game.sight(player), player, Random(salt))
