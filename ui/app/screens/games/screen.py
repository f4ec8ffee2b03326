"""My games: continue, download or delete one, or open one from a file."""

from typing import Any

from js import Date
from pyodide.ffi import JsException

from engine.game import Invalid
from engine.game.setup import tidy_text
from engine.reading import check_size
from ui.app.parts.widgets import owner, sheet
from ui.app.saves.library import StorageFailed, Summary
from ui.app.screens.play.games import play
from ui.app.shell.app import App
from ui.app.shell.dom import Node, button, h, icon, js_value
from ui.app.words import page as say


def show_saves(app: App) -> None:
    summaries = [app.library.summary(game_id) for game_id in app.library.ids()]
    sound = [_row(summary) for summary in summaries if summary.setup]
    aside = [_row(summary) for summary in summaries if not summary.setup]
    app.show(
        "games",
        sheet(
            say.MY_GAMES,
            h(".row", file_button("open-file", say.OPEN_FILE)),
            h("ul.saves", *sound) if sound else h("p.panel", say.NO_GAMES),
            bool(aside) and h("section", h("h2", say.SET_ASIDE), h("ul.saves", *aside)),
        ),
        {"delete": lambda game_id: _confirm_delete(app, game_id), "open-file": lambda _: _open(app, chosen_file(app))},
    )


def file_button(action: str, text: str) -> Node:
    return h("label.button.file", icon("open"), text, h("input", type="file", data_change=action))


def chosen_file(app: App) -> Any:
    """While handling a `file_button`'s change: its file, or None. Test for None, since an empty file is falsy."""
    field = app.event.target
    file = field.files.item(0) if field.files.length else None
    field.value = ""  # so that the same file can be chosen again
    return file


async def read_file(file: Any) -> bytes:
    """Raises `Invalid`. A huge file is refused without being read."""
    check_size(file.size)
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException:
        raise Invalid("the browser could not read it") from None


async def _open(app: App, file: Any) -> None:
    from engine.formats.links import read_game  # the file may hold a link

    if file is None:
        return
    try:
        game = read_game(await read_file(file))
    except Invalid as error:
        app.notice(say.cannot_open_file(tidy_text(file.name, 60), str(error)))
        return
    try:
        game_id = app.library.add(game)
    except StorageFailed:
        game_id = app.library.new_id()  # the table gives the warning
    note = app.library.note(game_id)
    play(app, game, game_id, note.shown, note.seed)


def _row(summary: Summary) -> Node:
    when = Date.new(float(summary.played)).toLocaleString(None, js_value({"dateStyle": "medium", "timeStyle": "short"}))
    setup, game_id = summary.setup, summary.id
    onward = say.OPEN if summary.over and not summary.unwatched else say.CONTINUE
    if setup:
        title = say.UNWATCHED if summary.unwatched else say.progress(summary.race, setup.races, summary.over)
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
            setup is not None and button("", "detour", say.WATCH, value=f"watch={game_id}"),
            button("", "download", say.SAVE_FILE, value=game_id),
            button("", "delete", say.DELETE, value=game_id),
        ),
    )


def _confirm_delete(app: App, game_id: str) -> None:
    def delete(_: str) -> None:
        app.library.delete(game_id)
        show_saves(app)

    buttons = h(".row", button(".danger", "really", say.DELETE), button("", "close", say.CANCEL))
    app.dialog(say.DELETE_TITLE, h("p", say.DELETE_WARNING), buttons, actions={"really": delete})
