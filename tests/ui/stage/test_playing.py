"""Whole games on this device, and coming back to one."""

import pytest

from engine import Game, Refused, Seat, Setup, View, loads
from tests.browser.scenes import race_of, throw
from tests.engine.tables import drafted, line_up, play_at_random, roll
from tests.ui.app.tab import Tab

ANN_AND_BOB, BOT = (Seat("Ann"), Seat("Bob")), Seat("", "steady")


def stored(tab):
    return loads(tab.store.storage.get(f"game:{tab.page.screen.table.id}"))


def places(tab):
    return {node.attributes["data-racer"]: int(node.attributes["data-at"]) for node in tab.all(".figure")}


def scores(tab):
    return [int(score) for score in tab.texts("[data-score]")]


def on_show(tab):
    return tab.frame.marks, scores(tab), places(tab), tab.texts(".log li"), tab.texts("[data-answer]")


def at_table(game, query="?speed=instant", **note):
    tab = Tab(query)
    tab.open_game(game, **note)
    return tab


@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_whole_game_ends_with_the_scores_of_its_record(players):
    tab = Tab(f"?players={players}&seed={players}&speed=instant")
    tab.press("Play now")
    tab.play(seed=players)
    tab.press("Download game")
    game = loads(*tab.sharing.downloads.values())
    assert (game.over, game.setup.players, game.setup.races) == (True, players, 4)
    assert (scores(tab), tab.frame.marks["step"]) == (game.position.scores, len(game.entries))
    assert tab.texts(".panels h2") == ["Points by race", "Longest chain", "The dice"]
    tab.press("Rematch")
    assert (tab.screen, stored(tab).setup, scores(tab)) == ("draft", game.setup, [0] * players)


def test_a_refresh_comes_back_to_the_same_position_and_question():
    tab = Tab("?races=2&speed=instant")
    tab.press("Play now")
    for until, presses in (("draft", None), ("pick", None), ("results", 5), ("results", None)):
        tab.play(until, presses=presses)
        before = on_show(tab)
        tab.reload()
        assert on_show(tab) == before


def test_a_seed_repeats_a_game_through_any_refresh():
    def entries(seed, presses):
        tab = Tab(f"?races=1&speed=instant&seed={seed}")
        tab.press("Play now")
        while tab.screen != "final":
            tab.play(presses=presses)
            tab.reload()
        return tab.game.entries

    assert entries(7, 4) == entries(7, None) != entries(8, None)


def test_nothing_is_shown_before_it_is_stored_so_a_refresh_never_rerolls():
    tab = at_table(race_of("hare", "gunk", "coach"), "?speed=slow", seed=None)
    tab.press("Roll")
    rolled = stored(tab)
    assert len(rolled.events) >= tab.page.screen.table.ready > tab.page.screen.head.told
    tab.reload()
    tab.press("Skip")
    assert tab.game.entries == rolled.entries
    assert places(tab) == {racer: p.at for racer, p in View(rolled.setup, rolled.events).race.pieces.items()}


def test_the_bots_line_ups_stay_out_of_the_record_until_mine_is_in_and_nobody_answers_for_them():
    tab = Tab("?speed=instant")
    tab.press("Play now")
    tab.play("pick")
    assert list(stored(tab).questions) == [0, 1, 2, 3]
    for player, value in ((1, tab.game.questions[1].options[0]), (0, True), (0, "nobody")):
        with pytest.raises(Refused):
            tab.page.screen.table.answer(player, value)
    assert tab.game.entries == stored(tab).entries


def test_a_second_tab_takes_over_and_the_first_writes_nothing_more():
    first = at_table(race_of("coach", "gunk", "blimp"))
    second = Tab(f"?speed=instant#{first.address}", beside=first)
    second.press("Roll")
    first.press("Roll")
    assert (first.screen, stored(first).entries) == ("paused", second.game.entries)
    first.press("Continue here")
    assert on_show(first) == on_show(second)


def test_the_game_goes_on_when_storage_is_full_and_is_stored_once_there_is_room():
    tab = at_table(race_of("coach", "gunk", "blimp"))
    tab.store.storage.full = True
    tab.press("Roll")
    assert "storage is full" in tab.read("#notice")
    assert stored(tab).entries != tab.game.entries
    tab.store.storage.full = False
    tab.press("Roll")
    assert stored(tab).entries == tab.game.entries


def test_deal_for_me_leads_straight_to_a_line_up_that_waits_for_its_tap():
    tab = Tab("?seed=2")
    tab.press("Play now")
    tab.press("Deal for me")
    tab.press("[data-confirm]")
    tab.wait(10)
    assert (tab.texts("[data-answer]"), len(tab.all(".line-up .card"))) == (["Tap to start"], 4)
    tab.press(".line-up")
    assert not tab.all(".line-up")


def test_deal_for_me_drafts_for_the_one_who_is_asked_and_nobody_else_even_after_a_refresh():
    tab = at_table(Game(Setup((*ANN_AND_BOB, BOT), races=2)), "?speed=slow", shown=0)
    assert (len(tab.all(".roll-off")), tab.all("#deal")) == (1, [])
    tab.wait(20)
    other = {"Ann": "Bob", "Bob": "Ann"}[tab.read(".status .owner")]
    tab.press("Deal for me")
    for _ in range(2):
        tab.reload()
        tab.wait(20)
        assert (tab.screen, tab.read(".status .owner")) == ("draft", other)
        tab.play(presses=2)


def test_hot_seat_hands_the_device_over_and_keeps_line_ups_secret():
    tab = at_table(drafted(Setup((Seat(), Seat(), BOT), races=2)))
    assert tab.read("h1") == "Pass the device to Player 1"
    hand = tab.all(".scores .racers")[0].html
    tab.play(presses=3)
    assert tab.read("h1") == "Pass the device to Player 2"
    tab.press("I’m Player 2")
    assert (tab.screen, tab.all(".scores .racers")[0].html, tab.all(".card[aria-pressed=true]")) == ("pick", hand, [])
    tab.play()


def test_the_line_up_shows_the_track_and_the_prizes():
    tab = at_table(drafted(Setup((Seat(), BOT, BOT), races=2, tracks=("wild",) * 4)))
    assert "Stars on spaces 1 and 13" in tab.attribute(".map", "aria-label")
    assert tab.read(".subtitle") == "First place earns 3 points, second 1."


def test_a_choice_in_someone_else_s_turn_is_put_to_its_owner_and_marked_on_the_board():
    tab = at_table(throw(race_of("hare", "suckerfish", "gunk", people=2), 4))
    assert tab.read("#question").startswith("Player 2 · Suckerfish: Hare is leaving for space 5")
    tab.press(".marker[data-space='5']")
    assert places(tab) == {"hare": 5, "suckerfish": 5, "gunk": 0}


def test_a_racer_is_picked_on_the_board_and_a_held_power_is_read_there():
    tab = at_table(race_of("copycat", "gunk", "banana"))
    tab.press(".figure[data-racer=banana]")
    tab.press(".figure[data-racer=copycat]")
    assert "With the power of Banana" in tab.read("#dialog")


def test_with_teams_the_one_who_is_asked_is_lit_and_named_once():
    game = drafted(Setup(ANN_AND_BOB, races=1), ("coach", "gunk", "blimp", "banana"))
    line_up(game)
    roll(game, 6)
    game.enter(None, 1)
    tab = at_table(throw(game, 3))
    assert (tab.read("#question").count("Bob"), tab.read(".chip[data-active] .name")) == (1, "Bob")


@pytest.mark.parametrize(("face", "loud"), [(1, "Reroll"), (6, "Keep")])
def test_the_loud_button_is_the_one_that_most_would_press(face, loud):
    assert at_table(throw(race_of("magician", "coach", "blimp"), face)).read(".option.loud").startswith(loud)


def test_a_power_can_be_set_to_always():
    tab = at_table(race_of("legs", "coach", "blimp"))
    tab.press("About Legs")
    tab.choose("Always")
    assert tab.screen == "results"
    assert not [event for event in tab.game.events if (event.kind, event.racer) == ("roll", "legs")]


def test_a_standing_answer_is_one_player_s_and_survives_a_refresh():
    tab = at_table(throw(race_of("coach", "blimp", "dicemonger", people=2), 2))
    tab.press(".power-row[data-value=dicemonger]")
    tab.choose("Never")
    tab.reload()
    asked = []
    while len(asked) < 2:
        tab.press("Roll")
        if tab.all("#question"):
            asked.append(tab.read("#question .owner"))
            tab.press(".option:last-child")
    assert asked == ["Player 2", "Player 2"]
    tab.open_game(throw(race_of("coach", "blimp", "dicemonger"), 2))
    assert tab.all("#question")


def test_odds_and_hints_show_only_when_switched_on():
    tab = at_table(race_of("legs", "coach", "blimp"))
    assert not tab.all(".odds, .worth")
    tab.act("menu")
    tab.choose("Show each racer’s odds")
    tab.choose("Show a hint on every choice")
    tab.press("Close")
    assert (len(tab.all(".odds")), len(tab.all(".option .worth")), "%" in tab.read(".scores")) == (3, 2, True)
    tab.page.store.settings.change(odds=False, hints=False)
    tab.play("results")
    assert "%" not in tab.read(".scores")


def test_a_hint_appears_while_a_card_is_selected():
    tab = Tab("?races=1&seed=1&speed=instant")
    tab.press("Play now")
    tab.play(presses=1)
    tab.act("menu")
    tab.choose("Show a hint on every choice")
    assert (len(tab.all(".card .worth.best")), len(tab.all(".card[aria-pressed=true]"))) == (1, 1)


def test_a_hint_is_worked_out_once_however_often_the_page_is_refreshed():
    tab = at_table(race_of("legs", "coach", "blimp"))
    tab.do(lambda: tab.page.change_settings(hints=True))
    hint = tab.page.screen.asking.hint
    tab.do(tab.page.refresh)
    assert tab.page.screen.asking.hint is hint is not None


def test_a_phones_standings_keep_the_numbers_of_unnamed_players():
    assert at_table(race_of("coach", "gunk", "blimp", people=2)).texts(".tally bdi")[:2] == ["P1", "P2"]


def test_a_first_game_gets_tips_and_a_later_one_does_not():
    tab = Tab("?races=1&seed=1&speed=instant")
    tab.press("Play now")
    assert tab.all(".tip")
    tab.play()
    tab.press("Rematch")
    assert not tab.all(".tip")


def test_undo_asks_again_with_the_same_dice_even_after_a_refresh():
    tab = at_table(throw(race_of("alchemist", "coach", "blimp"), 1), seed=None)
    before = places(tab)
    tab.press(".option.yes")
    first = places(tab)
    tab.press("Undo")
    tab.reload()
    assert (places(tab), tab.game.undone, "You rolled 1" in tab.read("#question")) == (before, 1, True)
    tab.press(".option:last-child")
    assert next(event.number for event in tab.game.events if event.kind == "roll") == 1
    assert places(tab)["blimp"] == first["blimp"]


def test_in_hot_seat_undo_goes_behind_the_curtain():
    tab = at_table(drafted(Setup((*ANN_AND_BOB, BOT), races=2)))
    tab.play(presses=3)
    assert tab.read("h1") == "Pass the device to Bob"
    tab.press("Undo")
    assert tab.read("h1") == "Pass the device to Ann"


def test_redo_outlives_a_refresh_and_goes_with_the_next_answer():
    tab = at_table(drafted(Setup((Seat(), BOT, BOT), races=2), ("coach", "gunk", "blimp", "banana", "hare", "lackey")))
    tab.play(presses=5)
    before = on_show(tab)
    tab.press("Undo")
    tab.reload()
    tab.press("Redo")
    assert on_show(tab) == before
    tab.press("Undo")
    tab.play(presses=2)
    tab.reload()
    assert not tab.read("#notice")


def test_a_player_has_one_name_all_game_and_in_a_rematch():
    tab, seen = Tab("?races=2&seed=1&speed=instant"), set()
    tab.press("Play now")
    for until in ("race", "results", "race", "final"):
        tab.play(until)
        seen.add(tuple(tab.texts(".chip .name")))
    tab.press("Rematch")
    assert seen == {tuple(tab.texts(".chip .name"))} == {("You", "Pip", "Mungo", "Zazz")}


def test_the_printing_shows_in_a_game_and_does_not_leak_into_the_next_screen():
    tab = at_table(Game(Setup((Seat(), BOT, BOT), edition="2026")))
    assert tab.read(".about-game") == "2026 printing"
    tab.act("card", "centaur")
    later = tab.read("#dialog")
    tab.act("go", "")
    tab.act("card", "centaur")
    assert tab.read("#dialog") != later


def test_the_final_screen_has_five_controls_beside_scores_and_awards():
    tab = at_table(play_at_random(Setup((Seat(), *[BOT] * 5)), 91))
    assert len(tab.all(".final :is(button, summary):not(details button, .awards *)")) <= 5
    assert tab.texts(".stack [data-lost]") == ["-1"]


def test_a_result_says_where_extra_points_came_from():
    tab = at_table(throw(race_of("lackey", "gunk", "skipper", track="wild"), 2))
    tab.play("results")
    assert any("star" in text for text in tab.texts(".earned"))


def test_a_download_of_the_daily_game_opens_as_that_game_with_its_bans():
    tab = Tab("?speed=instant#daily")
    address = tab.address
    tab.act("download")
    tab.play(presses=2)
    tab.go("games")
    tab.upload("Open a file", *tab.sharing.downloads.values())
    assert (tab.address, tab.page.screen.table.note.kind.assists) == (address, False)
