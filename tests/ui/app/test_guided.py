import pytest

from engine import View
from ui.app.screens.play.guided import LESSONS, WELCOME, GuidedTable
from ui.app.story.beats import tell
from ui.app.story.pace import total_seconds


@pytest.mark.parametrize("choice", [True, False])
def test_the_guided_race_teaches_each_lesson_in_order_and_the_newcomer_wins(choice):
    table, asked = GuidedTable(), []
    while question := table.question:
        asked.append(question.kind)
        table.answer(0, question.kind == "roll" or choice)
    game = table.game
    assert asked == ["roll", "roll", "alchemist", *["roll"] * 4]
    assert View(game.setup, game.events).scores == [3, 1, 0]
    beats = list(tell(game.setup, game.events))
    assert list(dict.fromkeys(table.lesson(beat.end)[0] for beat in beats)) == [
        WELCOME,
        *(text for text, _ in LESSONS.values()),
    ]
    held = [(beat.first.kind, beat.first.racer) for beat in beats if table.holds_after(beat)]
    assert held == [("bonus", "hare"), ("trip", "hare")]
    assert 15 < total_seconds(beat for beat in beats if beat.start >= GuidedTable().shown) < 40  # the rest is reading
