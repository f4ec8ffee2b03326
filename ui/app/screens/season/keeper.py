"""Takes a season's steps, so that nothing gives a second try.

- Each step is made on what is stored, not on what a tab shows, and is stored before the next screen is drawn.
- The race under way is a game in the library that can't be deleted. Once its end has been seen, the season takes its
  finish and its link, and only then is the game removed.
"""

import secrets
from contextlib import suppress

from engine import Field, Game, Invalid, Setup
from engine.formats.links import game_link, open_game
from engine.season.deal import SEEDS, Ticket
from engine.season.raceday import finish_of, todays_game
from engine.season.rules import play
from engine.season.saved import log_to_json, read_season
from engine.season.state import Move, Season
from engine.season.tracks import venue_of
from engine.season.tuning import DAYS
from ui.app.saves.kinds import SeasonDay
from ui.app.saves.note import Note
from ui.app.saves.places import StorageFailed
from ui.app.saves.seasons import SavedDay, SavedSeason
from ui.app.saves.store import Store


class Keeper:
    def __init__(self, store: Store) -> None:
        self.store, self.seasons, self.library = store, store.seasons, store.library

    def find(self, ticket: Ticket) -> Season | None:
        """Raises `Invalid` if it is damaged."""
        saved = self.seasons.find(ticket)
        if not saved:
            return None
        season = read_season(ticket, Field(saved.log, "log"))
        if season.today != len(saved.days):
            raise Invalid("Its story does not hold together.")
        return season

    def begin(self, ticket: Ticket) -> Season:
        """Or takes it up again."""
        return self._keep(self.find(ticket) or Season.opening(ticket))

    def deal(self, league: int, seed: int | None = None) -> Season:
        """A `seed` is moved on past the seasons that it has already dealt."""
        ticket = Ticket(secrets.randbelow(SEEDS) if seed is None else seed % SEEDS, league)
        while ticket.id in self.seasons.stored():
            ticket = ticket._replace(seed=(ticket.seed + 1) % SEEDS)
        return self.begin(ticket)

    def choose(self, shown: Season, *moves: Move) -> Season:
        """Gives the stored season, unchanged, if another tab has moved on from the one shown."""
        season = self.find(shown.ticket) or shown
        if season.log != shown.log:
            return season
        for move in moves:
            season = play(season, move)
        return self._keep(season)

    async def race(self, season: Season) -> Season | str:
        """The season with the day's finish, or else the id of the game still to be seen out. Raises `Invalid`."""
        ticket, today = season.ticket, season.days[season.today]
        game_id = f"season-{ticket.id}-{season.today + 1}"
        new = todays_game(season, self.store.settings.name)
        if not (begun := await self._begun(game_id, new.setup)):
            kind = SeasonDay(ticket.id, season.today, today.rivals[0] * today.boss, ticket.outright, season.safe_place)
            return self.library.begin(new, Note(kind, shown=0), game_id)
        game, note = begun
        if not note.seen_out(game):
            return game_id
        if (stored := self.find(ticket) or season).log != season.log:
            return stored
        finish = finish_of(game)
        raced = SavedDay(venue_of(today.track), finish.places, season.entrants(season.today), game_link(game))
        return self._keep(play(season, finish), raced)

    async def _begun(self, game_id: str, setup: Setup) -> tuple[Game, Note] | None:
        """A race left by another run of this season, with other entrants or signs, is removed."""
        try:
            if not await self.library.find(game_id):
                return None
            game, note = await self.library.open(game_id)
            if (game.setup.fixture, game.setup.tracks) == (setup.fixture, setup.tracks):
                return game, note
            await self.library.delete([game_id])
        except StorageFailed:
            if self.library.is_claimed(game_id):
                return await self.library.open(game_id)  # which says why it can't be read
        return None

    async def clear_races(self) -> None:
        """Removes the games of all days but today, which a backup may have brought too."""
        games = (await self.library.listing()).games
        today = {each.ticket.id: DAYS if each.over else len(each.days) for each in self.seasons.all()}
        races = ((game.id, game.kind) for game in games)
        spent = [
            key for key, kind in races if isinstance(kind, SeasonDay) and kind.day != today.get(kind.season, kind.day)
        ]
        if spent and self.seasons.is_stored:
            with suppress(StorageFailed):
                await self.library.delete(spent)

    def days(self, ticket: Ticket) -> tuple[SavedDay, ...]:
        saved = self.seasons.find(ticket)
        return saved.days if saved else ()

    def replay(self, ticket: Ticket, day: int) -> str:
        return self.days(ticket)[day].link + "&mine"

    def last_race(self, ticket: Ticket) -> Game | None:
        with suppress(Invalid):
            for day in self.days(ticket)[-1:]:
                return open_game(day.link.partition("=")[2])
        return None

    def _keep(self, season: Season, *raced: SavedDay) -> Season:
        days, over = (*self.days(season.ticket), *raced), season.phase == "over"
        self.seasons.keep(SavedSeason(season.ticket, log_to_json(season), over, season.won, season.points, days))
        return season
