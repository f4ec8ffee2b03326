import os

import pytest

from tests.browser.play import play_now, scores
from ui.devtools.browsers.programs import find_firefox, find_geckodriver
from ui.devtools.browsers.trial import trial
from ui.devtools.browsers.webdriver import firefox

GAME = "players=3&races=1&seed=7&speed=instant"


@pytest.mark.skipif(not (os.environ.get("CI") or (find_firefox() and find_geckodriver())), reason="not installed")
def test_firefox_plays_the_same_game_as_chromium_online_and_offline(site, open_page):
    with firefox() as browser:
        in_firefox = trial(browser, site, GAME)
    page = open_page(GAME)
    play_now(page)
    assert in_firefox == scores(page)
    assert len(in_firefox) == 3
