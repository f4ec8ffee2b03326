import pytest

from ui.app.words import printing
from ui.app.words.cards import CARDS
from ui.app.words.rulebook import RULES


def wording():
    return {key: rule.text for key, rule in RULES.items()} | {
        key: (card.text, *card.notes) for key, card in CARDS.items()
    }


@pytest.fixture
def reprinted(monkeypatch):
    before = wording()
    monkeypatch.setattr(printing, "in_use", "2026")
    return before, wording()


def test_the_2026_printing_rewords_what_its_seven_changes_touch_and_nothing_else(reprinted):
    before, after = reprinted
    assert {key for key in before if before[key] != after[key]} == {
        *("baba-yaga", "mouth", "romantic", "pass", "banana", "centaur"),
        *("genius", "skipper", "next-turn", "hare", "copycat", "teams"),
    }


def test_a_note_of_one_printing_is_absent_from_the_other(reprinted):
    before, after = reprinted
    assert len(after["skipper"]) == len(before["skipper"]) + 1
    assert all(all(texts) for texts in (*before.values(), *after.values()))
    assert "From Egg or Twin, Copycat gets no power." in set(after["copycat"]) - set(before["copycat"])
