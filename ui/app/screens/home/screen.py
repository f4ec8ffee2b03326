"""What Home adds once Python is up."""

from ui.app.saves.summary import Summary
from ui.app.shell import device, screen
from ui.app.shell.dom import button, by_id, fill
from ui.app.words.catalogue import tr


async def open_home(_: str) -> None:
    screen.show("home", None, {})
    games = await device.library.summaries(most=5)
    game = next((game for game in games if game.seats and not game.over and not game.friend), None)
    fill(by_id("continue"), game and button(".second", "go", _onward(game), value=f"game={game.id}"))


def _onward(game: Summary) -> str:
    if game.unwatched:
        return tr("Continue to the end")
    if game.race:
        return tr("Continue: race {number} of {races}", number=game.race, races=game.races)
    return tr("Continue: drafting")
