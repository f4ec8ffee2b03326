from random import Random

import pytest

from engine import Game
from engine.bots import coaching
from engine.bots.advice import chances
from tests.engine.bots.positions import last_race
from tests.engine.tables import play_at_random, roll, table


def coach(game, player):
    judged = [
        (then, chosen, coaching.judge(then.sight(player), player, chosen, Random(0)))
        for then, chosen in coaching.choices(game, player)
    ]
    swings = [
        chances(game.setup, end, Random(0))[player] - chances(game.setup, start, Random(0))[player]
        for start, end in coaching.races(game)
    ]
    return coaching.sum_up(player, judged, swings)


@pytest.mark.parametrize("jogs", [True, False])
def test_a_choice_that_decides_the_game_is_the_best_or_the_costliest(jogs):
    """Legs wins by jogging, and on only a 5 or a 6 if she rolls."""
    game = last_race({"legs": 25, "lovable-loser": 29, "coach": 29})
    game.enter(0, jogs)
    best, costliest, _ = coach(game, 0)
    choice = best if jogs else costliest
    assert (costliest if jogs else best, choice.question.kind, choice.other, choice.race) == (None, "legs", not jogs, 1)
    assert choice.lead == pytest.approx(2 / 3 if jogs else -2 / 3, abs=0.12)


def test_nothing_is_said_of_a_choice_that_changes_nothing():
    game = last_race({"legs": 5, "hare": 9, "coach": 9}, scores=[30, 0, 0])
    game.enter(0, False)
    assert coach(game, 0) == (None, None, None)


def test_a_poor_draft_pick_is_named_with_the_better_card():
    game = Game(table(3))
    for value in (6, 1, 1, "centaur", "blimp", "scoocher", "coach", "duelist", "huge-baby"):
        game.enter(None, value)
    game.enter(0, "coach")
    costliest = coach(game, 0).costliest
    assert (costliest.race, costliest.chosen, costliest.other) == (0, "coach", "scoocher")


def test_a_race_won_on_the_dice_alone_is_put_down_to_them():
    game = last_race(["lackey", "inchworm", "stickler"])
    while not game.over:
        roll(game, 5 if game.position.race is None or game.position.race.up.index == 0 else 2)
    assert coach(game, 0).dice > 0.4
    assert coach(game, 2).dice < -0.15


def test_every_kind_of_choice_in_a_game_can_be_judged():
    game = play_at_random(table(2, races=2), 4)
    asked = {then.questions[0].kind: (then, chosen) for then, chosen in coaching.choices(game, 0)}
    assert {"draft", "line-up", "order"} <= set(asked)
    assert len(coaching.races(game)) == 2
    for then, chosen in asked.values():
        found = coaching.judge(then.sight(0), 0, chosen, Random(0), hurry=lambda: True)
        assert found.other in then.questions[0].options
        assert repr(found.other) != repr(chosen)
