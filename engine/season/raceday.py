"""A day's race as an ordinary game, and what a season keeps of it."""

from engine.game import Fixture, Game, Seat, Setup, View
from engine.game.setup import MAX_RACES
from engine.inventions import rulebook
from engine.inventions.shipped import pack
from engine.race import Race
from engine.season.state import Finish, Season

ME = 0  # the player's seat


def race_setup(season: Season, day: int, line_up: tuple[str, ...], name: str = "") -> Setup:
    tuning, plan = season.ticket.tuning, season.days[day]
    rivals = [rival.title() for rival in plan.rivals]
    return Setup(
        (Seat("" if name in rivals else name), *(Seat(rival, "steady") for rival in rivals)),
        races=1,
        tracks=(plan.track, *["mild"] * (MAX_RACES - 1)),
        left_out=tuple(racer for racer in rulebook("2025", tuning.rules).powers if racer not in tuning.deck),
        rules=tuning.rules,
        cast=pack().only(*line_up),
        fixture=Fixture(line_up, season.prizes(day), season.starter(day), season.winners),
    )


def todays_game(season: Season, name: str = "") -> Game:
    """Once a racer has been entered."""
    return Game(race_setup(season, season.today, (season.entered, *season.entrants(season.today)), name))


def finish_of(game: Game) -> Finish:
    view = View(game.setup, game.events)
    pieces = view.race.pieces.values()
    standings = [(piece.places[0] if piece.places else 0, -1 if piece.eliminated else piece.at) for piece in pieces]
    return Finish(_places(standings), view.scores[ME])


def places_in(race: Race) -> tuple[int, ...]:
    """As `finish_of` gives them, for a race that a bot played out."""
    finished, out = race.finished, race.eliminated
    return _places([(finished.index(r) + 1 if r in finished else 0, -1 if r in out else r.at) for r in race.racers])


def _places(standings: list[tuple[int, int]]) -> tuple[int, ...]:
    """From each seat's place, or 0, and how far it got. Racers on one space share a place, and so do those put out."""
    ahead = [sum(bool(placed) or further > at for placed, further in standings) for _, at in standings]
    return tuple(place or max(3, 1 + count) for (place, _), count in zip(standings, ahead, strict=True))
