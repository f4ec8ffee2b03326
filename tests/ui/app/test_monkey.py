"""Whatever is pressed, on whichever screen, the page neither crashes nor shows its insides."""

import pytest

from engine.inventions.shipped import pack
from tests.ui.app.monkey import Monkey, flaws
from tests.ui.app.tab import Tab


@pytest.mark.parametrize("address", ["setup", "hot-seat", "workshop", "lab", "tracks", "games", "season", "game"])
def test_nothing_that_can_be_pressed_breaks_the_page(address):
    tab = Tab("?speed=instant&races=1&seed=1")
    tab.store.racers.keep(next(iter(pack()))._replace(name="<i>Mine"))
    tab.go("setup")
    tab.choose("<i>Mine")
    tab.choose("[data-change=pack]")
    tab.press("Start game") if address == "game" else tab.go(address)
    monkey = Monkey(tab, address)
    for step in range(30):
        tab.store.storage.full = step >= 20
        monkey.step()
        assert not list(flaws(tab)), monkey.trail
