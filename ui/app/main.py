"""Starts the page, and says which screen each address opens."""

import re
from importlib import import_module
from urllib.parse import unquote

from ui.app.parts import starting
from ui.app.parts.cards import show_card, show_rule
from ui.app.parts.crash import show_crash
from ui.app.parts.help import show_help
from ui.app.parts.menu import apply_settings, change, show_menu
from ui.app.shell import actions, address, device, dialogs, language, listener, tasks
from ui.app.words.catalogue import joined, tr

# A screen is imported when first opened. Its function is given what follows the equals sign, and may be a coroutine.
ROUTES = {
    "": "home.screen:open_home",
    "setup": "setup.screen:open_setup",
    "hot-seat": "setup.screen:open_hot_seat",
    "games": "games.screen:open_games",
    "game": "play.screen:open_game",
    "daily": "daily.screen:open_daily",
    "career": "career.screen:open_career",
    "guided": "play.screen:open_guided",
    "friends": "room.door:open_new_room",
    "big-screen": "room.door:open_big_screen",
    "room": "room.door:open_room",
    "watch": "replay.screen:watch_saved",
    "replay": "replay.screen:watch_link",
    "lab": "lab.lab:open_lab",
    "guide": "guide.screen:open_guide",
    "tracks": "tracks.screen:open_tracks",
}
# A chat app may percent-encode the equals sign, even twice, or take a full stop into the link.
ADDRESS = re.compile(r"([a-z-]*)(?:=|%(?:25)?3D|\W*$)(.*)", re.IGNORECASE)


def route(fragment: str) -> object:
    found = ADDRESS.match(fragment)
    name, value = (found[1].lower(), unquote(found[2]).strip(" .,;:!?)")) if found else ("", "")
    return open_screen("room" if fragment.lower().startswith("room") else name, value)


def open_screen(name: str, value: str) -> object:
    module, function = ROUTES.get(name, ROUTES[""]).split(":")
    return getattr(import_module(f"ui.app.screens.{module}"), function)(value)


def start() -> None:
    language.start()
    address.route, tasks.on_crash = route, show_crash
    actions.everywhere.update(
        {
            "go": address.go,
            "detour": address.detour,
            "back": lambda _: address.end_detour(),
            "reload": lambda _: address.reload(),
            "play": lambda _: starting.play_now(deal=False),
            "deal": lambda _: starting.play_now(deal=True),
            "friends": lambda _: address.go("friends"),
            "help": lambda _: show_help(),
            "menu": lambda _: show_menu(),
            "mute": lambda _: change("muted", not device.settings.muted),
            "card": show_card,
            "rule": show_rule,
            "download": starting.download_game,
            "close": lambda _: dialogs.close(),
            "dismiss": lambda _: dialogs.dismiss(),
        }
    )
    apply_settings()
    listener.start()
    tasks.spawn(device.library.tidy(), lasting=True)
    if device.preset_faults:
        dialogs.notice(tr("Part of the address was ignored. {cause}", cause=joined(*device.preset_faults)))
