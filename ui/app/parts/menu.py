"""The menu: settings, and ways out of a game."""

from functools import partial

from ui.app.parts import languages, standing
from ui.app.parts.widgets import segments, switch
from ui.app.shell import device, dialogs, screen
from ui.app.shell.dom import button, by_id, h
from ui.app.words import names
from ui.app.words.catalogue import tr, tr_as


def show_menu() -> None:
    settings = device.settings
    barred = screen.table is not None and not screen.table.assists
    answers, answer_actions = standing.all_set()
    dialogs.show(
        tr("Menu"),
        h(
            ".row",
            screen.table is not None and button("", "download", tr("Download game")),
            button("", "go", tr("My games"), value="games"),
            button("", "detour", tr("Racer guide"), value="guide"),
            button("", "detour", tr("Rules lab"), value="lab"),
            button("", "go", tr("Guided race"), value="guided"),
            button("", "go", tr("Home"), value=""),
        ),
        languages.chooser(),
        segments("speed", tr("Speed"), names.SPEEDS, settings.speed),
        segments("theme", tr("Theme"), {"auto": tr("Auto"), "light": tr("Light"), "dark": tr("Dark")}, settings.theme),
        segments(
            "text_size",
            tr("Text size"),
            {"normal": tr_as("text size", "Normal"), "large": tr("Large")},
            settings.text_size,
        ),
        h(
            "fieldset",
            h("legend", tr("Help from the bots")),
            switch("odds", tr("Show each racer’s odds"), settings.odds, barred),
            switch("hints", tr("Show a hint on every choice"), settings.hints, barred),
            barred and h("p.small", tr("These are switched off at this table.")),
            switch("tips", tr("Show first-game tips"), settings.tips),
        ),
        bool(answers) and h("section", h("h3", tr("Standing answers")), *answers),
        actions={
            **{key: partial(change, key) for key in ("speed", "theme", "text_size")},
            **{key: partial(_switch, key) for key in ("odds", "hints", "tips")},
            **answer_actions,
            "language": languages.choose,
        },
    )


def _switch(key: str, value: str) -> None:
    change(key, bool(value))


def change(key: str, value: object) -> None:
    device.settings.change(**{key: value})
    apply_settings()
    screen.tell("settings")


def apply_settings() -> None:
    screen.mark_root(theme=device.settings.theme, text=device.settings.text_size)
    by_id("mute").setAttribute("aria-pressed", str(device.settings.muted).lower())
