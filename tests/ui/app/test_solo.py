import asyncio

import pytest

from engine import Game, Refused, Seat, Setup, loads
from tests.ui.app.devices import Tab
from ui.app.saves.library import Library
from ui.app.screens.play.solo import SoloTable

SETUP = Setup((Seat(), Seat("", "steady"), Seat("", "random"), Seat("", "champion")), races=2)


def sit(tab, game=None, seed=7):
    table = SoloTable(tab, game or Game(SETUP), "id", 0, seed, lambda rematch: None)
    table.start()
    return table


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
            table = sit(tab, tab.library.load("id"))
        other = sit(Tab(), seed=8)
        await play(other)
        assert straight.game.over
        assert table.game.entries == straight.game.entries != other.game.entries

    asyncio.run(story())


def test_nothing_may_be_shown_before_it_is_stored():
    async def story():
        tab, checked = Tab(), []
        table = sit(tab, seed=None)
        table.on_change = lambda: checked.append(len(loads(tab.library.text("id")).events) >= table.ready)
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
        await play(sit(two, two.library.load("id")), 4)
        stored = two.library.text("id")
        with pytest.raises(Refused):
            first.answer(0, question.options[-1])
        assert first.halted
        assert two.library.text("id") == stored

    asyncio.run(story())


def test_a_save_that_has_fallen_behind_catches_up_once_there_is_room():
    async def story():
        tab = Tab()
        table = sit(tab)
        for full in (False, True, False):
            tab.library.storage.full = full
            await play(table, 1)
            await my_question(table)
            afresh = Library(tab.library.storage)
            assert tab.library.at_risk() == full == (afresh.load("id").entries != table.game.entries)
            tab.library.storage.full = False
            table.reached(table.ready)
            assert afresh.load("id").entries == table.game.entries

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
