"""The `.po` files, and the check that holds them to the source."""

import re

import pytest
from babel.messages.catalog import Catalog

from engine import Seat, Setup, dumps
from engine.formats import links
from tests.engine.tables import play_at_random
from ui.app.screens.rules.search import find_racers
from ui.app.story.beats import tell
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.cli.main import main
from ui.cli.site.languages import LOCALES
from ui.devtools.translating import faults, forms, read, template

CARDS = Cards.printed()
CODES = ("de", "es", "fr", "zh")
# The French box's, in the order of the racers' ids.
FRENCH_NAMES = """Alchimiste, Baba Yaga, Banane, Dirigeable, Centaure, Pompon, Coach, Imichateur, Marchand Déambulant,
Duelliste, Œuf, Tong, Génie, Slime, Lièvrapide, Hyénarquoise, Gros Bébé, Hypnotiseur, Chenille, Larbin,
Grouille-Grenouille, Guy Bolles, Endormimie, Magicien, Tremplin-Devin, B.O.U.C.H.E., Gros Fêtard, Docteur Fusée,
Romantique, Sac-à-Puces, Sisyphe, Cap'taine Passe, Tatillon, Poisson-Ventouse, Cinquième Roue, Jumeau"""
# What a card word must be called wherever a card marks it.
GLOSSARY = {
    "main-move": {"de": "Hauptbewegung", "es": "movimiento principal", "fr": "déplacement principal", "zh": "主移动"},
    "pass": {"de": "überhol", "es": "adelant", "fr": "dépass", "zh": "超越"},
    "stop": {"de": "anh[aä]lt", "es": "det(ien|eng)", "fr": "arrêt", "zh": "停"},
    "trip": {"de": "stolper", "es": "tropiez", "fr": "trébuch", "zh": "绊倒"},
    "warp": {"de": "teleportier", "es": "teletransport", "fr": "téléport", "zh": "传送"},
}


@pytest.fixture(scope="module")
def english():
    return template()


def test_no_entry_is_missing_stale_or_fuzzy_or_has_other_fields(english):
    found = {path.stem: list(faults(read(path), english)) for path in LOCALES.glob("*.po")}
    assert set(CODES) <= set(found)
    assert not any(found.values()), f"Run `magical-athlete words`, then fill in the .po files: {found}"


@pytest.mark.parametrize(
    ("source", "entry", "fault"),
    [
        ("Hi {name}", {"string": "Salut {name}"}, None),
        ("Hi {name}", {"string": ""}, "missing"),
        ("Hi {name}", {"string": "Salut {name}", "flags": ["fuzzy"]}, "fuzzy"),
        ("Hi {name}", {"string": "Salut {nom}"}, "other fields"),
        ("Hi {name}", {"string": "Salut {name"}, "other fields"),
        ("Hi {name}", {"string": "Salut {name:d}"}, "other fields"),
        ("I [trip](trip)", {"string": "Je [trébuche](chute)"}, "other fields"),
        (("{n} cat", "{n} cats"), {"string": ("{n} chat", "")}, "missing"),
        (("{n} cat", "{n} cats"), {"string": ("{n} chat", "des chats")}, "other fields"),
    ],
)
def test_the_check_notices_each_fault(source, entry, fault):
    english, french = Catalog(), Catalog()
    english.add(source)
    assert list(faults(french, english)) == [f"missing: {forms(source)[0]}"]
    french.add(source, **entry)
    french.add("Bye", "Adieu")
    assert [found.partition(":")[0] for found in faults(french, english)] == [*filter(None, [fault]), "stale"]


def test_the_command_starts_a_language_and_keeps_what_a_translator_saved(tmp_path, monkeypatch, capsys, english):
    monkeypatch.setattr("ui.cli.site.languages.LOCALES", tmp_path)
    monkeypatch.setattr("ui.devtools.translating.template", lambda: english)
    assert [main(["words", "--new", code]) for code in (" IT ", "it", "nonsense")] == [1, 2, 2]
    path = tmp_path / "it.po"
    text = path.read_text(encoding="utf-8").replace('"Play now"\nmsgstr ""', '"Play now"\nmsgstr "Giocà"')
    path.write_text(text + '\nmsgid "Gone"\nmsgstr "Via"\n', encoding="utf-8-sig", newline="\r\n")
    assert main(["words"]) == 1
    assert f"it.po: {len(english) - 1} to do" in capsys.readouterr().out
    assert (read(path).get("Play now").string, read(path).get("Gone")) == ("Giocà", None)


def test_every_kind_of_sentence_is_extracted(english):
    kinds = ("Play now", "Huge Baby", "Menu", "It is empty.", "This browser is too old.", "{n} point")
    assert [text for text in kinds if english.get(text) is None] == []
    assert english.get("Start", "the first space")


@pytest.mark.parametrize("code", CODES)
def test_cards_keep_their_numbers_and_use_the_glossary(code, speak):
    def numbers():
        return {racer: sorted(re.findall(r"[-+]?[0-9]+", card.text)) for racer, card in CARDS.items()}

    original = numbers()
    speak(code)
    assert numbers() == original
    assert len({card.name for card in CARDS.values()}) == len(CARDS)
    marked = [(word, rule) for card in CARDS.values() for word, rule in card.words if rule in GLOSSARY]
    assert len(marked) > 15
    assert [word for word, rule in marked if not re.search(GLOSSARY[rule][code], word)] == []


def test_french_has_the_box_s_names_and_the_guide_finds_either(speak):
    speak("fr")
    assert [card.name for card in CARDS.values()][:36] == re.split(r",\s", FRENCH_NAMES)
    assert [find_racers(CARDS, query)[0] for query in ("gros bebe", "Huge Baby", "oeuf")] == [
        "huge-baby",
        "huge-baby",
        "egg",
    ]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("fr", ["0 point", "1 point", "2 points"]),
        ("de", ["0 Punkte", "1 Punkt", "2 Punkte"]),
        ("es", ["0 puntos", "1 punto", "2 puntos"]),
        ("zh", ["0分", "1分", "2分"]),
    ],
)
def test_each_language_counts_in_its_own_way(code, expected, speak):
    speak(code)
    assert [names.points(n) for n in range(3)] == expected


def test_a_change_of_language_retells_the_story_and_leaves_records_and_links_alone(speak):
    game = play_at_random(Setup((Seat(), Seat("", "steady"), Seat("", "steady")), races=2), 1)
    beats = list(tell(names.seen_by(game.setup, [0]), game.events))
    tellings, kept = [[beat.text for beat in beats]], (dumps(game), links.game_link(game))
    for code in CODES:
        speak(code)
        tellings.append([beat.text for beat in beats])
        assert (dumps(game), links.game_link(game)) == kept
    assert all(len(set(texts)) == len(tellings) for texts in zip(*tellings, strict=True))


def test_no_error_has_a_field_for_an_english_word(english):
    assert [message.id for message in english if "{what}" in message.id] == []
