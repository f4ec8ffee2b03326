"""The loop from an action to a drawing, and the way between addresses."""

import pytest

from tests.browser.scenes import race_of
from tests.ui.app.tab import Tab
from ui.app.html import button, changes, h, lazy


def test_only_what_has_changed_crosses_to_the_patcher():
    before = h("", h("h1", "Race"), h("ol", h("li", "one", key=1), h("li", "two", key=2)))
    after = h("", h("h1", "Race"), h("ol", h("li", "two", key=2), h("li", "three", key=3)))
    _, (title, (_, _, _, (two, three))) = changes(after, before)
    assert (len(title), len(two), three[1:]) == (1, 1, ["li", {"key": 3}, ["three"]])


def test_a_lazy_part_is_called_only_when_its_arguments_change():
    calls = []

    def part(number):
        calls.append(number)
        return h("p", str(number))

    views = [h("", lazy(part, number)) for number in (1, 1, 2)]
    for new, old in zip(views, [None, *views], strict=False):
        changes(new, old)
    assert calls == [1, 2]


def test_a_control_that_comes_to_mean_something_else_gets_a_new_node():
    keep, delete = (changes(h("", button("", action, "x")))[1][0][0] for action in ("keep", "delete"))
    assert keep != delete


def test_back_closes_a_dialog_and_one_more_leaves_however_many_there_were():
    tab = Tab("?speed=instant")
    tab.open_game(race_of("gunk", "coach", "blimp"))
    tab.act("menu")
    tab.back()
    assert (tab.page.dialog, tab.screen, tab.device.awake) == (None, "race", True)
    for _ in range(2):
        tab.act("menu")
        tab.press("Close")
    tab.back()
    assert (tab.screen, tab.device.awake) == ("home", False)


def test_a_control_with_no_handler_is_our_fault_and_the_game_can_be_downloaded():
    tab = Tab("?speed=instant")
    tab.open_game(race_of("gunk", "coach", "blimp"))
    with pytest.raises(AssertionError, match="misspelt"):
        tab.act("misspelt")
    tab.faults.clear()
    assert tab.screen == "error"
    tab.press("Download game")
    assert len(tab.sharing.downloads) == 1


def test_a_bad_preset_is_named_and_the_rest_hold():
    tab = Tab("?players=99&races=1")
    assert "Part of the address was ignored" in tab.read("#notice")
    tab.press("Play now")
    assert (tab.game.setup.players, tab.game.setup.races, tab.read("#notice")) == (4, 1, "")
