"""Which screen each address opens, and the actions that every screen has."""

import re
from importlib import import_module
from urllib.parse import unquote

from ui.app.html import Child, button, h
from ui.app.page.page import Page
from ui.app.page.screen import Poster
from ui.app.parts import starting
from ui.app.parts.cards.dialogs import show_card, show_rule
from ui.app.parts.menu.menu import Menu
from ui.app.parts.widgets import sheet
from ui.app.words.cards import Cards
from ui.app.words.catalogue import joined, tr

# A screen is imported when first opened. Its function is given the page and what follows the equals sign, and may be
# a coroutine.
ROUTES = {
    "": "home.screen:open_home",
    "setup": "setup.screen:open_setup",
    "hot-seat": "setup.screen:open_hot_seat",
    "games": "games.screen:open_games",
    "game": "play.screen:open_game",
    "season": "season.routes:open_season",
    "daily": "daily.screen:open_daily",
    "challenge": "challenge.screen:open_challenge",
    "career": "games.career:open_career",
    "backup": "games.backups:open_backup",
    "guided": "play.guided:open_guided",
    "friends": "room.entry:open_new_room",
    "big-screen": "room.entry:open_big_screen",
    "room": "room.entry:open_room",
    "watch": "replay.screen:watch_saved",
    "replay": "replay.screen:watch_link",
    "lab": "lab.screen:open_lab",
    "rules": "rules.screen:open_rules",
    "guide": "rules.screen:open_guide",
    "workshop": "workshop.screen:open_workshop",
    "print": "workshop.printout:open_printout",
    "tracks": "tracks.screen:open_tracks",
}
# A chat app may percent-encode the equals sign, even twice, or take a full stop into the link.
ADDRESS = re.compile(r"([a-z-]*)(?:=|%(?:25)?3D|\W*$)(.*)", re.IGNORECASE)


class MagicalAthlete:
    def __init__(self, page: Page) -> None:
        self.page = page

    @property
    def cards(self) -> Cards:
        return self.page.screen.cards or Cards.printed(self.page.presets.edition)

    def start(self) -> None:
        page = self.page
        page.follow()
        page.spawn(page.store.library.tidy(), lasting=True)
        if page.preset_faults:
            page.notify(tr("Part of the address was ignored. {cause}", cause=joined(*page.preset_faults)))

    def route(self, address: str) -> object:
        found = ADDRESS.match(address)
        name, value = (found[1].lower(), unquote(found[2]).strip(" .,;:!?)")) if found else ("", "")
        module, function = ROUTES.get("room" if address.lower().startswith("room") else name, ROUTES[""]).split(":")
        return getattr(import_module(f"ui.app.screens.{module}"), function)(self.page, value)

    def crash(self, report: str) -> None:
        table = self.page.screen.table

        def view() -> Child:
            download = table is not None and button("", "download", tr("Download game"))
            home = button("", "go", tr("Home"), value="")
            text = tr("That was our fault, not yours. Your game is kept. If you report this, please attach its record.")
            details = h("details", h("summary", tr("Details for a bug report")), h("pre", report))
            buttons = h(".row", button(".primary", "reload", tr("Reload")), download, home)
            return sheet(tr("Something tripped"), h(".panel.form", h("p", text), buttons, details))

        screen = Poster("error", view)
        screen.table = table
        self.page.leave()
        self.page.show(screen)

    def on_go(self, address: str) -> None:
        self.page.go(address)

    def on_detour(self, address: str) -> None:
        self.page.detour(address)

    def on_onward(self, address: str) -> None:
        self.page.onward(address)

    def on_back(self) -> None:
        history = self.page.history
        if history.here.origin:  # the button stays up while a game is fetched, and a second tap would go on to Home
            history.go_to_depth(history.here.origin_depth)

    def on_reload(self) -> None:
        self.page.browser.location.reload()

    def on_play(self, deal: str = "") -> None:
        starting.new_game(self.page, self.page.store.plan.quick(self.page.presets).setup(), bool(deal))

    def on_friends(self) -> None:
        self.page.go("friends")

    def on_rules(self) -> None:
        import_module("ui.app.screens.rules.screen").open_from_header(self.page, self.cards)

    def on_menu(self) -> None:
        menu = Menu(self.page, self.cards)
        self.page.open(tr("Menu"), menu.view, menu)

    def on_mute(self) -> None:
        self.page.change_settings(muted=not self.page.store.settings.muted)

    def on_card(self, racer: str) -> None:
        show_card(self.page, self.cards, racer)

    def on_rule(self, key: str) -> None:
        show_rule(self.page, self.cards, key)

    def on_download(self) -> None:
        if table := self.page.screen.table:
            starting.download_game(self.page, table.id, table.game)

    def on_close(self) -> None:
        self.page.close_dialog()

    def on_dismiss(self) -> None:
        self.page.notice = None
