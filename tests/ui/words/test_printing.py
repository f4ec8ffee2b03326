import pytest

from ui.app.words.cards import Cards


def wording(cards):
    return {key: rule.text for key, rule in cards.rulebook.items()} | {
        key: (card.text, *card.notes) for key, card in cards.items()
    }


@pytest.fixture
def reprinted():
    return wording(Cards.printed("2025")), wording(Cards.printed("2026"))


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
