"""The playhead, with no browser: what has been shown, and what is to be shown next."""

import pytest

from engine import View
from tests.engine.tables import play_at_random, table
from ui.app.story.beats import tell
from ui.app.story.playhead import FAST_FORWARD, Playhead

GAME = play_at_random(table(4, races=2), 3)
BEATS = list(tell(GAME.setup, GAME.events))
TURNS = [beat.start for beat in BEATS if beat.first.kind == "turn"]
RESULTS = [beat.end for beat in BEATS if beat.first.kind == "race-end"]


@pytest.fixture
def head():
    return Playhead(GAME.setup, GAME.events)


def show(head, speed=1.0):
    """Paints until nothing is due. Gives each beat's start and its seconds."""
    shown = {}
    while head.behind:
        beat = head.next_beat()
        shown[beat.start] = head.seconds(beat, speed)
        head.advance(beat)
    return shown


def test_it_shows_each_beat_once_and_no_further_than_is_ready(head):
    head.follow(TURNS[2])
    assert list(show(head)) == [beat.start for beat in BEATS if beat.start < TURNS[2]]
    assert vars(head.view) == vars(View(GAME.setup, GAME.events[: TURNS[2]]))


def test_a_seek_either_way_lands_on_a_whole_beat_with_the_view_of_then(head):
    long = next(beat for beat in BEATS if beat.first.kind == "enter")
    for told, lands in ((RESULTS[1], RESULTS[1]), (long.end - 1, long.start), (TURNS[5], TURNS[5]), (0, 0)):
        head.seek(told)
        assert (head.told, head.behind) == (lands, False)
        assert vars(head.view) == vars(View(GAME.setup, GAME.events[:lands]))


def test_the_beats_are_those_of_this_race_and_the_die_is_this_turn_s(head):
    roll = next(beat for beat in BEATS if beat.start > RESULTS[0] and beat.first.kind == "roll")
    head.seek(roll.end)
    assert (head.beats[0].start, head.face) == (RESULTS[0], roll.first.number)
    head.seek(next(turn for turn in TURNS if turn > roll.start) + 1)
    assert head.face == 0


def test_steps_made_in_a_hurry_all_count(head):
    head.seek(BEATS[30].start)
    for way in (1, 1, 1, -1, 1):
        head.step(way)
    assert (list(show(head)), head.told, head.playing) == ([BEATS[32].start], BEATS[33].start, False)


def test_it_holds_until_told_to_go_on(head):
    head.holds_after = lambda beat: beat.first.kind == "race-end"
    for result in RESULTS:
        head.follow(len(GAME.events))
        show(head)
        assert (head.told, head.held) == (result, True)
        head.go_on()
        assert head.behind


def test_skipping_a_turn_skips_just_that_one(head):
    head.seek(TURNS[1] + 1)
    head.play(TURNS[3])
    head.skip("turn")
    assert {start >= TURNS[2] for start, seconds in show(head).items() if not seconds} == {False}
    assert head.hurry == ""


def test_fast_forward_is_brisk_and_ends_with_the_race(head):
    head.seek(TURNS[0])
    head.play()
    normal = show(head)
    head.seek(TURNS[0])
    head.play()
    head.skip("race")
    expected = {start: seconds * (FAST_FORWARD if start < RESULTS[0] else 1) for start, seconds in normal.items()}
    assert show(head) == pytest.approx(expected)


def test_a_replay_is_never_instant_passes_holds_and_comes_back(head):
    head.holds_after = lambda beat: beat.first.kind == "turn"
    head.seek(RESULTS[0])
    head.replay(TURNS[1], TURNS[2])
    head.follow(len(GAME.events))  # the game goes on meanwhile
    assert (head.told, head.replaying) == (TURNS[1], True)
    shown = show(head, speed=0)
    assert list(shown) == [beat.start for beat in BEATS if TURNS[1] <= beat.start < TURNS[2]]
    assert sum(shown.values()) > 0
    assert (head.told, head.replaying) == (RESULTS[0], False)


def test_a_replay_cannot_show_what_has_not_been_seen(head):
    head.seek(TURNS[1])
    head.replay(TURNS[1], TURNS[2])
    assert (head.replaying, head.behind) == (False, False)


def test_events_that_set_the_scene_are_neither_played_nor_logged(head):
    head.load(GAME.events, TURNS[0])
    head.seek(0)
    assert (head.told, head.beats) == (TURNS[0], [])
    head.seek(len(GAME.events))
    head.play()
    assert (head.told, head.goal) == (TURNS[0], len(GAME.events))


def test_the_painter_is_told_to_cut_by_a_jump_but_not_by_play(head):
    cuts = []
    head.on_steer = cuts.append
    head.play(TURNS[3])
    head.skip("question")
    jumps = head.jumps
    assert set(show(head).values()) == {0}
    head.seek(3)
    assert (cuts, head.jumps) == ([False, True, True], jumps + 1)
