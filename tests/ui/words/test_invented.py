"""An invented racer's card, figure, questions and beats."""

import re
from itertools import combinations, product
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from engine import Field, Game, Scenario, Seat, Setup, View
from engine.inventions import Cast, Effect, Invention, Rule
from engine.inventions.rules import FACTS, WHENS, numbers
from engine.inventions.shipped import pack
from engine.workshop.editing import mended
from engine.workshop.surprise import random_rule
from tests.engine.tables import enter_at_random
from tests.ui.test_art import PAINTS
from ui.app.parts.race.board.gags import GAGS
from ui.app.parts.race.sound import CUES
from ui.app.story.beats import tell
from ui.app.story.preview import loudest, preview
from ui.app.words import names, prompts
from ui.app.words.cards import Cards
from ui.app.words.invented import figure
from ui.app.words.invented.card import card_of
from ui.app.words.invented.figure import COUNTS, Looks, drawing
from ui.app.words.invented.text import sentence
from ui.app.words.racers.card import unmarked

UI = Path(__file__).parents[3] / "ui"
THIEF = Invention("my-thief", "Thief", (Rule("pass", (Effect("them", "points", -1), Effect("me", "points", 1))),))


def legal_rules():
    """Every effect under every `when`, every other part in every form, and a sample of the longer rules."""
    for when in WHENS:
        plain = mended(Rule(when, (Effect("me", "move", 1),)))
        for who in plain.whos(0):
            for what in plain.whats(0, who):
                for n, each in product(numbers(what) or (0,), ("", *plain.eaches(what))):
                    if not each or abs(n) < 3:
                        yield plain._replace(do=(Effect(who, what, n, each),))
        faces = (faces for count in range(7) for faces in combinations(range(1, 7), count))
        yield from (mended(plain._replace(faces=its)) for its in faces)
        yield from (mended(plain._replace(facts=its)) for count in (1, 2) for its in combinations(FACTS, count))
        yield from (mended(plain._replace(may=may, once=once)) for may, once in product((False, True), repeat=2))
    rng = Random(0)
    yield from (random_rule(rng, 0.5) for _ in range(500))


@pytest.mark.parametrize("code", ["en", "fr", "de", "es", "zh"])
def test_every_legal_rule_is_a_whole_sentence_that_no_other_rule_shares(code, speak):
    speak(code)
    read = {rule: unmarked(sentence(rule)) for rule in legal_rules()}
    assert len(set(read.values())) == len(read) > 5000
    for rule, text in read.items():
        assert (text[0] == text[0].upper(), text[-1] in ".。") == (True, True), text
        assert not re.search(r"[][{}]|  | ,|^ " + (r"|\b(I|racer|When)\b" if code != "en" else ""), text), text
        assert all(str(abs(effect.n)) in text for effect in rule.do if effect.n), text


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "When I pass a racer, that racer loses 1 point, then I gain 1 point."),
        ("fr", "Quand je dépasse un coureur, ce coureur perd 1 point, puis je gagne 1 point."),
        ("de", "Wenn ich einen Läufer überhole, verliert dieser Läufer 1 Punkt, dann bekomme ich 1 Punkt."),
        ("es", "Cuando adelanto a un corredor, ese corredor pierde 1 punto, y luego gano 1 punto."),
        ("zh", "我超越一名选手时，该选手失去1分，然后我获得1分。"),
    ],
)
def test_each_language_joins_the_clauses_in_its_own_way(code, text, speak):
    speak(code)
    assert card_of(THIEF).text == text


def test_a_beat_says_what_set_the_rule_off():
    bully = {
        "name": "Bully",
        "rules": [{"when": "pass", "do": [{"who": "them", "what": "move", "n": -2}, {"who": "them", "what": "trip"}]}],
    }
    given = {
        "cast": {"my-bully": bully},
        "racers": [{"racer": "my-bully", "at": 3}, {"racer": "twin", "at": 5}],
        "dice": [4],
    }
    scenario = Scenario.read(Field(given))
    assert [beat.text for beat in tell(names.seen_by(scenario.setup, [1]), scenario.play().events)][-2:] == [
        "Bully passed a racer. You move back 2, to space 3.",
        "Bully isn’t done yet. You trip.",
    ]


def test_whatever_random_inventions_do_or_ask_is_worded():
    rng, kinds, asked = Random(1), set(), set()
    for _ in range(25):
        cast = Cast(tuple(Invention(f"my-{n}", f"N{n}", (random_rule(rng), random_rule(rng))) for n in range(8)))
        game = Game(Setup((Seat(),) * 4, races=1, cast=cast, featured=cast.ids))
        cards = Cards.of(game.setup)
        while not game.over:
            question = next(iter(game.questions.values()), None)
            if question and question.kind in cast and (question.kind, question.number, cast) not in asked:
                asked.add((question.kind, question.number, cast))
                view = View(game.setup, game.events)
                assert cards[question.kind].quote(question.number) in prompts.ask(cards, question)
                assert loudest(game, view, question) is None or len(question.options) == 1
                for option in question.options:
                    assert prompts.label(cards, question, option)
                    assert "None" not in prompts.detail(view, question, option, preview(game, view, question, option))
            enter_at_random(game, rng)
        for beat in tell(names.seen_by(game.setup, [0]), game.events):
            assert not re.search(r"Someone(?! passed| landed)|uses a power|[{}]", beat.text + beat.callout), beat.text
            kinds |= {event.kind for event in beat.events if event.rule}
    assert kinds >= {"move", "warp", "trip", "points", "eliminate", "bonus", "stay", "extra-turn", "lose-move"}
    assert len(asked) > 10


def test_a_name_is_never_translated_unless_it_is_the_pack_s(speak):
    speak("fr")
    assert card_of(THIEF._replace(name="Tortoise")).name == "Tortoise"
    assert card_of(pack().get("my-tortoise")).name == "Tortue"


def test_each_of_the_pack_has_its_own_drawing_and_joke():
    cards = [card_of(racer) for racer in pack()]
    drawings = {(UI / card.figure).read_text() for card in cards}
    assert len(drawings) == len({card.quip for card in cards}) == len(list((UI / "static/art/pack").iterdir())) == 18
    assert set(re.findall(r'(?:fill|stroke)="(.+?)"', "".join(drawings))) <= PAINTS


def test_every_gag_and_sound_on_offer_is_one_that_the_board_has():
    ours = [card_of(racer) for racer in pack()]
    assert {*figure.GAGS, *(card.gag for card in ours)} <= set(GAGS)
    assert {*figure.SOUNDS, *(card.sound for card in ours)} <= set(CUES)


def test_every_part_of_a_figure_draws_something_of_its_own_in_the_palette():
    worn = {Looks()._replace(**{part: n}) for part in Looks._fields[:6] for n in range(getattr(COUNTS, part))}
    drawings = set(map(drawing, worn))
    assert len(drawings) == len(worn)
    shapes = [shape for svg in drawings for shape in ElementTree.fromstring(svg).iter()]
    assert {shape.get(paint, "none") for shape in shapes for paint in ("fill", "stroke")} <= PAINTS


@pytest.mark.parametrize("looks", [None, "<svg>", {"body": 1}, [1], [True] * 8, [-1, 10**9, 3, 4, 5, 6, 7, 8, 9]])
def test_any_looks_give_a_figure_and_always_the_same(looks):
    racer = THIEF.with_looks(looks)
    assert Looks.of(racer) == Looks.of(racer)
    assert card_of(racer).figure.startswith("data:image/svg+xml,%3Csvg")
