"""Hands a game on this device to the screen that plays it, and fetches or downloads a saved one."""

from typing import NamedTuple

from engine import Game, Invalid, Seat, Setup, dumps
from engine.game.setup import NAME_LENGTH, tidy_text
from ui.app.shell import address, device, dialogs, screen
from ui.app.shell.files import download
from ui.app.words.catalogue import tr
from ui.app.words.errors import explain


class Start(NamedTuple):
    game: Game
    shown: int | None = 0  # None for all
    seed: int | None = None
    deal: bool = False  # the steady bot drafts for the people


# By id, until `#game=ID` takes them. It stores them before it shows anything.
waiting: dict[str, Start] = {}


def quick_seats(players: int) -> list[Seat]:
    return [Seat(tidy_text(device.settings.name, NAME_LENGTH)), *[Seat("", device.presets.bots)] * (players - 1)]


def play_now(deal: bool) -> None:
    new_game(Setup(tuple(quick_seats(device.presets.players)), device.presets.races), deal)


def new_game(setup: Setup, deal: bool = False) -> None:
    play(Start(Game(setup), 0, device.presets.seed, deal))


def play(start: Start, game_id: str = "") -> None:
    game_id = game_id or device.library.new_id()
    waiting[game_id] = start
    address.go(f"game={game_id}")


def load_saved(game_id: str) -> Game | None:
    """None if it won't open. The person is then taken to My games, and told why."""
    try:
        return device.library.load(game_id)
    except Invalid as error:
        address.go("games", replace=True)
        dialogs.notice(tr("This game can’t be opened. {cause}", cause=explain(error)))
        return None


def download_game(game_id: str = "") -> None:
    """A saved game exactly as it is stored, or else the one on screen."""
    if game_id:
        download(f"magical-athlete-{game_id}.json", device.library.text(game_id) or "")
    elif screen.table:
        download(f"magical-athlete-{screen.table.id}.json", dumps(screen.table.game))
