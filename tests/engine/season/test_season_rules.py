"""The rules of a season."""

from dataclasses import replace
from random import Random

import pytest

from engine import Field, Invalid
from engine.errors import Refused
from engine.race import Track
from engine.season.deal import Ticket, calendar, draft
from engine.season.form import sign_tip
from engine.season.manager import ChampionManager, Manager
from engine.season.match import play_season, run_race
from engine.season.offers import FAVOURS, offers
from engine.season.raceday import finish_of, todays_game
from engine.season.rules import RETIRE, moves, play
from engine.season.saved import log_to_json, read_season
from engine.season.state import Finish, Move, Offer, Season
from engine.season.tracks import OURS, VENUES, free_spaces, venue_of, with_sign
from engine.season.tuning import TUNING, TUNINGS

FIRST, SECOND, THIRD, LAST = (1, 2, 3, 4), (2, 3, 1, 4), (3, 4, 1, 2), (4, 1, 2, 3)
BEHIND_BOSS = (2, 1, 3, 4)


def drafted(seed=1, league=1, **changes):
    season = Season.opening(Ticket(seed, league))
    while season.phase == "draft":
        season = play(season, moves(season)[0])
    return replace(season, **changes)


def after(season, *finishes, points=0):
    """No offer is taken."""
    for places in finishes:
        season = replace(season, picks=0)
        season = play(play(season, moves(season)[0]), Finish(places, points))
    return season


def ready(season):
    return [move.what for move in moves(replace(season, picks=0))]


def test_a_racer_who_ran_rests_for_two_days():
    season = drafted()
    best = season.stable[0]
    assert len(season.stable) == 5
    assert [best in ready(after(season, *[FIRST] * days)) for days in range(4)] == [True, False, False, True]
    with pytest.raises(Refused):
        play(replace(after(season, FIRST), picks=0), Move("enter", best))


def test_missing_the_top_two_costs_one_of_three_lives():
    assert [after(drafted(), places).lives for places in (FIRST, SECOND, THIRD, LAST)] == [3, 3, 2, 2]
    assert after(drafted(), THIRD, LAST, THIRD).lost


def test_a_boss_must_be_beaten_whatever_lives_are_left():
    eve = after(drafted(), FIRST, FIRST, FIRST)
    assert after(eve, BEHIND_BOSS).lost
    assert after(eve, (3, 3, 1, 2)).lost
    assert (after(eve, THIRD).lost, after(eve, THIRD).lives) == (False, 2)
    assert after(eve, SECOND, FIRST, FIRST, FIRST, SECOND).won
    assert after(eve, SECOND, FIRST, FIRST, FIRST, BEHIND_BOSS).lost


def test_each_league_adds_a_hardship():
    seasons = [drafted(league=league) for league in range(1, 6)]
    assert [season.starter(0) for season in seasons] == [None, 1, 1, 1, 1]
    assert [seasons[0].starter(3), seasons[0].on_day(3, first=True).starter(3)] == [1, 0]
    assert [season.lives for season in seasons] == [3, 3, 3, 2, 2]
    assert [season.passes(3, SECOND) for season in seasons] == [True, True, True, True, False]
    for seed in range(20):
        season = Season.opening(Ticket(seed, 3))
        assert season.entrants(0)[0] in season.ticket.tuning.rivals[season.days[0].rivals[0]].taste[:2]


def test_only_a_win_brings_a_winners_offers():
    assert [after(drafted(), places).golden for places in (FIRST, SECOND)] == [True, False]
    assert after(drafted(perks=("agent",)), SECOND).golden
    golden = {kind for kind, _ in TUNINGS[TUNING].golden_offers}
    assert {offer.kind for offer in offers(after(drafted(), FIRST))} <= golden


def test_the_perks():
    best = drafted().stable[0]
    assert best in ready(after(drafted(perks=("masseur",)), FIRST, FIRST))
    assert [best in ready(after(drafted(perks=("encore",)), places)) for places in (FIRST, SECOND)] == [True, False]
    assert [after(drafted(perks=("bronze",)), places).lives for places in (THIRD, LAST)] == [3, 2]
    assert drafted(perks=("sponsor",)).prizes(0) == (6, 2)
    cheers, fans = TUNINGS[TUNING].cheers, drafted(perks=("fan-club",))
    assert [after(fans, *[FIRST] * days, points=cheers - 1).lives for days in (1, 2, 3)] == [3, 4, 4]
    kept = after(drafted(perks=("groundskeeper",)), FIRST)
    assert FAVOURS["boost"].deal(kept, Offer("boost", 2)).size == 3


def test_a_wager_doubles_the_prizes_the_offers_and_the_cost():
    season = drafted().on_day(0, wager=True)
    assert (season.prizes(0), after(season, SECOND).picks, after(season, THIRD).lives) == ((6, 2), 2, 1)


def test_an_arrow_may_not_close_a_circle_and_a_changed_track_is_still_itself():
    assert 4 not in free_spaces(VENUES["dunes"], "4")
    assert 9 not in free_spaces(VENUES["dunes"], "4")
    assert 12 not in free_spaces("wild", "4")
    assert 12 in free_spaces("wild", "3")
    for venue, track in VENUES.items():
        changed = with_sign(track, 19, "6")
        assert (venue_of(changed), Track.of(changed).arrows[19], Field(changed).track()) == (venue, 6, changed)
    assert len(OURS) == 10


@pytest.mark.parametrize("seed", range(30))
def test_any_choices_lead_to_an_end_by_legal_races(seed):
    season, chance = Season.opening(Ticket(seed, 1 + seed % 5)), Random(seed)
    assert len({racer for row in draft(season.ticket) for racer in row}) == 15
    assert len({day.track for day in calendar(season.ticket)}) == 8
    while season.phase != "over":
        if season.phase == "race":
            setup = todays_game(season).setup
            assert not set(setup.fixture.entrants[1:]) & set(season.stable)
            assert bool(setup.cast) == (season.today in (3, 7))
            season = play(season, Finish(chance.choice((FIRST, FIRST, SECOND, SECOND, THIRD)), chance.randrange(9)))
        else:
            assert season.phase != "offer" or len(moves(season)) == 3
            assert season.ticket.league < 4 or not {"life", "first"} & {move.what for move in moves(season)}
            season = play(season, chance.choice(moves(season)))
    assert read_season(season.ticket, Field(log_to_json(season))) == season
    with pytest.raises(Refused):
        play(season, RETIRE)


@pytest.mark.parametrize("log", [None, [[]], [[[1, 2, 3, 4], 3]], [["draft", "nobody", 0, 0]], [["draft", 1, 0, 0]]])
def test_a_log_that_makes_no_sense_is_refused(log):
    with pytest.raises(Invalid):
        read_season(Ticket(1), Field(log))


def test_a_finish_is_read_from_the_race():
    for seed in range(12):
        season = drafted(seed)
        game = run_race(play(season, moves(season)[0]), Manager(Random(seed)))
        finish = finish_of(game)
        for event in game.events:
            if event.kind == "place":
                assert finish.places[game.setup.fixture.entrants.index(event.racer)] <= event.number
        assert finish.places.count(1) == 1
        assert finish.points == game.position.scores[0]


def test_a_seed_fixes_a_whole_season():
    assert play_season(Ticket(3), "random") == play_season(Ticket(3), "random")


def test_the_champion_saves_its_best_for_the_boss():
    stable = ("sisyphus", "romantic", "lovable-loser", "centaur", "inchworm")
    eve, day = (replace(after(drafted(), *[FIRST] * days), picks=0, stable=stable, back_on={}) for days in (6, 7))
    assert [ChampionManager(Random(1)).move(season).what == "romantic" for season in (eve, day)] == [False, True]


def test_a_tip_puts_a_springboard_where_legs_stops_and_a_trap_where_it_does_not():
    season = drafted(stable=("legs", "coach", "gunk", "banana", "blimp")).on_day(0, track="mild")
    springboard, trap = (
        replace(season, in_hand=Offer(kind, 1, sign)) for kind, sign in (("boost", "5"), ("trap", "x"))
    )
    assert sign_tip(springboard, 0, "legs") % 5 == 0
    assert sign_tip(trap, 0, "legs") % 5 != 0
    assert sign_tip(replace(season, in_hand=Offer("clear", 1, ".")), 0, "legs") is None
