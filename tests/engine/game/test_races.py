"""From one race to the next: who starts, prizes, totals and the table's options."""

import pytest

from engine import View
from tests.engine.stories import Story
from tests.engine.tables import QUIET, drafted, line_up, roll, table, told, view

MILD = ("mild",) * 4
# Faces that cross either track, stopping on nothing special.
FAST = (6, 6, 6, 4, 6, 2)
SLOW = (2, 1, 1, 2, 2, 2)
STARRY = (1, 5, 6, 1, 1, 1)  # stops on both stars


def started(setup, cards=QUIET):
    """Race 1 has been lined up, and seat 0 won its roll-off."""
    game = drafted(setup, cards)
    line_up(game)
    roll(game, 6, *[1] * (setup.players - 1))
    return game


def run_race(game, *faces):
    """Plays a race in which each racer, clockwise from seat 0's, rolls its own list of faces."""
    line_up(game)
    roll(game)
    dice = dict(zip(view(game).race.pieces, map(iter, faces), strict=True))
    races_run = game.position.races_run
    while game.position.races_run == races_run:
        roll(game, next(dice[view(game).race.active]))


def win_with(game, first, second):
    """On the Mild Mile, the racer at `first` wins and the one at `second` follows."""
    racers = game.setup.players * game.setup.team_size
    run_race(game, *([6] * 9 if at == first else [5] * 9 if at == second else [1] * 9 for at in range(racers)))


def test_the_prizes_grow_from_race_to_race():
    game = started(table(3, tracks=MILD))
    for _ in range(4):
        win_with(game, 2, 0)
    assert [race.points for race in view(game).races] == [[1, 0, 3], [2, 0, 4], [2, 0, 4], [3, 0, 5]]
    assert (game.over, view(game).scores, view(game).winners) == (True, [8, 0, 16], [2])


def test_prizes_and_stars_add_up_to_thirteen():
    game = started(table(3))
    win_with(game, 0, 1)
    run_race(game, (*STARRY, 1), FAST, FAST)
    win_with(game, 1, 0)
    run_race(game, (1, 5, 6, 6, 4, 6, 2), (*SLOW, 2, 2), (2, 4, 6, 6, 4, 6, 1, 1))
    assert [race.points[0] for race in view(game).races] == [3, 2, 2, 6]
    assert view(game).scores[0] == 13


def test_a_tie_is_a_shared_win():
    game = started(table(4, races=3, tracks=MILD))
    for first, second in [(0, 1), (2, 3), (3, 2)]:
        win_with(game, first, second)
    assert (view(game).scores, view(game).winners) == ([3, 1, 6, 6], [2, 3])


def test_a_loss_comes_out_of_earlier_races_but_stops_at_nothing():
    game = started(table(3, races=2, tracks=MILD), [*QUIET[:5], "sisyphus"])
    win_with(game, 1, 0)
    run_race(game, [6] * 9, [4] * 9, [4] * 9)
    assert told(game, "points", "why", "number").count(("sisyphus", -1)) == 5
    assert (view(game).race.points[0], view(game).scores[0]) == (-1, 0)


@pytest.mark.parametrize("tracks", [("mild", "wild", "mild", "wild"), ("wild", "wild", "wild", "mild")])
def test_each_race_is_run_on_its_track(tracks):
    game = started(table(3, tracks=tracks))
    for _ in tracks:
        run_race(game, FAST, FAST, STARRY)
    assert told(game, "race", "why") == list(tracks)
    assert [race.points[2] for race in view(game).races] == [2 * (track == "wild") for track in tracks]


def test_a_shorter_game_stops_early_on_the_same_schedule():
    game = started(table(3, races=2))
    run_race(game, FAST, FAST, SLOW)
    run_race(game, FAST, FAST, SLOW)
    assert (game.over, told(game, "race", "why")) == (True, ["mild", "wild"])
    assert sum(view(game).scores) == 3 + 1 + 4 + 2


def next_start(game):
    line_up(game)
    return told(game, "starter", "player", "why")[1:]


def test_race_one_has_a_roll_off_of_its_own():
    game = drafted(table(3))
    line_up(game)
    roll(game, 1, 2, 3)
    assert told(game, "starter", "player", "why") == [(2, "roll-off")]
    assert view(game).race.pieces[view(game).race.active].player == 2


@pytest.mark.parametrize(("second_last", "last", "starter"), [(2, 1, 3), (1, 1, 2)])
def test_the_racer_nearest_start_starts_next_and_a_tie_goes_to_the_lowest_seat(second_last, last, starter):
    game = started(table(4))
    run_race(game, [6] * 5, [6] * 5, [second_last] * 5, [last] * 5)
    assert next_start(game) == [(starter, "last")]


def test_the_first_racer_eaten_starts_next():
    game = started(table(5), [*QUIET[:4], "mouth"])
    run_race(game, [6] * 9, [1] * 9, [2, 6], [3], [3, 5, 6, 6, 6, 6])
    assert len(told(game, "eliminate", "racer")) == 2
    assert next_start(game) == [(3, "eliminated")]


def test_of_two_players_the_one_who_gained_less_starts_next():
    game = started(table(2, tracks=MILD))
    run_race(game, [6] * 5, [6] * 5, [1] * 9, [1] * 9)
    assert next_start(game) == [(1, "fewer-points")]
    win_with(game, 2, 0)
    assert view(game).scores == [6, 4]
    assert next_start(game)[1:] == [(0, "fewer-points")]


def test_two_players_who_gained_the_same_roll_off():
    game = started(table(2, tracks=("wild",) * 4))
    run_race(game, FAST, SLOW, (*FAST[:-1], 1, 1), (*STARRY, 1))
    assert view(game).scores == [3, 3]
    assert next_start(game) == []
    roll(game, 2, 5)
    assert next_start(game) == [(1, "roll-off")]


def test_twin_is_offered_the_power_that_a_winning_egg_took():
    game = drafted(table(3, races=2, tracks=MILD), ["egg", "legs", "magician", "twin", "duelist", "alchemist"])
    line_up(game)
    roll(game, 6, 1, 1)
    for card in ("hypnotist", "gunk", "hare"):
        game.enter(None, card)
    game.enter(0, "hypnotist")
    roll(game, *[6, 5, 1] * 5)
    game.enter(None, 5)
    assert (game.questions[2].kind, game.questions[2].options) == ("twin", ("hypnotist", False))


def turns_by_place_in_line_up(game):
    return [told(game, "enter", "racer").index(racer) for racer in told(game, "turn", "racer")]


def test_two_players_open_with_one_racer_each():
    game = started(table(2))
    roll(game, 1, 2, 3, 4, 5)
    assert turns_by_place_in_line_up(game) == [0, 2, 0, 1, 2, 3]


def test_in_fixed_order_both_racers_go_from_the_first_round_as_lined_up():
    game = drafted(table(2, races=1, fixed_order=True))
    backwards = game.questions[0].options[-1]
    game.enter(0, backwards)
    line_up(game)
    roll(game, 6, 1)
    asked = set()
    while len(told(game, "turn", "racer")) < 6:
        for question in game.questions.values():
            asked.add(question.kind)
            game.enter(question.player, question.options[-1])
        if game.chance:
            game.enter(None, 3)
    assert "order" not in asked
    assert turns_by_place_in_line_up(game) == [0, 1, 2, 3, 0, 1]
    assert tuple(told(game, "turn", "racer")[:2]) == backwards


def test_three_players_with_pairs_have_no_opening_and_the_last_racer_started_next_under_the_first_rules():
    game = started(table(3, races=2, pairs=True, rules=1))
    run_race(game, [6] * 5, [6] * 5, [2] * 5, [2] * 5, [3] * 5, [1] * 5)
    assert turns_by_place_in_line_up(game)[:7] == [0, 1, 2, 3, 4, 5, 0]
    assert next_start(game) == [(2, "last")]


def test_a_twin_that_won_on_its_own_leaves_no_power_for_later_races():
    game = started(table(3, races=2, tracks=MILD), ("twin", *QUIET[:5]))
    win_with(game, 0, 1)
    assert (told(game, "place", "racer")[0], game.position.winners) == ("twin", [])


def test_an_eaten_racer_is_no_longer_shown_lying_down():
    story = Story("mouth 0, legs 3 tripped, hare 9", [3])
    piece = View(table(3), story.events).race.pieces["legs"]
    assert (piece.eliminated, piece.tripped) == (True, False)
