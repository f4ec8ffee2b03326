"""Each power's story, with the cause that its events give. Stickler, far from the Finish, stands in for nobody."""

import pytest

from engine import POWERS
from tests.engine.stories import Story


def test_every_power_has_a_story():
    assert len(POWERS) == 36
    for power in POWERS:
        assert any(name.startswith(f"test_{power.replace('-', '_')}_") for name in globals()), power


@pytest.mark.parametrize(("face", "wants", "space"), [(1, True, 4), (2, True, 4), (2, False, 2), (3, True, 3)])
def test_alchemist_may_turn_a_low_roll_into_four(face, wants, space):
    story = Story("alchemist 0, stickler 9", [face], {"alchemist": [wants]})
    assert story.at["alchemist"] == space
    assert story.told("distance", "why", "number") == [("alchemist", 4)] * (space == 4)


def test_baba_yaga_trips_a_visitor_and_everyone_she_visits():
    visited = Story("stickler 0, baba-yaga 3, legs 3", [3])
    assert visited.told("trip") == [("stickler", "baba-yaga", "baba-yaga")]
    assert Story("baba-yaga 0, stickler 3, legs 3", [3]).tripped == ["stickler", "legs"]


def test_banana_trips_whoever_passes_but_not_whoever_leaves_its_space():
    assert Story("stickler 0, banana 2", [3]).told("trip") == [("stickler", "banana", "banana")]
    assert Story("stickler 2, banana 2", [3]).tripped == []


@pytest.mark.parametrize(("start", "bonus"), [(14, 3), (15, -1)])
def test_blimp_is_fast_until_the_second_corner(start, bonus):
    story = Story(f"blimp {start}, stickler 0", [4])
    assert story.told("bonus", "why", "number") == [("blimp", bonus)]
    assert story.at["blimp"] == start + 4 + bonus


def test_centaur_kicks_those_it_passes_nearest_start_first():
    story = Story("centaur 0, stickler 4, legs 1, hare 5", [5])
    assert story.moves == [("centaur", "main", 5), ("legs", "centaur", 0), ("stickler", "centaur", 2)]


def test_cheerleader_moves_the_last_together_and_then_herself():
    story = Story("cheerleader 1, stickler 1, legs 9", [4], {"cheerleader": [True]})
    assert story.told("move", "racer", "why", "end", "together") == [
        ("cheerleader", "cheerleader", 3, False),
        ("stickler", "cheerleader", 3, True),
        ("cheerleader", "cheerleader", 4, False),
        ("cheerleader", "main", 8, False),
    ]


def test_coach_helps_everyone_on_his_space_himself_included():
    story = Story("stickler 2, coach 2, banana 20", [3, 1, 1], turns=3)
    assert story.at == {"stickler": 6, "coach": 4, "banana": 21}
    assert story.told("bonus") == [("stickler", "coach", "coach"), ("coach", "coach", "coach")]


def test_copycat_holds_the_leaders_power_until_it_leads_alone():
    story = Story("copycat 0, hare 4", [3])
    assert story.at["copycat"] == 5
    assert story.told("take", "by", "cards") == [("hare", ("hare",)), ("", ("copycat",))]


def test_copycat_chooses_again_when_a_leader_is_eaten():
    story = Story("mouth 5, copycat 0, gunk 8, hare 3", [5], {"copycat": ["gunk"]})
    assert story.eliminated == ["gunk"]
    assert story.told("take", "cards") == [(("gunk",),), (("mouth",),)]


def test_dicemonger_sells_one_reroll_for_a_step():
    story = Story("stickler 0, dicemonger 9", [1, 5], {"stickler": [True, True]})
    assert story.told("reroll", "racer", "by", "number") == [("stickler", "dicemonger", 1)]
    assert story.moves == [("dicemonger", "dicemonger", 10), ("stickler", "main", 5)]


@pytest.mark.parametrize(("his", "theirs", "winner"), [(4, 4, "duelist"), (3, 4, "stickler")])
def test_duelist_challenges_a_visitor_and_wins_ties(his, theirs, winner):
    story = Story("stickler 0, duelist 3", [3, his, theirs], {"duelist": ["stickler"]})
    assert story.told("duel") == [("stickler", "duelist", "duelist")]
    assert story.moves[1:] == [(winner, "duelist", 5)]


def test_egg_hatches_one_of_three_cards():
    story = Story("egg 0, stickler 9", [1], {"egg": ["hare"]}, egg_cards=["gunk", "hare", "legs"])
    assert story.told("draw", "cards") == [(("gunk", "hare", "legs"),)]
    assert story.told("take", "why", "cards") == [("egg", ("hare",))]
    assert story.told("bonus") == [("egg", "hare", "egg")]


def test_flip_flop_swaps_instead_of_rolling():
    story = Story("flip-flop 2, stickler 9", [], {"flip-flop": ["stickler"]})
    assert story.told("warp", "racer", "why", "end") == [("flip-flop", "flip-flop", 9), ("stickler", "flip-flop", 2)]


def test_genius_goes_again_after_a_right_guess():
    story = Story("genius 0, stickler 0", [3, 4, 1], {"genius": [3, 3]}, turns=3)
    assert story.acted == ["genius", "genius", "stickler"]
    assert story.told("extra-turn") == [("genius", "genius", "genius")]


def test_gunk_slows_everyone_else():
    story = Story("stickler 0, gunk 0", [1, 1], turns=2)
    assert story.at == {"stickler": 0, "gunk": 1}
    assert story.told("bonus") == [("stickler", "gunk", "gunk")]
    assert story.told("stay", "racer", "why") == [("stickler", "main")]


def test_hare_sprints_ahead_and_then_naps():
    story = Story("hare 0, stickler 0", [3, 1], turns=3)
    assert story.at["hare"] == 5
    assert story.told("lose-move") == [("hare", "hare", "hare")]


def test_heckler_jeers_at_a_racer_who_only_stands_up():
    assert Story("stickler 4 tripped, heckler 0").moves == [("heckler", "heckler", 2)]
    assert Story("stickler 4, heckler 0", [2]).at["heckler"] == 0


def test_huge_baby_shares_no_space_but_start():
    story = Story("huge-baby 0, stickler 4, legs 4, hare 0", [4])
    assert story.at == {"huge-baby": 4, "stickler": 3, "legs": 3, "hare": 0}
    assert story.told("put-back") == [("stickler", "huge-baby", "huge-baby"), ("legs", "huge-baby", "huge-baby")]
    assert Story("sisyphus 5, huge-baby 0", [6]).told("put-back") == []


def test_hypnotist_fetches_a_racer_before_rolling():
    story = Story("hypnotist 2, stickler 20", [1], {"hypnotist": ["stickler"]})
    assert story.told("warp") == [("stickler", "hypnotist", "hypnotist")]
    assert story.at == {"hypnotist": 3, "stickler": 2}


def test_inchworm_takes_anothers_one():
    story = Story("stickler 4, inchworm 0", [1, 1], turns=2)
    assert story.told("lose-move") == [("stickler", "inchworm", "inchworm")]
    assert story.moves == [("inchworm", "inchworm", 1), ("inchworm", "main", 2)]


def test_lackey_runs_ahead_of_anothers_six():
    story = Story("stickler 0, lackey 0", [6, 6], turns=2)
    assert story.moves == [("lackey", "lackey", 2), ("stickler", "main", 6), ("lackey", "main", 8)]


def test_leaptoad_does_not_count_occupied_spaces():
    story = Story("leaptoad 0, stickler 1, legs 3, hare 3", [2])
    assert story.at["leaptoad"] == 4
    assert story.told("hop", "why", "number") == [("leaptoad", 2)]


def test_legs_may_take_five_without_a_die():
    story = Story("legs 0, stickler 9", [], {"legs": [True]})
    assert story.told("distance", "why", "number") == [("legs", 5)]
    assert story.at["legs"] == 5


def test_lovable_loser_scores_only_when_alone_in_last_place():
    assert Story("lovable-loser 0, stickler 1", [3]).told("points", "why", "number") == [("lovable-loser", 1)]
    assert Story("lovable-loser 0, stickler 0", [3]).points["lovable-loser"] == 0


def test_magician_rerolls_twice_and_no_more():
    story = Story("magician 0, stickler 9", [1, 2, 3, 6], {"magician": [True, True, True]})
    assert story.told("roll", "why", "number") == [("main", 1), ("reroll", 2), ("reroll", 3)]
    assert story.at["magician"] == 3


def test_mastermind_takes_second_place_by_naming_the_winner():
    story = Story("mastermind 0, banana 29, legs 20", [1, 1], {"mastermind": ["banana"]}, turns=3)
    assert story.told("name") == [("banana", "mastermind", "mastermind")]
    assert story.told("place", "racer", "why", "number") == [("banana", "finish", 1), ("mastermind", "mastermind", 2)]


def test_mouth_eats_a_lone_racer_but_not_a_pair_or_a_visitor():
    assert Story("mouth 0, stickler 3, legs 9", [3]).told("eliminate") == [("stickler", "mouth", "mouth")]
    assert Story("mouth 0, stickler 3, legs 3", [3]).eliminated == []
    assert Story("stickler 0, mouth 3, legs 9", [3]).eliminated == []


def test_party_animal_pulls_everyone_in_and_gains_from_the_company():
    story = Story("party-animal 5, stickler 4, legs 9", [2])
    assert story.moves == [("stickler", "party-animal", 5), ("legs", "party-animal", 8), ("party-animal", "main", 8)]
    assert story.told("bonus", "why", "number") == [("party-animal", 1)]


def test_rocket_scientist_doubles_and_trips_even_if_the_move_is_cancelled():
    assert Story("rocket-scientist 0, stickler 0", [4], {"rocket-scientist": [True]}).at["rocket-scientist"] == 8
    story = Story("rocket-scientist 25, stickler 0", [4], {"rocket-scientist": [True]})
    assert story.at["rocket-scientist"] == 25
    assert story.told("trip") == [("rocket-scientist",) * 3]


def test_romantic_moves_for_each_arrival_that_makes_a_pair():
    assert Story("stickler 5, legs 8, romantic 0", [3]).moves[1:] == [("romantic", "romantic", 2)]
    assert Story("stickler 5, suckerfish 5, romantic 0", [3], {"suckerfish": [True]}).at["romantic"] == 4


def test_scoocher_steps_after_the_move_that_a_power_shaped():
    story = Story("hare 0, scoocher 9, gunk 20", [2])
    assert story.moves == [("hare", "main", 3), ("scoocher", "scoocher", 10), ("scoocher", "scoocher", 11)]


def test_sisyphus_starts_with_four_points_and_pays_for_a_six():
    story = Story("sisyphus 20, stickler 0", [6])
    assert story.told("points", "why", "number") == [("sisyphus", 4), ("sisyphus", -1)]
    assert story.told("warp", "why", "start", "end") == [("sisyphus", 20, 0)]
    assert story.moves == []


def test_sisyphus_never_goes_below_nothing():
    story = Story("sisyphus 0, stickler 0", [6, 1] * 6, turns=12)
    assert story.points["sisyphus"] == 0
    assert story.told("points", "number") == [(4,), (-1,), (-1,), (-1,), (-1,)]


def test_skipper_cuts_in_after_a_one():
    story = Story("stickler 0, banana 20, skipper 0, gunk 20", [1, 2], turns=2)
    assert story.told("claim") == [("skipper",) * 3]
    assert (story.acted, story.next) == (["stickler", "skipper"], "gunk")


def test_stickler_makes_others_finish_exactly():
    story = Story("banana 28, stickler 28, gunk 0", [4, 6], turns=2)
    assert story.told("cancel") == [("banana", "stickler", "stickler")]
    assert (story.at["banana"], story.finished) == (28, ["stickler"])


def test_suckerfish_may_ride_to_the_movers_destination():
    story = Story("stickler 2, suckerfish 2", [5], {"suckerfish": [True]})
    assert story.moves == [("stickler", "main", 7), ("suckerfish", "suckerfish", 7)]
    assert Story("stickler 2, suckerfish 2", [5], {"suckerfish": [False]}).at["suckerfish"] == 2


def test_third_wheel_joins_a_pair_even_on_start():
    story = Story("third-wheel 9, stickler 0, legs 0", [2], {"third-wheel": [0]})
    assert story.told("warp", "why", "end") == [("third-wheel", 0)]
    assert story.at["third-wheel"] == 2


def test_twin_takes_an_earlier_winners_power_with_its_opening():
    story = Story("twin 0, stickler 0", [], {"twin": ["sisyphus"]}, earlier_winners=["hare", "sisyphus"], turns=0)
    assert story.told("take", "why", "cards") == [("twin", ("sisyphus",))]
    assert story.points["twin"] == 4
