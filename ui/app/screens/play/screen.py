"""Opens a solo or hot-seat game at a table of its own."""

from collections.abc import Coroutine
from typing import Any

from engine.game import Answer, Game
from ui.app.parts import starting
from ui.app.parts.stage.stage import Stage
from ui.app.parts.starting import Start
from ui.app.parts.widgets import warn_of_storage
from ui.app.saves.library import StorageFailed
from ui.app.screens.play.solo import SoloTable
from ui.app.shell import address, device, screen, tasks


class ThisPage:
    library = device.library

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        tasks.spawn(work)

    def storage_failed(self, error: StorageFailed) -> None:
        warn_of_storage(error)

    async def think(self, game: Game, player: int, salt: int) -> Answer:
        return await device.thinker.answer(game, player, salt)


def open_game(game_id: str) -> None:
    if room := device.storage.get(f"room-of:{game_id}"):  # it is still being played there
        address.go(room, replace=True)
    elif start := starting.waiting.pop(game_id, None):
        _open(game_id, start)
    elif game := starting.load_saved(game_id):
        note = device.library.note(game_id)
        _open(game_id, Start(game, note.shown, note.seed))


def _open(game_id: str, start: Start) -> None:
    game, seed = start.game, start.seed

    def reopen(rematch: bool) -> None:
        if rematch:
            starting.play(Start(Game(game.setup), 0, None if seed is None else seed + 1))
        elif device.library.text(game_id) is None:
            starting.play(Start(game, table.shown, seed), game_id)
        else:
            address.follow()

    if not game.over and any(seat.bot == "champion" for seat in game.setup.seats):
        device.thinker.warm()
    table = SoloTable(ThisPage(), game, game_id, start.shown, seed, reopen)
    Stage(table, start.deal)
    screen.listen("storage", table.check_hold)
    screen.keep_awake()
