from dataclasses import replace
from random import Random

import pytest

from engine import Seat
from engine.bots.advice import chances, hint, odds
from engine.bots.batch import race_many
from tests.engine.bots.positions import last_race, throw
from tests.engine.tables import drafted, play_at_random, table


def test_odds_match_what_can_be_worked_out_by_hand():
    """Lovable Loser finishes on 4 to 6. The other two finish on any roll."""
    game = last_race({"lovable-loser": 26, "lackey": 29, "coach": 29})
    found = odds(game.setup, game.position, Random(0), 3000)
    # A 6 sends Lackey home before the roller moves.
    assert found["lovable-loser"] == pytest.approx((2 / 6, 1 / 6), abs=0.025)
    assert found["lackey"] == pytest.approx((4 / 6, 2 / 6), abs=0.025)
    assert found["coach"] == pytest.approx((0, 3 / 6), abs=0.025)


def test_a_place_already_won_is_certain():
    game = throw(last_race({"blimp": 29, "lackey": 10, "coach": 10}), 5)
    assert odds(game.setup, game.position, Random(0), 50)["blimp"] == (1, 0)


def test_there_are_no_odds_before_the_line_up():
    game = drafted(table(3))
    assert odds(game.setup, game.position, Random(0)) == {}


@pytest.mark.parametrize("setup", [table(2, races=2), table(3, pairs=True, races=2), table(5)], ids=["2", "pairs", "5"])
def test_chances_add_up_in_every_phase_and_end_with_the_winner(setup):
    game = play_at_random(setup, 3)
    positions = {(mark.position.phase, mark.position.picks > 0): mark.position for mark in game.marks}
    assert len(positions) == 6
    for position in positions.values():
        found = chances(setup, position, Random(0))
        assert len(found) == setup.players
        assert sum(found) == pytest.approx(1)
    scores = game.position.scores
    assert [chance > 0 for chance in chances(setup, game.position, Random(0))] == [s == max(scores) for s in scores]


def test_a_lead_in_points_is_a_lead_in_chances():
    game = drafted(table(3))
    ahead = game.position.copy()
    ahead.scores[2] += 5
    assert chances(game.setup, ahead, Random(0))[2] > chances(game.setup, game.position, Random(0))[2] + 0.2


def test_a_hint_gives_each_options_chance_of_winning_the_game():
    """Legs wins by jogging, or on 5 or 6 if she rolls; otherwise the others take both prizes."""
    found = hint(last_race({"legs": 25, "hare": 29, "coach": 29}).sight(0), 0, Random(0)).worths
    assert [option for option, _ in found] == [True, False]
    assert found[0][1] == 1
    assert 0.05 < found[1][1] < 0.7


@pytest.mark.parametrize(
    ("board", "options", "best", "reason"),
    [
        ({"legs": 25, "hare": 29, "coach": 29}, {}, True, "prize"),
        ({"legs": 8, "hare": 29, "coach": 29}, {"track": "wild", "scores": [5, 0, 4]}, True, "points"),
        ({"hypnotist": 0, "lackey": 29, "blimp": 29, "coach": 29}, {"scores": [10, 9, 0, 0]}, "lackey", "rival"),
        ({"legs": 5, "hare": 9, "coach": 9}, {"scores": [0, 30, 0]}, True, "lost"),
        ({"legs": 5, "hare": 9, "coach": 9}, {"scores": [30, 0, 0]}, True, "won"),
    ],
)
def test_a_hint_gives_its_reason(board, options, best, reason):
    found = hint(last_race(board, **options).sight(0), 0, Random(0))
    assert (found.worths[0][0], found.reason) == (best, reason)


def test_a_hint_tells_space_0_from_no():
    found = hint(last_race({"third-wheel": 25, "hare": 0, "coach": 0}).sight(0), 0, Random(0)).worths
    assert repr([option for option, _ in found]) == "[False, 0]"


@pytest.mark.parametrize("kind", ["draft", "line-up", "roll", "order"])
def test_a_hint_covers_every_option_best_first(kind):
    game = play_at_random(table(2), 1, until=lambda game: any(q.kind == kind for q in game.questions.values()))
    question = next(iter(game.questions.values()))
    options, worths = zip(
        *hint(game.sight(question.player), question.player, Random(0), effort=0.1).worths, strict=True
    )
    assert sorted(options) == sorted(question.options)
    assert list(worths) == sorted(worths, reverse=True)
    assert 0 <= worths[-1] <= worths[0] <= 1


def test_one_line_up_raced_many_times_shares_out_every_prize():
    tally = race_many("mild", ["legs", "coach", "centaur", "banana"], 2, 200, 1)
    assert [sum(sums[key] for sums in tally.values()) for key in ("first", "second", "points")] == [200, 200, 1200]
    assert max(tally, key=lambda racer: tally[racer]["first"]) == "legs"


def test_the_odds_know_that_a_random_bot_may_turn_down_a_sure_win():
    game = last_race({"legs": 25, "lovable-loser": 29, "coach": 29})
    careless = replace(game.setup, seats=(Seat(bot="random"), Seat(), Seat()))
    assert odds(game.setup, game.position, Random(0))["legs"][0] == 1
    assert odds(careless, game.position, Random(0))["legs"][0] == pytest.approx(2 / 3, abs=0.06)
