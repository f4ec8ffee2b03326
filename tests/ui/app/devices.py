"""Stand-ins for what a browser gives the page."""

import asyncio
from random import Random

from engine.bots import decide
from ui.app.saves.library import Library
from ui.app.saves.stores import StorageFailed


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
    """`meanwhile` runs while a write is under way, as another tab or a crash might."""

    def __init__(self):
        self.items = {}
        self.full = self.protected = False
        self.meanwhile = lambda: None

    async def get(self, key):
        return self.items.get(key)

    async def values(self, prefix):
        return [value for key, value in sorted(self.items.items()) if key.startswith(prefix)]

    async def write(self, changes):
        if self.full and any(changes.values()):
            raise StorageFailed(full=True)
        self.items = {key: value for key, value in (self.items | changes).items() if value is not None}
        self.meanwhile()

    def protect(self):
        self.protected = True


def new_library(beside=None):
    """An empty one, or that of another tab."""
    return Library(beside.storage, beside.database) if beside else Library(MemoryStorage(), MemoryDatabase())


class Tab:
    """Hosts a solo table."""

    def __init__(self, storage=None):
        self.library = Library(storage or MemoryStorage(), MemoryDatabase())
        self.warnings = []
        self.tasks = []

    def spawn(self, work):
        self.tasks.append(asyncio.ensure_future(work))

    def storage_failed(self, error):
        self.warnings.append(error)

    async def think(self, game, player, salt):
        await asyncio.sleep(0)
        return decide("steady", game.sight(player), player, Random(salt))
