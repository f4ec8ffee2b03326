"""Stand-ins for what a browser gives the page."""

import asyncio
from random import Random

from engine.bots import decide
from ui.app.saves.library import Library, StorageFailed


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


class Tab:
    """Hosts a solo table."""

    def __init__(self, storage=None):
        self.library = Library(storage or MemoryStorage())
        self.warnings = []
        self.tasks = []

    def spawn(self, work):
        self.tasks.append(asyncio.ensure_future(work))

    def storage_failed(self, error):
        self.warnings.append(error)

    async def think(self, game, player, salt):
        await asyncio.sleep(0)
        return decide("steady", game.sight(player), player, Random(salt))
