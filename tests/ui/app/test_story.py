import json
from pathlib import Path
from statistics import median

import pytest

from engine import POWERS, Field, Scenario, Seat, Setup
from engine.race import Event
from tests.engine.tables import play_at_random, table
from ui.app.story.beats import tell
from ui.app.story.pace import total_seconds
from ui.app.story.stats import dice_by_player, longest_chain, turns
from ui.app.words import names
from ui.app.words.rulebook import RULES
from ui.devtools.benchmarks.pace import scheduled_waits

CASES = [
    case
    for name in ("rulings", "races")
    for case in json.loads((Path(__file__).parents[2] / f"cases/{name}.json").read_text())
]


def beats_of(case):
    scenario = Scenario.read(Field(case))
    players = len(scenario.racers) // (1 + scenario.teams)
    return list(tell(table(players, pairs=scenario.teams and players == 3), scenario.play().events))


def story(*racers, **case):
    return [beat.exact for beat in beats_of({"racers": [{"racer": racer, "at": at} for racer, at in racers], **case})][
        2:
    ]


def test_the_sum_is_shown():
    assert story(("hare", 0), ("gunk", 9), dice=[4]) == [
        "Player 1’s turn: Hare",
        "Hare rolls 4.",
        "Rolled 4, Hare adds 2, Gunk takes 1: moves 5.",
        "Hare moves 5, to space 5.",
    ]


def test_a_chain_says_who_did_what_to_whom_and_why():
    assert story(("romantic", 1), ("scoocher", 3), ("banana", 4), dice=[5])[3:] == [
        "Romantic passes Banana, slips and trips.",
        "Banana’s power went off, so Scoocher scooches 1, to space 4.",
        "Romantic swoons at a pair sharing a space and moves 2, to space 8.",
        "Romantic’s power went off, so Scoocher scooches 1, to space 5.",
    ]


def test_a_borrowed_power_is_named_with_its_holder():
    assert "Rolled 3, Copycat (as Gunk) takes 1, Gunk takes 1: moves 1." in story(
        ("legs", 0), ("copycat", 2), ("gunk", 9), dice=[3]
    )


def test_every_beat_of_every_case_has_its_own_sentence_and_a_rule():
    beats = [beat for case in CASES for beat in beats_of(case)]
    assert {beat.rule for beat in beats} <= {*RULES, *POWERS}
    assert not [
        beat.exact for beat in beats if "Someone" in beat.exact or "uses a power" in beat.exact or "{" in beat.exact
    ]
    assert any(beat.exact.endswith("so it stops here.") for beat in beats)
    assert any(beat.exact.startswith("Stalemate!") for beat in beats)


def test_a_long_chain_speeds_itself_up():
    longest = max((turn for case in CASES[-8:] for turn in _turns(case)), key=len)
    assert len(longest) > 200
    assert total_seconds(longest) < 25
    assert total_seconds(longest[:200]) < 2.5 * total_seconds(longest[:20])


def _turns(case):
    found = []
    for beat in beats_of(case):
        if beat.heading:
            found.append([])
        found[-1].append(beat)
    return found


def test_the_beats_scheduled_between_my_rolls_leave_room_under_six_seconds():
    assert median(wait for seed in range(15) for wait in scheduled_waits(seed)) <= 5.5


def test_the_last_screen_s_figures_match_the_events():
    game = play_at_random(table(5), 3)
    rolls = [event.number for event in game.events if event.kind == "roll"]
    assert sorted(face for tally in dice_by_player(game.setup, game.events) for face in tally.elements()) == sorted(
        rolls
    )
    assert longest_chain(turns(game.setup, game.events)).chain == max(
        beat.chain for beat in tell(game.setup, game.events)
    )


@pytest.mark.parametrize(
    ("seats", "mine", "expected"),
    [
        ((Seat(), Seat("", "steady")), [0], ["You pick first.", "Pip picks first."]),
        ((Seat(), Seat("", "steady")), [], ["Player 1 picks first.", "Pip picks first."]),
        ((Seat(), Seat()), [0, 1], ["Player 1 picks first.", "Player 2 picks first."]),
        ((Seat("You"), Seat("Hmm...")), [], ["You picks first.", "Hmm... picks first."]),
        ((Seat("שרה"), Seat("{racer}")), [], ["\u2068שרה\u2069 picks first.", "{racer} picks first."]),
    ],
)
def test_names_fit_into_sentences(seats, mine, expected):
    events = [Event("drafter", player=seat) for seat in range(2)]
    assert [beat.exact for beat in tell(names.seen_by(Setup(seats), mine), events)] == expected


def test_who_is_you_is_never_stored_and_follows_the_last_viewer():
    setup = table(3)
    seen = names.seen_by(setup, [1])
    assert (names.you(seen), seen, seen.to_json()) == (1, setup, setup.to_json())
    assert names.you(names.seen_by(seen, [])) is None


def test_a_name_that_ends_in_a_full_stop_gets_no_second_one():
    assert story(("mouth", 0), ("scoocher", 9), dice=[1])[0] == "Player 1’s turn: M.O.U.T.H."
    assert next(tell(table(3), [Event("batch", cards=("mouth",))])).text == "New cards are turned up: M.O.U.T.H."
