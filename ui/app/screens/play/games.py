"""Starting, continuing and downloading games on this device."""

from engine import dumps
from engine.game import Game, Invalid, Seat, Setup
from engine.game.setup import NAME_LENGTH, tidy_text
from ui.app.parts.stage.stage import Stage
from ui.app.screens.play.solo import SoloTable
from ui.app.shell.app import App
from ui.app.shell.dom import download
from ui.app.words import page as say


def quick_seats(app: App, players: int) -> list[Seat]:
    return [Seat(tidy_text(app.settings.name, NAME_LENGTH)), *[Seat("", app.presets.bots)] * (players - 1)]


def play_now(app: App, deal: bool) -> None:
    new_game(app, Setup(tuple(quick_seats(app, app.presets.players)), app.presets.races), deal)


def new_game(app: App, setup: Setup, deal: bool = False) -> None:
    play(app, Game(setup), app.library.new_id(), 0, app.presets.seed, deal)


def continue_game(app: App, game_id: str) -> None:
    if room := app.storage.get(f"room-of:{game_id}"):  # it is still being played there
        app.set_address(room, replace=True)
        app.follow_address()
        return
    if game := load_saved(app, game_id):
        note = app.library.note(game_id)
        play(app, game, game_id, note.shown, note.seed)


def load_saved(app: App, game_id: str) -> Game | None:
    """None if it won't open. The person is then taken to My games, and told why."""
    try:
        return app.library.load(game_id)
    except Invalid as error:
        app.set_address("games", replace=True)
        app.follow_address()
        app.notice(say.cannot_open_game(str(error)))
        return None


def play(
    app: App, game: Game, game_id: str, shown: int | None = None, seed: int | None = None, deal: bool = False
) -> None:
    """Opens a solo or hot-seat table, kept in the library as `game_id`."""

    def reopen(rematch: bool) -> None:
        if rematch:
            play(app, Game(game.setup), app.library.new_id(), 0, None if seed is None else seed + 1)
        elif app.library.text(game_id) is None:
            play(app, game, game_id, table.shown, seed)
        else:
            continue_game(app, game_id)

    app.leave()
    app.set_address(f"game={game_id}")
    if not game.over and any(seat.bot == "champion" for seat in game.setup.seats):
        app.thinker.warm()
    table = SoloTable(app, game, game_id, shown, seed, reopen)
    table.actions["storage"] = lambda _: table.check_hold()
    Stage(app, table, deal)


def download_game(app: App, game_id: str = "") -> None:
    """A saved game exactly as it is stored, or else the one on screen."""
    if game_id:
        download(f"magical-athlete-{game_id}.json", app.library.text(game_id) or "")
    elif app.table:
        download(f"magical-athlete-{app.table.id}.json", dumps(app.table.game))
