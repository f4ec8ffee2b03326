"""The track, loops, teams and the ways a race ends."""

import pytest

from tests.engine.stories import Story


@pytest.mark.parametrize(("space", "end"), [(7, 10), (11, 12), (16, 12), (23, 25), (24, 22)])
def test_an_arrow_is_a_new_move(space, end):
    story = Story(f"stickler {space - 1}, legs 0", [1], track="wild")
    assert story.moves == [("stickler", "main", space), ("stickler", "arrow", end)]


def test_only_the_wild_wilds_have_stars_and_footprints():
    def stops(track):
        return {space: Story(f"stickler {space - 1}, legs 0", [1], track=track) for space in range(1, 30)}

    wild = stops("wild")
    assert [space for space, story in wild.items() if story.told("points", "why") == [("star",)]] == [1, 13]
    assert [space for space, story in wild.items() if story.told("trip", "why") == [("footprints",)]] == [5, 17, 26]
    assert all(story.events[-1].why == "main" for story in stops("mild").values())


def test_a_trip_costs_one_main_move_and_no_die():
    story = Story("stickler 4 tripped, banana 20", [1, 2], turns=3)
    assert story.told("stand", "racer") == [("stickler",)]
    assert story.at == {"stickler": 6, "banana": 21}


def test_a_true_loop_runs_one_cycle():
    story = Story("stickler 10, huge-baby 12", [1], track="wild")
    assert story.moves == [("stickler", "main", 11), ("stickler", "arrow", 12)]
    assert story.told("loop", "racer", "why") == [("stickler", "arrow")]
    assert story.at["stickler"] == 11


def test_a_loop_is_forgotten_when_the_turn_ends():
    story = Story("scoocher 3, huge-baby 4 tripped, legs 20 tripped", [1, 1], turns=4)
    assert story.told("loop", "racer", "why") == [("scoocher", "scoocher")] * 2
    assert story.moves == [("scoocher", "main", 4), ("scoocher", "scoocher", 4)] * 2


def test_a_chain_that_makes_headway_is_no_loop():
    story = Story("scoocher 0, suckerfish 0, legs 0", [1], {"suckerfish": [True] * 30})
    assert story.finished == ["scoocher", "suckerfish"]
    assert story.told("loop") == []


def test_egg_and_twin_offered_to_each_other_come_to_an_end():
    answers = {"egg": ["twin", "egg", "hare"]}
    story = Story("egg 0, legs 9", [1], answers, egg_cards=["twin", "hare", "gunk"], earlier_winners=["egg"])
    assert story.at["egg"] == 3


@pytest.mark.parametrize(("turns", "over"), [(59, False), (60, True)])
def test_sixty_turns_without_headway_are_a_stalemate(turns, over):
    story = Story("hare 5, sisyphus 0", [6] * 30, turns=turns)
    assert (story.over, story.finished) == (over, [])
    assert story.told("race-end", "why") == [("stalemate",)] * over


def test_headway_starts_the_stalemate_count_again_but_old_ground_does_not():
    story = Story("hare 9, sisyphus 0", [3, 6, 3] + [6] * 40, turns=99)
    assert len(story.acted) == 2 + 60


def test_a_place_won_before_a_stalemate_stands():
    story = Story("banana 29, hare 5, sisyphus 0", [1] + [6] * 30, turns=99)
    assert (story.finished, len(story.acted), story.over) == (["banana"], 1 + 60, True)


def test_a_lone_survivor_takes_the_best_open_place():
    assert Story("mouth 0, legs 3", [3]).told("place", "racer", "why", "number") == [("mouth", "survivor", 1)]
    story = Story("banana 29, mouth 0, legs 3", [1, 3], turns=9)
    assert (story.finished, story.eliminated, story.over) == (["banana", "mouth"], ["legs"], True)


def test_second_place_ends_the_race_before_anything_else_resolves():
    story = Story("banana 29, legs 25, scoocher 0, gunk 0", [2, 6], turns=9)
    assert story.finished == ["banana", "legs"]
    assert story.at["scoocher"] == 1
    assert story.events[-1].kind == "race-end"


def test_a_racer_that_finishes_during_its_turn_rolls_no_more():
    story = Story("cheerleader 29, legs 3, hare 9", [], {"cheerleader": [True]})
    assert (story.finished, story.told("roll"), story.next) == (["cheerleader"], [], "legs")


def test_racers_crossing_together_place_in_priority_order():
    story = Story("party-animal 29 tripped, cheerleader 28, banana 27, gunk 27", [], {"cheerleader": [True]}, turns=2)
    assert story.finished == ["banana", "gunk"]


def test_a_reroll_is_on_offer_from_the_moment_copycat_gains_it():
    answers = {"stickler": ["dicemonger", "copycat"], "copycat": ["dicemonger"]}
    story = Story("stickler 0, dicemonger 8, legs 9, copycat 3", [1, 2, 5], answers)
    assert story.told("reroll", "by") == [("dicemonger",), ("copycat",)]
    assert story.at["stickler"] == 5


def test_a_team_opens_with_one_racer_and_then_chooses_who_goes_first():
    order = {"order": ["coach", "gunk", "stickler", "gunk"]}
    story = Story("stickler 0, coach 0, banana 20, gunk 20", [2] * 6, order, teams=True, turns=6)
    assert story.acted == ["coach", "gunk", "stickler", "coach", "gunk", "banana"]


def test_skipper_goes_alone_when_the_claim_is_his_teams_first_turn():
    story = Story("stickler 0, coach 9, banana 20, skipper 20", [1, 2, 2], teams=True, turns=3)
    assert story.acted == ["stickler", "skipper", "stickler"]


def test_a_teams_points_pay_for_either_racers_loss():
    story = Story("copycat 0, sisyphus 9, banana 0, legs 0", [6], teams=True)
    assert story.points == {"copycat": -1, "sisyphus": 4, "banana": 0, "legs": 0}
