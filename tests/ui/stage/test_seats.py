import re
from itertools import combinations
from math import dist
from pathlib import Path

import pytest

CSS = Path(__file__).parents[3] / "ui/static/css/40-seats.css"
COLOURS = re.findall(r"--seat: (#\w{6})", CSS.read_text(encoding="utf-8"))
INK, CREAM, DARK_PANEL = "#2b1b3d", "#fffdf7", "#2f2144"
# On linear RGB, after Machado, Oliveira and Fernandes (2009), at full severity.
EYES = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))  # as shares of white's


def times(matrix, colour):
    return [min(1, max(0, sum(a * b for a, b in zip(row, colour, strict=True)))) for row in matrix]


def xyz(colour, eye="usual"):
    return times(XYZ, times(EYES[eye], [((byte / 255 + 0.055) / 1.055) ** 2.4 for byte in bytes.fromhex(colour[1:])]))


def lab(colour, eye):
    x, y, z = (value ** (1 / 3) for value in xyz(colour, eye))
    return 116 * y, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("eye", EYES)
def test_eight_colours_differ_from_each_other_and_from_the_page(eye):
    assert len(COLOURS) == 8
    for one, other in combinations([*COLOURS, CREAM, DARK_PANEL], 2):
        assert dist(lab(one, eye), lab(other, eye)) > 18, (one, other)


@pytest.mark.parametrize("colour", COLOURS)
def test_ink_can_be_read_on_a_seats_colour(colour):
    assert (xyz(colour)[1] + 0.05) / (xyz(INK)[1] + 0.05) >= 4.5


def test_the_page_and_its_pictures_use_the_same_colours():
    source = (CSS.parents[2] / "app/parts/players/seats.py").read_text(encoding="utf-8")
    assert re.findall(r"#\w{6}", source) == COLOURS
