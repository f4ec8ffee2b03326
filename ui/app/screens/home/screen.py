"""What Home adds once Python is up."""

from ui.app.shell import device, screen
from ui.app.shell.dom import button, by_id, fill
from ui.app.words import page as say
from ui.app.words.catalogue import tr


def open_home(_: str) -> None:
    screen.show("home", None, {})
    latest = next((device.library.summary(game_id) for game_id in device.library.ids()), None)
    if latest and latest.setup and (latest.unwatched or not latest.over):
        text = tr("Continue to the end") if latest.unwatched else say.continue_game(latest.race, latest.setup.races)
        fill(by_id("continue"), button(".second", "go", text, value=f"game={latest.id}"))
    else:
        fill(by_id("continue"))
