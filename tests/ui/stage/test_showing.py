"""Playback: what is shown when, the ways to hurry it, and the broadcast."""

import pytest

from engine import Seat, Setup
from tests.browser.scenes import race_of, throw
from tests.engine.tables import play_at_random
from tests.ui.app.tab import Tab
from tests.ui.stage.test_playing import BOT, at_table, on_show, places, scores
from ui.app.page.drawing import Lettering, Sticker
from ui.app.parts.race.board.camera import CLOSE, FOLLOWING, Shot
from ui.app.parts.race.board.geometry import Geometry
from ui.app.parts.race.board.script import moods
from ui.app.parts.race.music import STRETCH, STROLL
from ui.app.parts.sharing.clip import Clip
from ui.app.story.awards import awards
from ui.app.story.beats import Narrator
from ui.app.story.pace import BREATH, THROW

QUIET = ("lackey", "skipper", "stickler")


def a_chain():
    """Romantic lands on a star, then moves on as Banana joins her. Gives the game and where the show begins."""
    game = race_of("romantic", "banana", "scoocher", track="wild", people=3)
    begins = len(game.events)
    return throw(game, 1, 1), begins


def near_the_line(people=1):
    """Seat 0 stands on 26, and is to roll."""
    return throw(race_of("banana", "legs", "twin", people=people), *[5, 2, 2] * 4, 6, 2, 2)


def watch(tab, seconds, look):
    seen = []
    for _ in range(int(20 * seconds)):
        tab.wait(0.05)
        seen.append(look())
    return seen


def shot(tab):
    return tab.page.screen.playback.board.shot


def test_scores_positions_and_the_log_wait_for_the_animation():
    game, begins = a_chain()
    tab = at_table(game, "?speed=fast", shown=begins)
    seen = set(watch(tab, 4, lambda: (len(tab.all(".log li")), scores(tab)[0], places(tab)["romantic"])))
    narrator, story = Narrator(game.setup), []
    for _ in narrator.until(game.events, len(game.events)):
        if (view := narrator.view).races:
            story.append((len(story) + 1, view.scores[0], view.race.pieces["romantic"].at if view.race.pieces else 0))
    assert seen <= set(story)
    assert {state[1:] for state in seen} >= {(0, 0), (0, 1), (1, 1), (1, 3)}


def test_a_screen_reader_hears_each_beat_and_then_finds_nothing_stale():
    game, begins = a_chain()
    tab = at_table(game, "?speed=fast", shown=begins)
    tab.wait(5)
    assert any("trips" in line for line in tab.spoken)
    tab.wait(15)
    assert tab.spoken == []


def test_the_last_turn_replays_from_the_menu_and_leaves_the_game_as_it_was():
    tab = at_table(a_chain()[0], "?speed=fast")
    before = on_show(tab)
    tab.act("menu")
    tab.press("Replay last turn")
    assert (places(tab)["banana"], tab.page.dialog) == (0, None)
    tab.wait(10)
    assert on_show(tab) == before


def test_the_lab_opens_the_turn_that_is_being_replayed():
    tab = at_table(throw(race_of("gunk", "coach", "blimp", people=3), 2, 6), "?speed=slow")
    tab.press("Replay last turn")
    tab.act("menu")
    tab.press("Open the last turn in the lab")
    tab.wait(20)
    assert ("Coach rolls" in tab.read(".log"), "Gunk rolls" in tab.read(".log")) == (True, False)


def test_fast_forward_is_offered_once_my_racer_is_out():
    tab = at_table(throw(race_of("coach", "mouth", "blimp", "stickler"), 2, 3), "?speed=slow")
    assert tab.all(".figure[data-racer=coach][data-out]")
    tab.press("Fast-forward")
    tab.wait(15)
    assert tab.screen == "results"


def test_a_hidden_tab_never_stalls_the_game():
    tab = at_table(a_chain()[0], "?speed=slow")
    tab.device.hidden = True
    tab.play(seed=1)
    assert tab.loop.now < 1


def test_sound_and_music_play_until_each_is_switched_off():
    tab = at_table(race_of(*QUIET, people=3), "")

    def heard():
        tab.speaker.heard.clear(), tab.speaker.music.clear()
        tab.press("Roll")
        tab.wait(4)
        return bool(tab.speaker.heard), bool(tab.speaker.music)

    assert heard() == (True, True)
    tab.act("menu")
    tab.choose("Music")
    tab.reload()
    assert heard() == (True, False)
    tab.do(lambda: tab.page.change_settings(music=True))
    tab.act("mute")
    assert heard() == (False, False)


def test_the_music_quickens_in_the_last_stretch():
    for game, seconds in ((race_of(*QUIET), STROLL), (near_the_line(), STRETCH)):
        tab = at_table(game, "")
        tab.wait(2)
        assert {length for _, length in tab.speaker.music} == {seconds}


def test_a_flick_throws_the_same_die_as_a_tap_the_way_that_it_went():
    tapped, flicked = (at_table(race_of(*QUIET), "") for _ in range(2))
    tapped.press("Roll")
    flicked.flick(".board", 100, 0)
    assert tapped.game.entries == flicked.game.entries
    first, second = (next(a.frames for a in tab.animations if a.selector == ".thrown") for tab in (tapped, flicked))
    assert (first[0] != second[0], first[-1] == second[-1]) == (True, True)
    assert not flicked.all(".board[data-flick]")


def test_the_roll_that_can_decide_a_race_says_so_and_takes_a_breath_longer():
    def throwing(game):
        tab = at_table(game, "")
        said = tab.read(".stake")
        tab.press("Roll")
        return said, next(a.options["duration"] for a in tab.animations if a.selector == ".thrown .cube") / 850

    assert throwing(race_of(*QUIET)) == ("", pytest.approx(THROW))
    assert throwing(near_the_line()) == ("Banana needs a 4, 5 or 6 to win!", pytest.approx(THROW + BREATH))


def test_the_camera_closes_in_on_a_duel_and_the_line_and_pulls_back_for_a_chain():
    assert shot(at_table(near_the_line(), "")).zoom > 1
    game, begins = a_chain()
    tab = at_table(game, "", shown=begins)
    zooms = watch(tab, 8, lambda: (shot(tab).zoom, bool(tab.all(".combo")), bool(tab.all(".ribbon"))))
    assert {(FOLLOWING, False, True), (1, True, False)} <= set(zooms)
    assert all(zoom == 1 for zoom, chain, _ in zooms if chain)
    tab = at_table(race_of("duelist", "heckler", "gunk"), "")
    assert shot(tab) == Shot()  # a question needs the whole board
    tab.press(".option.yes")
    assert shot(tab).zoom == CLOSE


def test_there_is_no_camera_with_reduced_motion_or_at_a_desk():
    still, desk = Tab(), Tab(size=(1280, 800))
    still.device.moves = False
    for tab in (still, desk):
        tab.open_game(near_the_line())
        assert shot(tab) == Shot()


@pytest.mark.parametrize("size", [(304, 330), (374, 580), (1250, 760)])
def test_a_shot_holds_its_spaces_and_shows_nothing_beyond_the_board(size):
    geometry, aimed = Geometry(*size), Shot()
    for space in range(31):
        spaces = range(space, min(31, space + 7))
        aimed = aimed.onto(geometry, spaces, CLOSE if space > 23 else FOLLOWING)
        near, far = aimed.seen(0j), aimed.seen(complex(*size))
        assert (near.real <= 0 >= near.imag, far.real >= size[0] - 0.01, far.imag >= size[1] - 0.01) == (True,) * 3
        for point in (aimed.seen(geometry.centres[at]) for at in spaces):
            assert (0 < point.real < size[0], 0 < point.imag < size[1]) == (True, True)


def test_the_route_depends_on_the_window_alone():
    tab = at_table(race_of(*QUIET))
    board = tab.page.screen.playback.board
    for height in (580, 330, 240):
        tab.act("resize", 374, height, 390, 844)
        assert board.geometry("mild").shape == "tall"


def test_racers_gloat_and_sulk():
    game = throw(race_of("banana", "hare", "centaur", people=3), 2, 4)
    trip = [event for event in game.events if event.kind == "trip"]
    assert moods(trip, "", "") == {"banana": "gloat"}
    assert moods([], "banana", "hare") == {"hare": "gloat", "banana": "sulk"}


def test_a_loop_is_one_line_and_a_show():
    game = race_of("scoocher", "suckerfish", "banana", "coach", people=4)
    begins = len(game.events)
    throw(game, 3)
    while (question := next(iter(game.questions.values()), None)) and question.kind == "suckerfish":
        game.enter(question.player, question.options[0])
    tab = at_table(game, "?speed=fast", shown=begins)
    seen = watch(tab, 6, lambda: (tab.read(".loop b") or "×0", len(tab.all(".log li")), tab.read(".call")))
    assert max(int(laps[1:]) for laps, _, _ in seen) > 15
    assert 8 < max(lines for _, lines, _ in seen) < 16
    assert any("one turn" in call for _, _, call in seen)


def finished():
    games = (play_at_random(Setup((Seat(), BOT, BOT, BOT)), seed) for seed in range(50))
    return next(game for game in games if awards(game.setup, game.events))


def test_an_award_plays_again_and_is_shared_as_a_picture_or_a_clip():
    tab = at_table(finished())
    tab.press("[data-award] .award")
    assert tab.screen == "race"
    tab.play()
    tab.press(".share-award")
    tab.press("Send picture…")
    tab.press("Make a clip")
    tab.wait(10)
    tab.press("Send clip…")
    (link, picture), (_, clip) = tab.sharing.sent
    assert (link, picture.name, clip.name) == (
        tab.attribute("[data-link]", "value"),
        "magical-athlete.png",
        "magical-athlete.webm",
    )
    assert 20 < len(clip.file) <= 100


def test_without_a_recorder_or_a_share_sheet_the_picture_can_still_be_saved():
    tab = at_table(finished())
    tab.sharing.has_recorder = tab.sharing.has_sheet = tab.sharing.works = False
    tab.press("Share")
    assert tab.texts("#dialog .picture :is(button, a)") == ["Copy picture", "Save picture"]
    tab.press("Copy link")
    assert ("select", "#dialog [data-link]") in tab.effects


def test_a_clip_of_any_length_keeps_its_ending_within_ten_seconds():
    game = finished()
    start = next(index for index, event in enumerate(game.events) if event.kind == "turn")
    end = next(index for index, event in enumerate(game.events) if event.kind == "race-end") + 1
    clip = Clip(game, start, end, "All of it")
    assert 8 < clip.seconds < 10
    last = clip.frame(clip.seconds).layers
    assert clip.takes[-1].beat.end == end
    assert clip.takes[-1].beat.text in [layer.text for layer in last if isinstance(layer, Lettering)]
    assert any(isinstance(layer, Sticker) and "crown" in layer.address for layer in last)
