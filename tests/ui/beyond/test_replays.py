from random import Random

from engine import Seat, Setup, dumps, loads
from engine.formats import links
from tests.engine.tables import drafted, enter_at_random, play_at_random, table
from tests.ui.beyond.older import older_link
from ui.app.screens.replay.chances import MOST_POINTS, Chances, Swing
from ui.app.story.recording import Recording
from ui.app.story.turns import last_turn
from ui.app.words import replay as say

GAME = play_at_random(Setup((Seat("Ann"), Seat("Bo"), Seat("", "champion")), races=2), 4)
RECORDING = Recording(GAME)


def test_a_sealed_line_up_is_left_out_of_what_is_watched_and_shared():
    shared = set()
    for option in (0, 1):
        game = drafted(table(3))
        game.enter(1, game.questions[1].options[option])
        watched = Recording(game).game
        assert list(watched.questions) == [0, 1, 2]
        shared.add((links.game_link(watched), dumps(watched)))
    assert len(shared) == 1


def test_races_and_their_longest_chains_are_found():
    assert [say.whereabouts(GAME.events, told) for told in RECORDING.races] == [
        "Race 1, the line-up",
        "Race 2, the line-up",
    ]
    for race in (1, 2):
        chains = [turn.chain for turn in RECORDING.turns if turn.race == race]
        assert (RECORDING.longest_chain(race).race, RECORDING.longest_chain(race).chain) == (race, max(chains))


def test_stepping_by_turn_visits_every_turn_in_either_direction():
    forward = [0]
    while forward[-1] < len(GAME.events):
        forward.append(RECORDING.turn_from(forward[-1], 1))
    assert {turn.beats[0].start for turn in RECORDING.turns} < set(forward)
    assert [RECORDING.turn_from(told, -1) for told in forward[1:]] == forward[:-1]


def test_playing_on_keeps_the_story_so_far_and_seats_one_person():
    for told in range(0, len(GAME.events), 37):
        mark = RECORDING.mark_at(told)
        game = RECORDING.play_on(mark, 2)
        assert mark.events <= told
        assert game.events[: mark.events] == GAME.events[: mark.events]
        assert len(game.entries) == mark.entries
        assert game.setup.seats == (Seat("Ann", "steady"), Seat("Bo", "steady"), Seat())
    assert RECORDING.mark_at(len(GAME.events)) is None


def test_a_game_from_older_rules_offers_what_todays_rules_still_agree_with():
    played, link = older_link(until=lambda game: game.position.races_run == 2)
    game, random = links.open_game(link.removeprefix("replay=")), Random(0)
    while not game.over:
        enter_at_random(game, random)
    recording = Recording(loads(dumps(game)))
    late_in_race_2 = len(played.events) - 8
    assert recording.has_gap
    assert recording.mark_at(late_in_race_2) is None
    assert last_turn(recording.game, recording.marks, late_in_race_2) is None
    for told in (recording.races[0] + 30, recording.races[2] + 30):
        mark = recording.mark_at(told)
        assert loads(dumps(recording.play_on(mark, 0))).events[: mark.events] == game.events[: mark.events]
        assert last_turn(recording.game, recording.marks, told).play().result["acted"]

    chances = Chances(recording.marks, game.marks[0].events)
    chances.found = {mark.events: [float(mark.events >= chances.gap_before), 0, 0, 0] for mark in chances.marks}
    assert (chances.at(late_in_race_2), chances.swings()) == (None, [])


def test_the_chart_is_counted_coarsely_first_and_never_twice():
    chances = Chances(GAME.marks)
    order = chances.missing()
    assert order[:2] == [GAME.marks[0], GAME.marks[-1]]
    assert sorted(mark.events for mark in order) == [mark.events for mark in chances.marks]
    chances.found = {mark.events: [1, 0, 0] for mark in order[:5]}
    assert chances.missing() == order[5:]
    assert len(Chances(GAME.marks * 50).marks) <= MOST_POINTS


def test_the_biggest_swings_either_way_are_marked_in_order():
    chances = Chances(GAME.marks)
    firsts = [0.3, 0.45, 0.47, 0.9, 0.2, 0.4, 0.38]
    chances.found = {10 * step: [(1 - first) / 2, first, (1 - first) / 2] for step, first in enumerate(firsts)}
    assert chances.swings() == [Swing(20, 30, 1, 0.47, 0.9), Swing(30, 40, 1, 0.9, 0.2), Swing(40, 50, 1, 0.2, 0.4)]
