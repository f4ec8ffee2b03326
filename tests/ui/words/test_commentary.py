"""The story as the page tells it: to one viewer, with its big moments marked."""

import json
from collections import Counter
from pathlib import Path

import pytest

from engine import Field, Scenario, Seat, Setup, View
from tests.engine.tables import play_at_random
from ui.app.story.awards import awards, records
from ui.app.story.beats import Narrator, folded, tell
from ui.app.story.pace import seconds, total_seconds
from ui.app.story.stats import standings
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.rulebook import RULES

CARDS = Cards.printed()
CASES = json.loads((Path(__file__).parents[2] / "cases/rulings.json").read_text())
BOT = Seat("", "steady")


def played(racers, dice, **more):
    """`racers` is "hare:3 gunk:9". Each die is one turn unless `turns` says otherwise."""
    entrants = [dict(zip(("racer", "at"), each.split(":"), strict=False)) for each in racers.split()]
    scenario = Scenario.read(Field({"racers": entrants, "dice": dice, "turns": len(dice), **more}))
    return scenario.setup, scenario.play().events


def beats(racers, dice, you=(), **more):
    setup, events = played(racers, dice, **more)
    seats = tuple(Seat() if seat in you else BOT for seat in range(setup.players))
    return list(tell(names.seen_by(Setup(seats), you), events))[2:]


def calls(*story, **more):
    return [(call.text, call.racers) for beat in beats(*story, **more) for call in beat.calls]


def the_loop(**more):
    return beats("scoocher suckerfish banana coach", [3], answers={"suckerfish": [True] * 30}, **more)


@pytest.mark.parametrize(
    ("you", "heading", "kick"),
    [
        ([0], "Your turn: Centaur", "You gallop past and kick Hare back 2, to space 3."),
        ([1], "Tuk’s turn: Centaur", "Centaur gallops past and kicks you back 2, to space 3."),
        ([0, 1], "Player 1’s turn: Centaur", "Centaur gallops past and kicks Hare back 2, to space 3."),
    ],
)
def test_the_story_says_you_to_one_viewer(you, heading, kick):
    told = beats("centaur:3 hare:5 legs:20", [4], you)
    assert (told[0].text, told[-1].text, told[-1].callout) == (heading, kick, "Kick! Hare back 2")


def test_a_power_used_on_oneself_names_its_holder_once():
    told = beats("cheerleader:1 legs:9", [3], [0], answers={"cheerleader": [True]})
    assert [beat.text for beat in told[1:3]] == [
        "You cheer from last place and move 2, to space 3.",
        "You follow the cheer and move 1, to space 4.",
    ]


def test_with_two_racers_mine_keep_their_names():
    told = beats("hare coach legs gunk", [4], [0], teams=True)
    assert [beat.text for beat in told[:2]] == ["Your turn: Hare", "Hare rolls 4."]


def test_a_borrower_has_one_name_on_the_page_and_two_in_the_record():
    last = beats("egg:0 coach:9", [2], egg_cards=["lovable-loser"])[3]
    assert last.text == "Egg is alone in last place: 1 point."
    assert last.exact == "Egg (as Lovable Loser) is alone in last place: 1 point."


def test_a_loop_is_one_line_with_a_counter_and_is_rushed_through():
    told = the_loop()
    laps = [beat for beat in told if beat.lap]
    assert [beat.lap for beat in laps] == list(range(2, 26))
    assert [beat.text for beat in folded(told)][4:8] == [
        "Coach’s power went off, so Scoocher scooches 1, to space 5. Suckerfish hitches a ride.",
        "Suckerfish’s power went off, so Scoocher scooches 1, to space 6. Suckerfish hitches a ride.",
        "Loop ×25: Scoocher and Suckerfish, again and again!",
        "Scoocher crosses the line in first place!",
    ]
    assert len({beat.exact for beat in laps}) == 24
    assert total_seconds(laps) < 5.5


def test_steps_for_several_hops_are_no_loop():
    told = beats("leaptoad:0 hare:1 legs:2 coach:3 scoocher:20", [2])
    assert [beat.lap for beat in told if beat.first.why == "scoocher"] == [0, 0, 0]


def test_a_chain_gathers_speed():
    lengths = [seconds(beat, beat.chain) for beat in the_loop() if beat.first.why == "scoocher"]
    assert lengths == sorted(set(lengths), reverse=True)


def test_a_duel_shows_each_die_as_it_falls():
    told = beats("duelist:5 hare:5", [2, 6, 1], turns=1, answers={"duelist": [True]})
    assert [(beat.duel.racers, beat.duel.faces, beat.duel.winner) for beat in told if beat.duel] == [
        (("duelist", "hare"), (), ""),
        (("duelist", "hare"), (2,), ""),
        (("duelist", "hare"), (2, 6), "hare"),
    ]


def test_a_change_of_lead_is_called_only_once_it_had_settled():
    assert calls("legs twin", [2, 3, 2, 3]) == []
    assert calls("legs twin", [5, 1, 1, 6], [1]) == [("You take the lead!", ("twin", "legs"))]


def test_finishes_and_eliminations_are_called():
    assert [call.kind for beat in the_loop() for call in beat.calls] == ["one-turn", "photo"]
    assert calls("legs:27 twin:29 magician:3", [3]) == [("Photo finish!", ("legs", "twin"))]
    assert calls("legs:27 twin:28 magician:3", [3]) == []
    assert calls("hare:15 twin:25", [6, 1, 6])[-1] == ("What a comeback!", ("hare",))
    assert calls("mouth:2 hare:6 legs:10", [4], [1]) == [("You are out!", ("hare", "mouth"))]


def test_only_bots_remark_and_only_now_and_then():
    game = play_at_random(Setup((Seat(), BOT, BOT, BOT)), 4)
    told = list(tell(game.setup, game.events))
    remarks = [beat.remark for beat in told if beat.remark]
    assert 3 <= len(remarks) <= sum(beat.first.kind == "turn" for beat in told) / 8
    assert all(remark.seat > 0 and remark.text for remark in remarks)


def test_a_beat_gives_nothing_away_and_looking_at_it_changes_nothing():
    game = play_at_random(Setup((BOT,) * 6), 5)
    narrator = Narrator(game.setup)
    for beat in tell(game.setup, game.events):
        assert narrator.peek(game.events[: beat.end]) == narrator.peek(game.events) == beat
        narrator.advance(beat)


def test_every_effect_is_worded_for_every_viewer_and_has_a_callout():
    for case in CASES:
        scenario = Scenario.read(Field(case))
        events = scenario.play().events
        for you in range(min(3, scenario.setup.players)):
            for beat in tell(names.seen_by(scenario.setup, [you]), events):
                assert "Someone" not in beat.text + beat.callout
                silent = beat.lap or beat.first.why == "scenario" or beat.first.kind == "stay"
                assert beat.callout or silent or not beat.chain, beat.text


def test_standings_share_ranks_and_put_the_eaten_last():
    setup, events = played("mouth:2 hare:6 legs:1 twin:1 coach:9", [4])
    assert list(standings(View(setup, events).race).items()) == [
        *(("coach", 1), ("mouth", 2), ("legs", 3), ("twin", 3), ("hare", 5))
    ]


def test_awards_name_what_happened():
    setup, events = played(
        "rocket-scientist:6 twin:16", [6, 1, 1, 6], turns=5, answers={"rocket-scientist": [True] * 2}
    )
    assert {kind: award.text for kind, award in records(setup, events).items()} == {
        "chain": "Rocket Scientist set off 2 effects in one turn.",
        "comeback": "Rocket Scientist won from last place, 10 spaces behind.",
        "trips": "Rocket Scientist tripped once.",
        "dash": "Rocket Scientist gained 12 spaces in one turn.",
        "sprint": "Rocket Scientist won in 3 turns.",
    }
    assert {kind: award.amount for kind, award in records(setup, events, seat=1).items()} == {"dash": 1}


def test_awards_are_for_unusual_games_and_each_span_shows_its_feat():
    games = [play_at_random(Setup((BOT,) * (2 + seed % 4)), seed) for seed in range(16)]
    given = [(game, award) for game in games for award in awards(game.setup, game.events)]
    assert 2 <= len(given) < len(games)
    shows = {"trips": "trip", "comeback": "place", "sprint": "place", "meals": "eliminate"}
    for game, award in given:
        kinds = Counter(event.kind for event in game.events[award.start : award.end])
        assert game.events[award.start].kind == "turn"
        assert kinds[shows.get(award.kind, "turn")]
        assert View(game.setup, game.events[: award.end]).race.pieces[award.racer].player == award.seat


def test_a_comeback_is_shown_from_its_lowest_point():
    setup, events = played("hare:15 twin:25", [6, 1, 6])
    comeback = records(setup, events)["comeback"]
    assert [event.racer for event in events[comeback.start : comeback.end] if event.kind == "turn"] == [
        *("hare", "twin", "hare")
    ]


def test_card_words_lead_to_rules_and_leave_the_text_whole():
    assert CARDS["banana"].words == [
        ("Anyone who ", ""),
        ("passes", "pass"),
        (" me ", ""),
        ("trips", "trip"),
        (".", ""),
    ]
    for card in CARDS.values():
        assert "".join(run for run, _ in card.words) == card.text
        assert {rule for _, rule in card.words} <= {"", *RULES}
