"""The menu: settings, and ways out of a game."""

from functools import partial

from ui.app.parts.cards import set_standing
from ui.app.parts.widgets import segments, switch
from ui.app.saves.settings import STANDING
from ui.app.shell import device, dialogs, screen
from ui.app.shell.dom import button, by_id, h
from ui.app.words import names
from ui.app.words import page as say
from ui.app.words.catalogue import tr


def show_menu() -> None:
    settings = device.settings
    barred = screen.table is not None and not screen.table.assists
    standing = [
        segments(
            f"standing-{power}", names.racer(power), {key: say.STANDING_ANSWERS[key] for key in STANDING[power]}, answer
        )
        for power, answer in settings.standing.items()
    ]
    dialogs.show(
        tr("Menu"),
        h(
            ".row",
            screen.table is not None and button("", "download", tr("Download game")),
            button("", "go", tr("My games"), value="games"),
            button("", "detour", tr("Racer guide"), value="guide"),
            button("", "detour", tr("Rules lab"), value="lab"),
            button("", "go", tr("Home"), value=""),
        ),
        segments("speed", tr("Speed"), say.SPEEDS, settings.speed),
        segments("theme", tr("Theme"), say.THEMES, settings.theme),
        h(
            "fieldset",
            h("legend", tr("Help from the bots")),
            switch("odds", tr("Show each racer’s odds"), settings.odds, barred),
            switch("hints", tr("Show a hint on every choice"), settings.hints, barred),
            barred and h("p.small", tr("The host has not allowed these in this room.")),
            switch("tips", tr("Show first-game tips"), settings.tips),
        ),
        bool(standing) and h("section", h("h3", tr("Standing answers")), *standing),
        actions={
            **{key: partial(change, key) for key in ("speed", "theme")},
            **{key: partial(_switch, key) for key in ("odds", "hints", "tips")},
            **{f"standing-{power}": partial(set_standing, power) for power in settings.standing},
        },
    )


def _switch(key: str, value: str) -> None:
    change(key, bool(value))


def change(key: str, value: object) -> None:
    device.settings.change(**{key: value})
    apply_settings()
    if key != "muted":  # asking the question afresh would take the focus from the button
        screen.tell("settings")


def apply_settings() -> None:
    by_id("mute").closest("html").dataset.theme = device.settings.theme
    by_id("mute").setAttribute("aria-pressed", str(device.settings.muted).lower())
