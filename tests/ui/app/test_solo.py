import asyncio

import pytest

from engine import Game, Refused, Seat, Setup, loads
from tests.browser.scenes import race_of
from tests.ui.app.devices import Tab
from ui.app.screens.play.solo import SoloTable

SETUP = Setup((Seat(), Seat("", "steady"), Seat("", "random"), Seat("", "champion")), races=2)


def sit(tab, game=None, seed=7):
    table = SoloTable(tab, game or Game(SETUP), "id", 0, seed, {})
    table.start()
    return table


def stored(tab):
    return loads(tab.library.storage.get("game:id"))


async def my_question(table):
    for _ in range(5000):
        await asyncio.sleep(0)
        if table.question or table.game.over or table.halted:
            break
    return table.question


async def play(table, answers=10_000):
    while answers and (question := await my_question(table)):
        table.answer(question.player, question.options[0])
        answers -= 1


def test_a_seed_repeats_a_game_through_any_refresh():
    async def story():
        straight, tab = sit(Tab()), Tab()
        await play(straight)
        table = sit(tab)
        while not table.game.over:
            await play(table, 3)
            for task in tab.tasks:
                task.cancel()
            tab = Tab(tab.library.storage)
            table = sit(tab, stored(tab))
        other = sit(Tab(), seed=8)
        await play(other)
        assert straight.game.over
        assert table.game.entries == straight.game.entries != other.game.entries

    asyncio.run(story())


def test_nothing_may_be_shown_before_it_is_stored():
    async def story():
        tab, checked = Tab(), []
        table = sit(tab, seed=None)
        table.on_change = lambda: checked.append(len(stored(tab).events) >= table.ready)
        await play(table, 8)
        assert len(checked) >= 8
        assert all(checked)

    asyncio.run(story())


def test_the_bots_line_ups_stay_out_of_the_record_until_mine_is_in():
    async def story():
        table = sit(Tab())
        while (await my_question(table)).kind != "line-up":
            await play(table, 1)
        for _ in range(50):
            await asyncio.sleep(0)
        assert list(table.game.questions) == [0, 1, 2, 3]

    asyncio.run(story())


def test_nobody_answers_for_a_bot_or_off_the_menu():
    async def story():
        table = sit(Tab())
        question = await my_question(table)
        before = list(table.game.entries)
        for player, value in ((1, question.options[0]), (0, True), (0, "nobody")):
            with pytest.raises(Refused):
                table.answer(player, value)
        assert table.game.entries == before

    asyncio.run(story())


def test_a_second_tab_takes_over_and_the_first_writes_nothing_more():
    async def story():
        one = Tab()
        first = sit(one)
        question = await my_question(first)
        two = Tab(one.library.storage)
        await play(sit(two, stored(two)), 4)
        before = stored(two).entries
        with pytest.raises(Refused):
            first.answer(0, question.options[-1])
        assert first.halted
        assert stored(two).entries == before

    asyncio.run(story())


def test_a_save_that_has_fallen_behind_catches_up_once_there_is_room():
    async def story():
        tab = Tab()
        table = sit(tab)
        for full in (False, True, False):
            tab.library.storage.full = full
            await play(table, 1)
            await my_question(table)
            assert tab.library.is_stored("id") == (not full) == (stored(tab).entries == table.game.entries)
            tab.library.storage.full = False
            table.reached(table.ready)
            assert stored(tab).entries == table.game.entries

    asyncio.run(story())


def test_the_game_goes_on_when_storage_is_full():
    async def story():
        tab = Tab()
        tab.library.storage.full = True
        table = sit(tab)
        await play(table)
        assert table.game.over
        assert tab.warnings

    asyncio.run(story())


def test_an_undo_gives_the_same_dice_again_even_after_a_refresh_and_stops_the_old_bots():
    def dice(game):
        return [event.number for event in game.events if event.kind == "roll"]

    async def story():
        tab = Tab()
        table = sit(tab, race_of("alchemist", "coach", "blimp"), seed=None)
        assert table.last_choice(lambda *_: True) is None
        table.game.enter(0, True)
        table.game.enter(None, 1)
        asked = table.game.questions[0]
        table.answer(0, True)
        await my_question(table)
        first, seen = table.game, dice(table.game)
        table.answer(0, True)  # the bots are about to go on with this game
        table.undo(table.last_choice(lambda question, _: question != asked))
        assert (await my_question(table), table.game.undone, table.shown) == (asked, 1, table.ready)
        assert len(dice(first)) == len(seen) + 1

        table = sit(Tab(tab.library.storage), stored(tab), seed=None)
        table.answer(0, False)
        await my_question(table)
        table.answer(0, True)
        assert dice(table.game) == dice(first)

    asyncio.run(story())
