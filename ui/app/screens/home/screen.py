"""What Home adds once Python is up."""

from ui.app.saves.career import Career, today
from ui.app.saves.summary import Summary
from ui.app.shell import device, screen
from ui.app.shell.dom import button, by_id, fill
from ui.app.words import printing
from ui.app.words.catalogue import tr, tr_n

WAITED_FOR = 5  # of the games yet to move to the database


async def open_home(_: str) -> None:
    library = device.library
    screen.show("home", None, {})
    printing.use(device.presets.edition)
    if device.settings.guided or not device.settings.tips:
        screen.mark_root(returning="")
    games = await library.summaries(WAITED_FOR)
    game = next((game for game in games if game.seats and not game.over and not game.friend), None)
    fill(by_id("continue"), game and button(".second", "go", _onward(game), value=f"game={game.id}"))
    career = Career(await library.results())
    fill(by_id("daily-line"), _daily_line(career))
    fill(by_id("career-line"), _career_line(career))


def _onward(game: Summary) -> str:
    if game.unwatched:
        return tr("Continue to the end")
    if game.race:
        return tr("Continue: race {number} of {races}", number=game.race, races=game.races)
    return tr("Continue: drafting")


def _daily_line(career: Career) -> str:
    days = career.streak(today())
    if today() in career.days:
        return tr_n("Done · {n} day in a row", "Done · {n} days in a row", days)
    return tr_n("{n} day in a row", "{n} days in a row", days) if days else ""


def _career_line(career: Career) -> str:
    if not career.results:
        return ""
    return " · ".join((tr_n("{n} game", "{n} games", len(career.results)), tr_n("{n} win", "{n} wins", career.wins)))
