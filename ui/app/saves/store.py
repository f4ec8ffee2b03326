"""All that this device keeps. Each key has one owner, and each owner is a member of the store."""

from engine import Game
from engine.challenge.challenge import Challenge
from engine.game.setup import NAME_LENGTH, tidy_text
from ui.app.saves.challenges import Challenges
from ui.app.saves.daily import DailyGames
from ui.app.saves.kept import Kept
from ui.app.saves.kinds import Challenged
from ui.app.saves.library import Library
from ui.app.saves.note import Note
from ui.app.saves.places import Clock, Database, Storage
from ui.app.saves.plan import KeptPlan
from ui.app.saves.racers import Racers
from ui.app.saves.rooms import Rooms
from ui.app.saves.seasons import Seasons
from ui.app.saves.settings import Settings
from ui.app.saves.tables import Tables
from ui.app.saves.tracks import AnyOptions, Tracks


class Store:
    def __init__(self, storage: Storage, database: Database, clock: Clock) -> None:
        self.storage, self.database, self.clock = storage, database, clock
        self.library = Library(storage, database, clock)
        self.settings = Settings(storage)
        self.tracks = Tracks(storage)
        self.racers = Racers(storage)
        self.tables = Tables(storage, self.follow)
        self.plan = KeptPlan(storage, self.settings, self.follow)
        self.challenges = Challenges(storage, clock)
        self.daily = DailyGames(storage, self.library, self.plan, self.challenges, clock)
        self.rooms = Rooms(storage, database, self.library)
        self.seasons = Seasons(storage, database, clock)
        # In the backup, beside the library.
        self.kept: tuple[Kept, ...] = (
            self.settings,
            self.tracks,
            self.racers,
            self.tables,
            self.seasons,
            self.challenges,
        )

    def follow(self, options: AnyOptions) -> AnyOptions:
        """With each kept track and racer as it is now."""
        return self.racers.follow(self.tracks.follow(options))

    def challenge_game(self, challenge: Challenge, counts: bool = False) -> str:
        """Begins a try, and gives its id."""
        league = self.challenges.get(challenge.deal)
        kind = Challenged(challenge.deal, counts, ghost.name if (ghost := league.result(league.ghost)) else "")
        game_id = self.library.begin(
            Game(challenge.table(tidy_text(self.settings.name, NAME_LENGTH))), Note(kind, shown=0)
        )
        self.challenges.begin(challenge.deal, game_id)
        return game_id
