"""My games: continue, download or delete them, or open one from a file."""

from collections.abc import Collection
from typing import Any

from engine import Invalid
from engine.game.setup import tidy_text
from ui.app.parts.starting import Start, excuse_the_wait, play
from ui.app.parts.widgets import sheet
from ui.app.saves.stores import StorageFailed
from ui.app.saves.summary import Summary
from ui.app.screens.games import backups
from ui.app.screens.games.rows import row
from ui.app.shell import address, device, dialogs, focus, screen
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, button, fill, h, icon
from ui.app.shell.files import chosen_file, file_button, read_file
from ui.app.words.catalogue import tr, tr_n
from ui.app.words.errors import explain

FIRST_ROWS, MORE_ROWS = 20, 100  # drawing a row takes far longer than finding it


async def open_games(_: str = "") -> None:
    excuse_the_wait(tr("My games"))
    GamesScreen(await device.library.summaries())


class GamesScreen:
    """Rows stay in the page while others come and go, so the list keeps its place."""

    def __init__(self, games: list[Summary]) -> None:
        self.games, self.length = games, FIRST_ROWS
        self.rows: dict[str, Node] = {}
        self.ticked: set[str] = set()
        self.sound, self.aside, self.footer = h("ul.saves"), h("ul.saves"), h(".footer")
        self.empty = h("p.panel", tr("No games yet. Every game you start is kept here, on this device."))
        self.more = button("", "more", id="more")
        self.section = h("section", h("h2", tr("Set aside")), self.aside)
        actions: Actions = {
            "open-file": lambda _: _open(chosen_file()),
            "back-up": lambda _: backups.back_up(),
            "restore": lambda _: backups.restore(chosen_file(), open_games),
            "more": lambda _: self.show_more(),
            "tick": lambda game_id: self.tick(self.ticked ^ {game_id}),
            "tick-all": lambda _: self.tick({game.id for game in self.games}),
            "tick-none": lambda _: self.tick(set()),
            "delete": lambda game_id: self.confirm_delete({game_id} if game_id else self.ticked),
        }
        self.draw()
        tools = h(
            ".row.files",
            file_button("open-file", tr("Open a file")),
            button("", "back-up", icon("download"), tr("Back up")),
            file_button("restore", tr("Restore")),
        )
        missing = tr("This browser won’t open its database, so older games may be missing from the list.")
        body = (
            tools,
            not device.library.whole and h("p.fault", missing),
            self.empty,
            self.sound,
            self.more,
            self.section,
            self.footer,
        )
        screen.show("games", sheet(tr("My games"), *body), actions)

    def draw(self) -> None:
        sound, aside = ([game for game in self.games if bool(game.seats) == opens] for opens in (True, False))
        for games, node in ((sound, self.sound), (aside, self.aside)):
            for game in games[: self.length]:
                if game.id not in self.rows:
                    self.rows[game.id] = node.appendChild(row(game, game.id in self.ticked))
        left = len(self.games) - len(self.rows)
        fill(self.more, tr_n("Show more ({n} game left)", "Show more ({n} games left)", left))
        self.empty.hidden, self.more.hidden, self.section.hidden = bool(sound), not left, not aside
        self.tick(self.ticked)

    def show_more(self) -> None:
        last = self.sound.lastElementChild
        self.length += MORE_ROWS
        self.draw()
        focus.move(last and last.nextElementSibling)

    def tick(self, ticked: set[str]) -> None:
        for game_id in (ticked ^ self.ticked) & self.rows.keys():
            self.rows[game_id].querySelector("input").checked = game_id in ticked
        self.ticked, self.footer.hidden = ticked, not ticked
        buttons = h(
            ".row",
            button("", "tick-all", tr("Select all"), id="tick-all"),
            button("", "tick-none", tr("Select none"), id="tick-none"),
            button(".danger", "delete", tr_n("Delete {n} game", "Delete {n} games", len(ticked))),
        )
        focus.redraw(self.footer, bool(ticked) and buttons)

    def confirm_delete(self, ids: Collection[str]) -> None:
        title = tr_n("Delete {n} game?", "Delete {n} games?", len(ids)) if len(ids) > 1 else tr("Delete this game?")
        warning = tr("What you delete is gone from this device. Download first what you want to keep.")
        buttons = h(".row", button(".danger", "really", tr("Delete")), button("", "close", tr("Cancel")))
        dialogs.show(title, h("p", warning), buttons, actions={"really": lambda _: self.delete(ids)})

    async def delete(self, ids: Collection[str]) -> None:
        await device.library.delete(ids)
        was = {game.id: game.stored for game in self.games}
        self.games = await device.library.summaries()
        now = {game.id: game for game in self.games}
        dialogs.close()
        neighbour = None
        for game_id, node in list(self.rows.items()):
            if game_id not in now:
                neighbour = node.nextElementSibling or node.previousElementSibling
                self.rows.pop(game_id).remove()
            elif now[game_id].stored != was[game_id]:  # there is room for it now
                self.rows[game_id] = row(now[game_id], game_id in self.ticked)
                node.replaceWith(self.rows[game_id])
        self.ticked = self.ticked & now.keys()
        self.draw()
        focus.move(neighbour and neighbour.querySelector("input"))


async def _open(file: Any) -> None:
    from engine.formats.links import read_game  # the file may hold a link

    if file is None:
        return
    try:
        game = read_game(await read_file(file))
    except Invalid as error:
        dialogs.notice(tr("“{name}” can’t be opened. {cause}", name=tidy_text(file.name, 60), cause=explain(error)))
        return
    try:
        address.go(f"game={await device.library.add(game)}")
    except StorageFailed:
        play(Start(game, None))  # the table gives the warning
