"""Hands a game on this device to the screen that plays it, and fetches or downloads a saved one."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from engine import Game, Invalid, Seat, Setup, dumps
from engine.game.setup import NAME_LENGTH, tidy_text
from engine.reading import plain
from ui.app.parts.widgets import sheet
from ui.app.saves.plan import KeptPlan, Plan
from ui.app.shell import address, device, dialogs, screen
from ui.app.shell.dom import h
from ui.app.shell.files import download
from ui.app.words import names
from ui.app.words.catalogue import tr
from ui.app.words.errors import explain

CROWD = 20  # games in the small storage, which the first release may have left full


class Start(NamedTuple):
    game: Game
    shown: int | None = 0  # None for all
    seed: int | None = None
    deal: bool = False  # the steady bot drafts for the people
    table: Mapping[str, Any] = {}  # this and the next two are as in the game's note
    mine: Sequence[int] | None = None
    friend: bool = False


# By id, until `#game=ID` takes them. It stores them before it shows anything.
waiting: dict[str, Start] = {}
_kept_plan = KeptPlan(device.storage)


def quick_seats(players: int) -> list[Seat]:
    """The owner and some bots. A bot whose name the owner has takes the one that is free."""
    me = tidy_text(device.settings.name, NAME_LENGTH)
    bots = (names.BOT_NAMES[0] if plain(name) == plain(me) else "" for name in names.BOT_NAMES[1:players])
    return [Seat(me), *(Seat(name, device.presets.bots) for name in bots)]


def quick_plan() -> Plan:
    return Plan(quick_seats(device.presets.players), device.presets.races, edition=device.presets.edition)


def _wishes() -> dict[str, Any]:
    return device.presets.given | {"name": quick_seats(1)[0].name}


def kept_plan() -> Plan:
    return _kept_plan.read(quick_plan(), _wishes())


def keep_plan(plan: Plan) -> None:
    _kept_plan.write(plan, _wishes())


def change_setup(setup: Setup) -> None:
    """Opens the set-up screen with this table filled in."""
    plan = kept_plan()
    plan.copy_from(setup)
    keep_plan(plan)
    address.go("setup")


def play_now(deal: bool) -> None:
    new_game(quick_plan().setup(), deal)


def new_game(setup: Setup, deal: bool = False) -> None:
    play(Start(Game(setup), 0, device.presets.seed, deal))


def play(start: Start, game_id: str = "", replace: bool = False) -> None:
    game_id = game_id or device.library.new_id()
    waiting[game_id] = start
    address.go(f"game={game_id}", replace)


async def fetch(game_id: str) -> Start | None:
    """None if it won't open. The person is then taken to My games, and told why."""
    if len(device.library.recent_ids()) > CROWD:
        await device.library.tidy(most=5)
    if game_id in waiting:
        return waiting.pop(game_id)
    try:
        game, note = await device.library.open(game_id)
    except Invalid as error:
        address.go("games", replace=True)
        dialogs.notice(cannot_open(error))
        return None
    return Start(game, note.shown, note.seed, False, note.table, note.mine, note.friend)


def excuse_the_wait(title: str) -> None:
    """For a screen that needs every game, while many have yet to move to the database."""
    if len(device.library.recent_ids()) > CROWD:
        screen.show("waiting", sheet(title, h("p.panel", tr("Fetching your games…"), role="status")), {})


def cannot_open(error: Invalid) -> str:
    return tr("This game can’t be opened. {cause}", cause=explain(error))


def download_game(game_id: str = "") -> object:
    """A saved game, or else the one on screen. Neither holds a sealed line-up."""
    if game_id:
        return _download_saved(game_id)
    if screen.table:
        download(f"magical-athlete-{screen.table.id}.json", dumps(screen.table.game.without_secrets()))
    return None


async def _download_saved(game_id: str) -> None:
    if save := await device.library.find(game_id):
        download(f"magical-athlete-{game_id}.json", save.without_secrets())
