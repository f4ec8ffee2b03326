"""Opens a solo or hot-seat game at a table of its own."""

from engine import Invalid
from ui.app.page.page import Page
from ui.app.parts import starting
from ui.app.parts.stage.solo import SoloTable
from ui.app.parts.stage.stage import Stage
from ui.app.saves.kinds import InRoom, Kind
from ui.app.screens.play.challenge import ChallengeTable
from ui.app.screens.play.daily import DailyTable
from ui.app.screens.play.guided import GuidedTable

# By the kind's name.
TABLES: dict[str, type[SoloTable]] = {"guided": GuidedTable, "daily": DailyTable, "challenge": ChallengeTable}


async def open_game(page: Page, game_id: str) -> None:
    if room := page.store.rooms.way_back(game_id):  # it is still being played there
        page.go(room, replace=True)
    elif saved := await starting.fetch(page, game_id):
        game, note = saved
        if isinstance(note.kind, InRoom):  # its room has gone, and its bans with it
            note = note._replace(kind=InRoom())
        try:
            table = _table_for(note.kind)(page, game, game_id, note)
        except Invalid as error:
            page.go("games", replace=True)
            page.notify(starting.cannot_open(error))
        else:
            page.show(Stage(page, table))


def _table_for(kind: Kind) -> type[SoloTable]:
    return TABLES.get(getattr(kind, "name", ""), SoloTable)
