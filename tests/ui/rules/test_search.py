from functools import partial
from gettext import NullTranslations

import pytest

from engine import POWERS
from engine.inventions import Cast
from engine.inventions.shipped import pack
from ui.app.screens.rules import search as finding
from ui.app.words import catalogue
from ui.app.words.cards import Cards

search, named_in = partial(finding.find_racers, Cards.printed()), partial(finding.named_in, Cards.printed())


@pytest.mark.parametrize("query", ["", "  "])
def test_an_empty_search_lists_everyone(query):
    assert search(query) == list(POWERS)


@pytest.mark.parametrize(
    ("query", "first"),
    [("mouth", "mouth"), ("M.O.U.T.H.", "mouth"), (" HUGE  baby ", "huge-baby"), ("flip-flop", "flip-flop")],
)
def test_a_name_comes_first_however_it_is_typed(query, first):
    assert search(query)[0] == first


def test_cards_come_before_fine_print_and_every_word_must_match():
    assert search("scoocher")[0] == "scoocher"
    assert len(search("scoocher")) > 1
    assert search("trip")[:2] == ["baba-yaga", "banana"]
    assert search("anyone passes trips") == ["banana"]
    assert search("zebra") == search("???") == []


@pytest.mark.parametrize(
    ("query", "both"),
    [
        ("baby banana", ["huge-baby", "banana"]),
        ("Huge Baby duelist", ["huge-baby", "duelist"]),
        ("m.o.u.t.h. vs. baba yaga", ["mouth", "baba-yaga"]),
    ],
)
def test_two_names_give_both_racers(query, both):
    assert search(query) == named_in(query) == both


class Foreign(NullTranslations):
    def gettext(self, message):
        names = {
            "Huge Baby": "Gros Bébé",
            "Party Animal": "Gros Fêtard",
            "Egg": "Œuf",
            "Banana": "香蕉",
            "Hare": "野兔",
        }
        return names.get(message, message)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        *((typed, ["huge-baby"]) for typed in ("gros bébé", "GROS BEBE", "be\u0301be\u0301", "huge baby")),
        *((typed, ["egg"]) for typed in ("œuf", "Oeuf", "egg")),
        *((typed, ["banana"]) for typed in ("香蕉", "蕉", "banana")),
        ("野兔和香蕉", ["hare", "banana"]),
        ("bebe banana", ["huge-baby", "banana"]),
    ],
)
def test_a_racer_is_found_by_either_name_with_or_without_accents(query, found):
    catalogue.use(Foreign())
    try:
        assert search(query)[: len(found)] == found
        assert named_in(query) in (found, [])
    finally:
        catalogue.use(NullTranslations())


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("banana scoocher", ["banana", "scoocher"]),
        ("big banana scoocher", ["my-big", "scoocher"]),
        ("big banana banana", ["my-big", "banana"]),
        ("who trips the banana", ["banana"]),
        ("the thing hare", ["my-thing", "hare"]),
    ],
)
def test_a_kept_racer_goes_by_its_whole_name_and_takes_none_from_a_printed_one(query, found):
    cactus, kept = pack().get("my-cactus"), {"my-big": "Big Banana", "my-thing": "The Thing", "my-hare": "Hare"}
    cards = Cards.printed(cast=Cast(tuple(cactus._replace(id=key, name=name) for key, name in kept.items())))
    assert finding.named_in(cards, query) == found
