"""`#season`, and what may follow it: `=my-ID` for one of mine, `=cabinet`, or the data of a friend's link."""

from engine import Field, Invalid
from engine.season.deal import Ticket
from engine.season.saved import open_ticket
from engine.season.state import Season
from ui.app.page.page import Page
from ui.app.parts.sharing.links import show_broken_link
from ui.app.parts.starting import cannot_open
from ui.app.screens.season.cabinet import CabinetScreen
from ui.app.screens.season.invitation import InvitationScreen
from ui.app.screens.season.keeper import Keeper
from ui.app.screens.season.screen import SeasonScreen
from ui.app.screens.season.story import StoryScreen


async def open_season(page: Page, value: str) -> None:
    keeper = Keeper(page.store)
    await keeper.seasons.recover()
    if value.lower() == "cabinet":
        page.show(CabinetScreen(page))
    elif value:
        await _open_named(page, keeper, value)
    else:
        await _carry_on(page, keeper, _under_way(page, keeper))


async def _open_named(page: Page, keeper: Keeper, value: str) -> None:
    try:
        own = value.startswith("my-")
        ticket = Ticket.read(Field(value.split("-")[1:])) if own else open_ticket(value)
        season = keeper.find(ticket)
    except Invalid as error:
        show_broken_link(page, error)
        return
    if not season:
        page.show(InvitationScreen(page, keeper, ticket))
    else:
        await _carry_on(page, keeper, season)


def _under_way(page: Page, keeper: Keeper) -> Season:
    """Or else a new one. One that won't open stays as it is."""
    saved = keeper.seasons.latest()
    try:
        if saved and (season := keeper.find(saved.ticket)):
            return season
    except Invalid as error:
        page.notify(cannot_open(error))
    return keeper.deal(keeper.seasons.tally().league, page.presets.seed)


async def _carry_on(page: Page, keeper: Keeper, season: Season) -> None:
    while season.phase == "race":
        try:
            after = await keeper.race(season)
        except Invalid as error:
            page.notify(cannot_open(error))
            break
        if isinstance(after, str):
            page.go(f"game={after}", replace=True)
            return
        season = after
    if season.phase == "over":
        page.history.replace(f"season=my-{season.ticket.id}")
    page.show((StoryScreen if season.phase == "over" else SeasonScreen)(page, keeper, season))
    await keeper.seasons.file(season.ticket)
    await keeper.clear_races()
