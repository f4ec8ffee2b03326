"""Opens a solo or hot-seat game at a table of its own."""

from collections.abc import Coroutine
from dataclasses import replace
from typing import Any

from engine.editions import RULES
from engine.game import Answer, Game, View
from ui.app.parts import starting
from ui.app.parts.stage.stage import Stage
from ui.app.parts.starting import Start
from ui.app.parts.widgets import warn_of_storage
from ui.app.saves.career import is_day
from ui.app.saves.stores import StorageFailed
from ui.app.screens.play.daily import DailyTable
from ui.app.screens.play.guided import GuidedTable
from ui.app.screens.play.solo import SoloTable
from ui.app.shell import address, device, screen, tasks
from ui.app.shell.dom import art, fill, h
from ui.app.words.catalogue import tr


class ThisPage:
    library = device.library

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        tasks.spawn(work)

    def storage_failed(self, error: StorageFailed) -> None:
        warn_of_storage(error)

    async def think(self, game: Game, player: int, salt: int) -> Answer:
        return await device.thinker.answer(game, player, salt)


async def open_game(game_id: str) -> None:
    if room := device.storage.get(f"room-of:{game_id}"):  # it is still being played there
        address.go(room, replace=True)
    elif start := await starting.fetch(game_id):
        _open(game_id, start)


def _open(game_id: str, start: Start) -> None:
    setup, seed = replace(start.game.setup, rules=RULES), start.seed  # a rematch is under today's rules
    kind = DailyTable if is_day(start.table.get("day")) else SoloTable
    table = kind(ThisPage(), start.game, game_id, start.shown, seed, start.table)

    async def resume() -> None:
        if await device.library.has(game_id):
            address.follow()
        else:  # the other tab deleted it
            starting.play(Start(table.game, table.shown, seed, table=table.notes), game_id)

    table.actions |= {
        "rematch": lambda _: starting.play(Start(Game(setup), 0, None if seed is None else seed + 1)),
        "change-setup": lambda _: starting.change_setup(setup),
        "resume": lambda _: resume(),
    }
    if not table.game.over and any(seat.bot == "champion" for seat in setup.seats):
        device.thinker.warm()
    Stage(table, start.deal)
    screen.listen("storage", table.check_hold)
    screen.keep_awake()


def open_guided(_: str) -> None:
    table, words = GuidedTable(), h("p", role="status")

    def coach(view: View) -> None:
        if words.textContent != (lesson := tr(table.lesson(table.shown)[0])):
            fill(words, lesson)
        if view.phase == "results" and not device.settings.guided:
            device.settings.change(guided=True)

    table.panel, table.on_draw = h(".coach", art("coach"), words), coach
    Stage(table)
    screen.keep_awake()
