import os

import pytest

from tests.browser.play import play_now, scores
from ui.devtools.browsers.firefox import firefox
from ui.devtools.browsers.programs import find_firefox
from ui.devtools.browsers.trial import trial

GAME = "players=3&races=1&seed=7&speed=instant"


@pytest.mark.skipif(not (find_firefox() or os.environ.get("CI")), reason="Firefox is not installed")
def test_firefox_plays_the_same_game_as_chromium_online_and_offline(site, open_page):
    with firefox() as browser:
        in_firefox = trial(browser, site, GAME, print, None)
    page = open_page(GAME)
    play_now(page)
    assert in_firefox == scores(page)
    assert len(in_firefox) == 3
