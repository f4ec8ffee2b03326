"""The drawings, the icons and the words that go with them."""

import gzip
import re
import struct
from pathlib import Path
from xml.etree import ElementTree

import pytest

from engine.editions import STANDARD
from engine.editions.printing_2026 import PRINTING_2026
from ui.app.parts.race.board.gags import GAGS, NAP
from ui.app.parts.race.board.scenery import PLACES
from ui.app.words.cards import Cards
from ui.app.words.rulebook import RULES

CARDS = Cards.printed()
ROOT = Path(__file__).parents[2]
STATIC = ROOT / "ui" / "static"
ART = sorted((STATIC / "art").glob("*.svg"))
RELEASED_ART = 59_014  # bytes, each drawing gzipped
MANUAL = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")

PROPS = {
    *("arrow", "arrow-back", "star", "footprints", "flag", "trophy", "crown"),
    "puddle",
    *(prop for place in PLACES.values() for props in place for prop in props),
}
GAG_PROPS = {
    "jaw-lower",
    "pow",
    "puff",
    "dizzy",
    "confetti",
    "camera",
    "cloud",
    "sparkle",
    *(gag.prop for gag in (*GAGS.values(), NAP)),
}

# Plain shapes only: the page's content security policy forbids inline styles, and ids would clash between drawings.
SVG = "{http://www.w3.org/2000/svg}"
ELEMENTS = {SVG + name for name in ("g", "path", "circle", "ellipse")}
ATTRIBUTES = {
    *("d", "cx", "cy", "r", "rx", "ry", "transform"),
    *("fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"),
}

INK = "#2b1b3d"
PAPER = "#fffdf7"
SHADE_OF = {
    PAPER: "#d9d6ee",
    "#f9494d": "#cf2f4f",  # red
    "#ff9633": "#e86f28",  # orange
    "#ffd63d": "#f5ab27",  # yellow
    "#76d44f": "#46ad4f",  # lime
    "#2fa35f": "#217f58",  # green
    "#2cc7be": "#1b9aa8",  # teal
    "#4b93f7": "#3569d6",  # blue
    "#a06bf0": "#7c48d4",  # violet
    "#ff92c2": "#ee62a4",  # pink
    "#ffcfa5": "#f2a883",  # peach
    "#bd7a45": "#975a38",  # brown
    "#b7bfdc": "#8d93bd",  # grey
    "#55467c": "#3f3263",  # slate
}
PAINTS = {"none", INK, *SHADE_OF, *SHADE_OF.values()}

each_drawing = pytest.mark.parametrize("path", [*ART, STATIC / "icon.svg"], ids=lambda path: path.stem)


def parse(path):
    return ElementTree.parse(path).getroot()


def png_size(path):
    header = path.read_bytes()[:24]
    assert header.startswith(b"\x89PNG\r\n\x1a\n")
    return struct.unpack(">II", header[16:])


def test_every_card_and_prop_has_a_drawing_and_nothing_else_does():
    assert len(CARDS) == 36
    props = [*(f"prop-{name}" for name in PROPS), *(f"gag-{name}" for name in GAG_PROPS)]
    assert {path.stem for path in ART} == {*CARDS, *props}


@each_drawing
def test_a_drawing_is_plain_shapes_in_the_standard_box(path):
    root = parse(path)
    assert root.tag == SVG + "svg"
    assert root.attrib == {"viewBox": "0 0 64 64", "width": "64", "height": "64"}  # a canvas needs the size
    assert not "".join(root.itertext()).strip()
    for element in root.iterfind(".//*"):
        assert element.tag in ELEMENTS
        assert set(element.attrib) <= ATTRIBUTES
        if element.tag == SVG + "path":
            assert re.fullmatch(r"M[-\d.,\sMLHVCSQTAZ]+", element.attrib["d"], re.IGNORECASE)


@each_drawing
def test_a_drawing_keeps_to_the_palette_and_the_outline(path):
    root = parse(path)
    assert {element.get(key, "none") for element in root.iter() for key in ("fill", "stroke")} <= PAINTS
    figure = root.find(SVG + "g")
    assert figure.get("stroke") == INK
    assert float(figure.get("stroke-width")) >= 2


@each_drawing
def test_a_drawing_is_small(path):
    assert path.stat().st_size < 8_000


@pytest.mark.parametrize("racer", CARDS)
def test_a_racer_has_a_pale_edge_for_dark_backgrounds(racer):
    edge = parse(STATIC / "art" / f"{racer}.svg")[0]
    assert (edge.tag, edge.get("fill")) == (SVG + "path", PAPER)


def test_no_two_drawings_have_the_same_shapes():
    shapes = {frozenset(element.get("d") for element in parse(path).iter(SVG + "path")) for path in ART}
    assert len(shapes) == len(ART)


@pytest.mark.parametrize("size", [192, 512])
def test_an_icon_is_the_size_it_claims(size):
    assert png_size(STATIC / f"icon-{size}.png") == (size, size)


def test_the_link_preview_has_the_shape_that_sites_ask_for():
    assert png_size(STATIC / "preview.png") == (1200, 630)
    assert (STATIC / "preview.png").stat().st_size < 150_000


def test_the_art_has_grown_by_at_most_150_kb_since_the_release():
    assert sum(len(gzip.compress(path.read_bytes())) for path in ART) <= RELEASED_ART + 150_000


def test_the_cast_picture_is_wide_and_light():
    picture = ROOT / "docs" / "images" / "cast.png"
    assert png_size(picture)[0] >= 1000
    assert picture.stat().st_size < 300_000


@pytest.mark.parametrize("racer", CARDS)
def test_a_card_is_complete_and_in_the_manual(racer):
    card = CARDS[racer]
    assert all((card.text, card.quip, card.notes, card.demo))
    assert f"\n- **{card.name}** " in MANUAL


@pytest.mark.parametrize("key", RULES)
def test_a_help_entry_is_one_to_three_sentences(key):
    rule = RULES[key]
    assert rule.title
    assert 1 <= len(re.findall(r"\.(?: [A-Z]|$)", rule.text)) <= 3


def test_the_manual_names_every_power_that_the_2026_printing_changes():
    section = MANUAL.partition("## The 2026 printing")[2].partition("\n## ")[0]
    changed = [racer for racer, power in PRINTING_2026.powers.items() if power is not STANDARD.powers[racer]]
    assert len(changed) == 8
    assert [racer for racer in changed if CARDS[racer].name not in section] == []
