"""Begins a game on this device, and fetches or downloads a saved one."""

from engine import Game, Invalid, Setup, dumps
from ui.app.html import button
from ui.app.page.page import Page
from ui.app.saves.note import Note
from ui.app.saves.places import StorageFailed
from ui.app.words.catalogue import tr
from ui.app.words.errors import explain


def new_game(page: Page, setup: Setup, deal: bool = False) -> None:
    """With `deal`, the steady bot drafts for the people."""
    people = tuple(seat for seat, player in enumerate(setup.seats) if deal and not player.bot)
    play(page, Game(setup), Note(shown=0, seed=page.presets.seed, dealing=people))


def play(page: Page, game: Game, note: Note, game_id: str = "", replace: bool = False) -> None:
    page.go(f"game={page.store.library.begin(game, note, game_id)}", replace)


async def fetch(page: Page, game_id: str) -> tuple[Game, Note] | None:
    """None if it won't open. The person is then taken to My games, and told why."""
    try:
        return await page.store.library.open(game_id)
    except Invalid as error:
        page.go("games", replace=True)
        page.notify(cannot_open(error))
        return None


def cannot_open(error: Invalid) -> str:
    return tr("This game can’t be opened. {cause}", cause=explain(error))


def download_game(page: Page, game_id: str, game: Game) -> None:
    page.browser.sharing.download(f"magical-athlete-{game_id}.json", dumps(game.without_secrets()))


def warn_of_storage(page: Page, error: StorageFailed) -> None:
    full = tr("This browser’s storage is full, so the game is not being saved. Delete old games, or download this one.")
    blocked = tr("This browser blocks storage, so a refresh would lose the game. You can play on, and download it.")
    page.notify(full if error.full else blocked, button("", "download", tr("Download")))
