import pytest

from engine import POWERS, TRACKS
from engine.bots import ratings
from engine.bots.batch import simulate
from engine.editions import PRINTINGS
from engine.inventions import rulebook


@pytest.mark.parametrize("track", TRACKS)
@pytest.mark.parametrize("players", ratings.TABLE_SIZES)
def test_every_racer_is_rated_at_every_table(track, players):
    rated = [ratings.strength(racer, track, players) for racer in POWERS]
    assert min(each.races for each in rated) > 4000
    firsts = sum(each.first * each.races for each in rated)
    assert firsts == pytest.approx(ratings.total_races() / 14, rel=0.001)


@pytest.mark.parametrize("printing", PRINTINGS)
def test_the_ratings_describe_todays_rules_and_habits(printing):
    """If this fails after a change to either, run `magical-athlete ratings`."""
    for racer, sums in simulate("wild", 5, 3000, "fresh", rulebook(printing)).items():
        first = ratings.strength(racer, "wild", 5, printing).first
        assert sums["first"] / sums["races"] == pytest.approx(
            first, abs=4.5 * (first * (1 - first) / sums["races"]) ** 0.5
        )


def test_scoocher_thrives_on_gunk_and_fears_mouth():
    assert ratings.best_company("scoocher")[0].rival == "gunk"
    assert "mouth" in [company.rival for company in ratings.worst_company("scoocher", 6)]


@pytest.mark.parametrize("racer", POWERS)
def test_company_runs_from_the_strongest_effect_down(racer):
    best, worst = ([each.change for each in found(racer)] for found in (ratings.best_company, ratings.worst_company))
    assert best == sorted((change for change in best if change > 0), reverse=True)
    assert worst == sorted(change for change in worst if change < 0)
    assert best
    assert worst


def test_a_racer_not_yet_rated_is_taken_for_ordinary():
    assert ratings.strength("newcomer", "mild", 4)[:4] == (0.25, 0.25, 1.5, 0)
    assert ratings.best_company("newcomer") == []


def test_each_printing_has_its_own_ratings():
    assert ratings.strength("romantic", "mild", 6, "2026").first < ratings.strength("romantic", "mild", 6).first - 0.01
