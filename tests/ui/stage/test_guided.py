import pytest

from tests.ui.app.tab import Tab
from ui.app.screens.play.guided import LESSONS, WELCOME
from ui.app.story.beats import tell
from ui.app.story.pace import total_seconds


@pytest.mark.parametrize("choice", [".option.yes", ".option:last-child"])
def test_the_guided_race_teaches_each_lesson_in_order_and_the_newcomer_wins(choice):
    tab = Tab("?speed=instant#guided")
    table, begins = tab.page.screen.table, next(at for at, event in enumerate(tab.game.events) if event.kind == "enter")
    for control in ("Roll", "Roll", choice, *["Roll"] * 4, "Final scores"):
        tab.press(control)
    assert tab.texts(".lanes .count") == ["3", "1", "0"]
    beats = list(tell(tab.game.setup, tab.game.events))
    lessons = [WELCOME, *(text for text, _ in LESSONS.values())]
    assert list(dict.fromkeys(table.lesson(beat.end)[0] for beat in beats)) == lessons
    held = [(beat.first.kind, beat.first.racer) for beat in beats if table.holds_after(beat)]
    assert held == [("bonus", "hare"), ("trip", "hare")]
    assert 15 < total_seconds(beat for beat in beats if beat.start >= begins) < 40  # the rest is reading
    tab.press("Play now")
    assert (tab.screen, tab.store.settings.guided) == ("draft", True)


def test_a_refresh_or_another_language_keeps_its_place_and_a_finished_one_starts_again():
    tab = Tab("?speed=instant#guided")
    tab.play(presses=2)
    before = tab.read(".coach, #question")
    tab.reload()
    tab.act("menu")
    tab.press("Français")
    assert tab.read(".coach, #question") == before != ""
    tab.play()
    tab.reload()
    assert (tab.screen, tab.texts("[data-score]")) == ("race", ["0", "0", "0"])


def test_tap_by_tap_waits_at_each_beat_and_the_scores_then_count_up():
    tab = Tab("?speed=tap#guided")
    tab.press("Tap to start")
    tab.wait(20)
    assert tab.texts("[data-answer]") == ["Next"]
    tab.do(lambda: tab.page.change_settings(speed="fast"))
    tab.play()
    assert (len(tab.all("[data-counting]")), tab.texts(".lanes .count")) == (1, ["0", "0", "0"])
    tab.wait(3)
    assert (tab.all("[data-counting]"), tab.texts(".lanes .count")) == ([], ["3", "1", "0"])
