"""The menu: settings, and ways out of a game."""

from functools import partial

from js import document

from ui.app.parts.cards import set_standing
from ui.app.parts.widgets import segments, switch
from ui.app.saves.settings import STANDING
from ui.app.shell.app import App
from ui.app.shell.dom import button, by_id, h
from ui.app.words import names
from ui.app.words import page as say


def show_menu(app: App) -> None:
    settings = app.settings
    barred = app.table is not None and not app.table.assists
    standing = [
        segments(
            f"standing-{power}", names.racer(power), {key: say.STANDING_ANSWERS[key] for key in STANDING[power]}, answer
        )
        for power, answer in settings.standing.items()
    ]
    app.dialog(
        say.MENU,
        h(
            ".row",
            app.table is not None and button("", "download", say.DOWNLOAD),
            button("", "go", say.MY_GAMES, value="games"),
            button("", "detour", say.GUIDE, value="guide"),
            button("", "detour", say.LAB, value="lab"),
            button("", "go", say.HOME, value=""),
        ),
        segments("speed", say.SPEED, say.SPEEDS, settings.speed),
        segments("theme", say.THEME, say.THEMES, settings.theme),
        h(
            "fieldset",
            h("legend", say.ASSISTS),
            switch("odds", say.ODDS, settings.odds, barred),
            switch("hints", say.HINTS, settings.hints, barred),
            barred and h("p.small", say.NO_ASSISTS),
            switch("tips", say.SHOW_TIPS, settings.tips),
        ),
        bool(standing) and h("section", h("h3", say.STANDING_LIST), *standing),
        actions={
            **{key: partial(change, app, key) for key in ("speed", "theme")},
            **{key: partial(_switch, app, key) for key in ("odds", "hints", "tips")},
            **{f"standing-{power}": partial(set_standing, app, power) for power in settings.standing},
        },
    )


def _switch(app: App, key: str, value: str) -> None:
    change(app, key, bool(value))


def change(app: App, key: str, value: object) -> None:
    app.settings.change(**{key: value})
    apply_settings(app)
    if key != "muted":  # asking the question afresh would take the focus from the button
        app.settings_changed()


def apply_settings(app: App) -> None:
    document.documentElement.dataset.theme = app.settings.theme
    by_id("mute").setAttribute("aria-pressed", str(app.settings.muted).lower())
