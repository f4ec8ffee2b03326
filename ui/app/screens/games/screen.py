"""My games: continue, watch, download or delete them, or open one from a file."""

from contextlib import suppress

from engine import Invalid
from engine.reading import tidy_text
from ui.app.html import Element, button, h, lazy
from ui.app.page.browser import Upload
from ui.app.page.page import Page
from ui.app.page.screen import Screen
from ui.app.parts.widgets import file_button
from ui.app.saves import backup
from ui.app.saves.kinds import Casual, FromFile
from ui.app.saves.library import Listing
from ui.app.saves.note import Note
from ui.app.saves.places import StorageFailed
from ui.app.saves.summary import Summary
from ui.app.screens.games.backups import restore
from ui.app.screens.games.frame import excuse_the_wait, frame
from ui.app.screens.games.rows import row
from ui.app.words.catalogue import tr, tr_n
from ui.app.words.errors import explain

FIRST_ROWS, MORE_ROWS = 20, 100  # drawing a row takes far longer than finding it


async def open_games(page: Page, _: str) -> None:
    excuse_the_wait(page, "games")
    page.show(GamesScreen(page, await page.store.library.listing()))


class GamesScreen(Screen):
    name = "games"

    def __init__(self, page: Page, listing: Listing) -> None:
        self.page, self.library, self.listing = page, page.store.library, listing
        self.length = FIRST_ROWS + (page.history.place or 0)
        self.ticked: set[str] = set()

    @property
    def ids(self) -> list[str]:
        return [game.id for game in self.listing.games]

    def start(self) -> None:
        if (place := self.page.history.place) is not None and place < len(self.ids):
            self.page.reveal(selector := f'[data-action="watch"][data-value="{self.ids[place]}"]')
            self.page.focus(selector)

    def on_watch(self, game_id: str) -> None:
        self.page.history.place = self.ids.index(game_id)
        self.page.detour(f"watch={game_id}")

    def on_continue(self, game_id: str) -> None:
        self.page.history.place = None  # playing puts it at the top
        self.page.go(f"game={game_id}")

    def on_more(self) -> None:
        self._focus_row([game.id for game in self.listing.games if game.seats], self.length)
        self.length += MORE_ROWS

    def on_tick(self, game_id: str, ticked: bool) -> None:
        self.ticked = self.ticked | {game_id} if ticked else self.ticked - {game_id}

    def on_tick_all(self) -> None:
        self.ticked = {game.id for game in self.listing.games if game.deletable}

    def on_tick_none(self) -> None:
        self.ticked = set()

    def on_delete(self, game_id: str = "") -> None:
        count = 1 if game_id else len(self.ticked)
        title = tr_n("Delete {n} game?", "Delete {n} games?", count) if count > 1 else tr("Delete this game?")
        doomed = (game for game in self.listing.games if game.id in ({game_id} if game_id else self.ticked))
        first_try = any(game.to_continue and game.kind.strict and game.kind.deal for game in doomed)
        body = [
            h("p", tr("What you delete is gone from this device. Download first what you want to keep.")),
            first_try and h("p", tr("Only the first try counts. Deleting it won’t give you another.")),
            h(".row", button(".danger", "deleted", tr("Delete"), value=game_id), button("", "close", tr("Cancel"))),
        ]
        self.page.open(title, lambda: body)

    async def on_deleted(self, game_id: str) -> None:
        doomed = {game_id} if game_id else self.ticked
        place = next((index for index, its in enumerate(self.ids) if its in doomed), 0)
        with suppress(StorageFailed):  # the list then shows what is left, or says that it can't be read
            await self.library.delete(doomed)
        self.listing = await self.library.listing()
        self.ticked &= set(self.ids)
        self.page.close_dialog()
        self._focus_row(self.ids, place)

    async def on_download_saved(self, game_id: str) -> None:
        try:
            if save := await self.library.find(game_id):
                self.page.browser.sharing.download(f"magical-athlete-{game_id}.json", save.without_secrets())
            else:
                self.page.notify(tr("It is not saved on this device."))
        except StorageFailed:
            self.page.notify(tr("This browser won’t hand over its saved games just now. Reload the page."))

    async def on_open_file(self, file: Upload) -> None:
        from engine.formats.links import read_game  # the file may hold a link

        try:
            data = await file.read(backup.MAX_FILE)
            if backup.is_backup(data):
                return await restore(self.page, file.name, data)
            game = read_game(data)
        except Invalid as error:
            name = tidy_text(file.name, 60)
            return self.page.notify(tr("“{name}” can’t be opened. {cause}", name=name, cause=explain(error)))
        try:
            game_id = await self.library.add(game)
        except StorageFailed:  # the table gives the warning
            game_id = self.library.begin(game, Note(FromFile() if game.over else Casual()))
        return self.page.go(f"game={game_id}")

    def view(self) -> Element:
        games = self.listing.games
        sound, aside = ([game for game in games if bool(game.seats) == opens] for opens in (True, False))
        left = sum(len(some[self.length :]) for some in (sound, aside))
        empty = h("p.panel", tr("No games yet. Every game you start is kept here, on this device."))
        footer = h(
            ".row",
            button("", "tick-all", tr("Select all")),
            button("", "tick-none", tr("Select none")),
            button(".danger", "delete", tr_n("Delete {n} game", "Delete {n} games", len(self.ticked))),
        )
        return frame(
            "games",
            h(".files", file_button("open-file", tr("Open a file"))),
            self._list(sound) if sound else self.listing.whole and empty,
            left > 0
            and button("", "more", tr_n("Show more ({n} game left)", "Show more ({n} games left)", left), id="more"),
            bool(aside) and h("section", h("h2", tr("Set aside")), self._list(aside)),
            bool(self.ticked) and h(".footer", footer),
            whole=self.listing.whole,
        )

    def _list(self, games: list[Summary]) -> Element:
        rows = (h("li.panel", lazy(row, game, game.id in self.ticked), key=game.id) for game in games[: self.length])
        return h("ul.saves", *rows)

    def _focus_row(self, ids: list[str], place: int) -> None:
        if ids:
            self.page.focus(f'[id="tick-{ids[min(place, len(ids) - 1)]}"]')
