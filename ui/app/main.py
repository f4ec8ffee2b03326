"""Starts the page, and says which screen each address opens."""

from js import document, location, window

from ui.app.parts.cards import show_card, show_rule
from ui.app.parts.help import show_help
from ui.app.parts.menu import apply_settings, change, show_menu
from ui.app.parts.widgets import sheet
from ui.app.saves.settings import Presets
from ui.app.screens.games.screen import show_saves
from ui.app.screens.play.games import continue_game, download_game, play_now
from ui.app.screens.setup.screen import SetupScreen
from ui.app.shell.app import App
from ui.app.shell.detours import detour, go_back, open_detour, watch_table
from ui.app.shell.dom import button, by_id, fill, h
from ui.app.words import page as say

app: App  # tests reach the running page through this


def start() -> None:
    global app
    app = App(route, show_crash)
    app.presets, faults = Presets.read(location.search)
    app.settings.speed = app.presets.speed or app.settings.speed
    app.everywhere = {
        "go": app.go,
        "detour": lambda fragment: detour(app, fragment),
        "back": lambda _: go_back(),
        "watch": lambda _: watch_table(app),
        "play": lambda _: play_now(app, deal=False),
        "deal": lambda _: play_now(app, deal=True),
        "friends": lambda _: open_room(app, ""),
        "help": lambda _: show_help(app),
        "menu": lambda _: show_menu(app),
        "mute": lambda _: change(app, "muted", not app.settings.muted),
        "card": lambda racer: show_card(app, racer),
        "rule": lambda key: show_rule(app, key),
        "download": lambda game_id: download_game(app, game_id),
        "close": lambda _: app.close_dialog(),
        "dismiss": lambda _: fill(by_id("notice")),
        "reload": lambda _: location.reload(),
    }
    apply_settings(app)
    document.body.dataset.step = "0"
    try:
        app.follow_address()
    except Exception:
        app.crash()
    if faults:
        app.notice(say.bad_presets(faults))
    window.magicalAthlete.ready()


def route(app: App, fragment: str) -> object:
    """May return a coroutine."""
    name, _, value = fragment.partition("=")
    match name:
        case "game":
            continue_game(app, value)
        case "games":
            show_saves(app)
        case "setup":
            SetupScreen(app)
        case "hot-seat":
            SetupScreen(app, hot_seat=2)
        case _ if name.lower().startswith("room"):  # a chat app may have encoded the equals sign
            return open_room(app, fragment)
        case _ if not open_detour(app, fragment):
            show_home(app)
    return None


def open_room(app: App, fragment: str) -> object:
    from ui.app.screens import room  # solo play loads none of it

    return room.open_room(app, fragment)


def show_home(app: App) -> None:
    app.show("home", None, {})
    latest = next((app.library.summary(game_id) for game_id in app.library.ids()), None)
    if latest and latest.setup and (latest.unwatched or not latest.over):
        text = say.WATCH_ON if latest.unwatched else say.continue_game(latest.race, latest.setup.races)
        fill(by_id("continue"), button(".second", "go", text, value=f"game={latest.id}"))
    else:
        fill(by_id("continue"))


def show_crash(app: App, report: str) -> None:
    table = app.table
    app.leave()
    buttons = h(
        ".row",
        button(".primary", "reload", say.RELOAD),
        table is not None and button("", "download", say.DOWNLOAD),
        button("", "go", say.HOME, value=""),
    )
    details = h("details", h("summary", say.DETAILS), h("pre", report))
    app.show("error", sheet(say.CRASHED, h(".panel.form", h("p", say.CRASHED_TEXT), buttons, details)), {})
    app.table = table
