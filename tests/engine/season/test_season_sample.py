"""A stored season and its link mean the same after any retune. If this fails, add a tuning and leave the old one."""

import json
from hashlib import sha256

from engine import Field
from engine.formats.links import open_game
from engine.inventions.shipped import pack
from engine.season.deal import Ticket, calendar, draft, race_luck
from engine.season.raceday import finish_of, todays_game
from engine.season.rules import moves, play
from engine.season.saved import open_ticket, read_season
from engine.season.state import Finish, Season
from engine.season.tracks import VENUES
from engine.season.tuning import LEAGUES, TUNINGS
from tests.engine.tables import SAMPLES

STORED = json.loads((SAMPLES / "seasons.json").read_text())


def digest(value):
    return sha256(json.dumps(value).encode()).hexdigest()[:16]


def test_stored_seasons_open_as_they_stood_and_their_races_meet_the_same_dice():
    assert [entry["over"] for entry in STORED.values()] == [True, False, False]
    for entry in STORED.values():
        whole = read_season(Ticket(*entry["ticket"]), Field(entry["log"]))
        assert (whole.won, whole.points) == (entry["won"], entry["points"])
        season = Season.opening(whole.ticket)
        for step in whole.log:
            if isinstance(step, Finish):
                stored, game = open_game(entry["days"][season.today][3].removeprefix("replay=")), todays_game(season)
                luck = race_luck(season.ticket.id, season.today)
                for player, value in (each for each in stored.entries if each.player is not None):
                    luck.draw(game)
                    game.enter(player, value)
                luck.draw(game)
                assert (game.events, finish_of(game)) == (stored.events, step)
            season = play(season, step)


def test_a_stored_link_gives_the_same_season():
    ticket = open_ticket((SAMPLES / "season-link.txt").read_text().partition("=")[2])
    assert ticket == Ticket(123456789, 2, 1)
    assert draft(ticket)[0] == ("legs", "party-animal", "magician")


def test_the_first_tuning_deals_what_it_always_did():
    dealt = [VENUES, [pack().get(rival.signature).to_json()["rules"] for rival in TUNINGS[1].rivals.values()]]
    for seed in range(10):
        season = Season.opening(Ticket(seed, 1 + seed % LEAGUES, 1))
        while season.phase != "over":
            options = moves(season) or [Finish((2, 3, 1, 4) if (seed + season.today) % 4 == 1 else (1, 2, 3, 4), 5)]
            dealt.append([options, season.lives, season.entrants(season.today), season.prizes(season.today)])
            season = play(season, options[(seed + len(season.log)) % len(options)])
        dealt.append([calendar(season.ticket), season.taken])
    assert digest(dealt) == "2d5bc4bf4459ef81"
