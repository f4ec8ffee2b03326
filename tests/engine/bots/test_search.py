from random import Random

import pytest

from engine.bots.search import Search, never


def search(means, noise, playouts=4000, hurry=never, seed=0):
    """Options whose results share a lot of luck, and have `noise` of their own."""

    def tryout(options, rng):
        luck = rng.uniform(-0.2, 0.2)
        return [means[option] + luck + rng.gauss(0, noise) for option in options]

    return Search(tryout, range(len(means)), playouts, Random(seed), hurry)


def spent(found):
    return sum(map(len, found.results))


def test_it_stops_early_when_the_answer_is_clear():
    found = search([0.3, 0.6, 0.35], 0.05)
    assert found.choice(habit=0) == 1
    assert spent(found) < 100


def test_it_spends_its_playouts_on_the_close_options():
    found = search([0.5, 0.3, 0.5], 0.1, 1000)
    assert 1000 <= spent(found) <= 1002
    assert len(found.results[1]) < 50


def test_shared_luck_lets_it_see_a_small_difference():
    assert {search([0.50, 0.51], 0.02, 600, seed=seed).choice(habit=0) for seed in range(10)} == {1}


def test_it_mostly_keeps_to_habit_when_the_difference_is_noise():
    assert sum(search([0.5, 0.5], 0.1, 200, seed=seed).choice(habit=1) for seed in range(100)) >= 75


def test_in_a_hurry_it_tries_each_option_once():
    assert spent(search([0.5, 0.5, 0.5], 0.1, hurry=lambda: True)) == 3


def test_an_option_dropped_early_is_measured_in_the_luck_it_had():
    worths = search([0.5, 0.3, 0.5], 0.001, 1000).worths()
    assert worths[0] - worths[1] == pytest.approx(0.2, abs=0.002)
