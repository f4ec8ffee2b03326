"""My games: continue, download or delete one, or open one from a file."""

from typing import Any

from js import Date

from engine.game import Invalid
from engine.game.setup import tidy_text
from ui.app.parts.starting import Start, play
from ui.app.parts.widgets import owner, sheet
from ui.app.saves.library import StorageFailed, Summary
from ui.app.shell import device, dialogs, screen
from ui.app.shell.dom import Node, button, h, js_value
from ui.app.shell.files import chosen_file, file_button, read_file
from ui.app.words import page as say
from ui.app.words.catalogue import tr


def open_games(_: str = "") -> None:
    summaries = [device.library.summary(game_id) for game_id in device.library.ids()]
    sound = [_row(summary) for summary in summaries if summary.setup]
    aside = [_row(summary) for summary in summaries if not summary.setup]
    screen.show(
        "games",
        sheet(
            tr("My games"),
            h(".row", file_button("open-file", tr("Open a file"))),
            h("ul.saves", *sound)
            if sound
            else h("p.panel", tr("No games yet. Every game you start is kept here, on this device.")),
            bool(aside) and h("section", h("h2", tr("Set aside")), h("ul.saves", *aside)),
        ),
        {"delete": lambda game_id: _confirm_delete(game_id), "open-file": lambda _: _open(chosen_file())},
    )


async def _open(file: Any) -> None:
    from engine.formats.links import read_game  # the file may hold a link

    if file is None:
        return
    try:
        game = read_game(await read_file(file))
    except Invalid as error:
        dialogs.notice(say.cannot_open_file(tidy_text(file.name, 60), str(error)))
        return
    try:
        game_id = device.library.add(game)
    except StorageFailed:
        game_id = device.library.new_id()  # the table gives the warning
    note = device.library.note(game_id)
    play(Start(game, note.shown, note.seed), game_id)


def _row(summary: Summary) -> Node:
    when = Date.new(float(summary.played)).toLocaleString(None, js_value({"dateStyle": "medium", "timeStyle": "short"}))
    setup, game_id = summary.setup, summary.id
    onward = tr("Open") if summary.over and not summary.unwatched else tr("Continue")
    if setup:
        title = (
            tr("Ending not yet seen") if summary.unwatched else say.progress(summary.race, setup.races, summary.over)
        )
        scores = (not summary.unwatched and h("b", str(score)) for score in summary.scores)
        about = h("p.players", *(h("span", owner(setup, seat), score) for seat, score in enumerate(scores)))
    else:
        title, about = "", h("p", say.cannot_open_game(summary.fault))
    return h(
        "li.panel",
        h("div", h("p", h("b", title), " ", summary.played > 0 and h("span.small", when)), about),
        h(
            ".row",
            setup is not None and button(".primary", "go", onward, value=f"game={game_id}"),
            setup is not None and button("", "detour", tr("Watch"), value=f"watch={game_id}"),
            button("", "download", tr("Download"), value=game_id),
            button("", "delete", tr("Delete"), value=game_id),
        ),
    )


def _confirm_delete(game_id: str) -> None:
    def delete(_: str) -> None:
        device.library.delete(game_id)
        open_games()

    buttons = h(".row", button(".danger", "really", tr("Delete")), button("", "close", tr("Cancel")))
    dialogs.show(
        tr("Delete this game?"),
        h("p", tr("It will be gone from this device. Download it first to keep a copy.")),
        buttons,
        actions={"really": delete},
    )
