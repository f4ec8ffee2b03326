"""The course at every size and shape of board."""

from itertools import combinations, pairwise
from random import Random

import pytest

from engine.bots.tracks import surprise
from engine.race import TRACKS
from engine.reading import Field
from ui.app.parts.race.board.geometry import Geometry
from ui.app.parts.race.board.labels import LETTER, LINE, WIDEST, place_names
from ui.app.parts.race.board.scenery import PLACES, scenery
from ui.app.parts.race.board.track import Track, draw_track

# Boards on a small phone, a phone, a phone on its side, a tablet and two desktops. With each, the sizes that the
# release gave 1 to 6 figures in the same window: on Start, and on another space.
RELEASED = {
    (304, 240): ([33] * 6, [33] * 6),
    (374, 486): ([51, 51, 51, 50, 40, 34], [51, 50, 34, 33, 33, 33]),
    (524, 306): ([51, 51, 48, 42, 42, 42], [51, 42, 36, 36, 33, 33]),
    (788, 589): ([77, 77, 77, 77, 71, 71], [77, 77, 54, 54, 52, 52]),
    (900, 464): ([88, 88, 82, 62, 62, 62], [88, 62, 62, 62, 41, 41]),
    (1440, 744): ([104, 104, 104, 99, 97, 97], [104, 99, 97, 97, 66, 66]),
}
SIZES = [*RELEASED, (304, 200), (304, 300), (330, 310), (360, 700), (1400, 420)]
each_board = pytest.mark.parametrize(
    "geometry",
    [Geometry(*size, place) for size in SIZES for place in PLACES],
    ids=lambda geometry: f"{geometry.place}-{geometry.width}x{geometry.height}",
)


@each_board
def test_every_space_is_on_the_board_apart_from_the_others_and_found_by_a_tap(geometry):
    road, centres = geometry.road, geometry.centres
    for space, centre in enumerate(centres):
        assert road / 2 <= centre.real <= geometry.width - road / 2
        assert road / 2 <= centre.imag <= geometry.height - road / 2
        assert geometry.space_at(centre.real + 0.3 * road, centre.imag) == space
    assert min(abs(one - other) for one, other in combinations(centres, 2)) > 0.95 * road
    assert max(abs(here - there) for here, there in pairwise(centres[1:-1])) < 3 * road


@each_board
def test_up_to_eight_figures_share_a_space_with_none_hidden_or_off_the_board(geometry):
    for space in range(31):
        for count in range(1, 9):
            spots = geometry.spots(space, count)
            assert len(spots) == count
            for x, y, size in spots:
                assert size / 2 - 0.1 <= x <= geometry.width - size / 2 + 0.1
                assert 0.9 * size <= y <= geometry.height
            for one, other in combinations(spots, 2):
                assert max(abs(one.x - other.x), abs(one.y - other.y)) >= 0.6 * one.size


@pytest.mark.parametrize("size", RELEASED)
@pytest.mark.parametrize("place", PLACES)
def test_figures_are_no_smaller_than_in_the_release(size, place):
    for space, sizes in zip((0, 9), RELEASED[size], strict=True):
        ours = [Geometry(*size, place).spots(space, count)[0].size for count in range(1, 7)]
        assert all(now >= then for now, then in zip(ours, sizes, strict=True)), (space, ours)


@each_board
def test_a_place_has_its_landmarks_and_a_crowd_off_the_road(geometry):
    beside = scenery(TRACKS["wild"], geometry)
    assert beside.fans
    for landmark, corner in zip(beside.landmarks, (12, 15), strict=True):
        assert abs(landmark.centre - geometry.centres[corner]) < 3.5 * geometry.road
    for prop in (*beside.landmarks, *beside.props, *beside.fans):
        assert min(abs(prop.centre - centre) for centre in geometry.centres) > geometry.road / 2


def test_any_track_is_drawn_from_its_data():
    crowded = Field({"arrows": {str(space): (-6, 6)[space > 15] for space in range(1, 30)}}).track()
    geometry = Geometry(374, 486, "wilds")
    for track in (*TRACKS.values(), Track.of(crowded), *(surprise(Random(seed)) for seed in range(5))):
        drawn = list(draw_track(track, geometry, scenery(track, geometry)))
        assert [shape.children[0] for shape in drawn if "number" in shape.selector] == [str(n) for n in range(1, 30)]
        for name, spaces in (("prop-star", track.stars), ("prop-footprints", track.footprints)):
            props = [shape.attributes for shape in drawn if name in shape.attributes.get("href", "")]
            assert {geometry.space_at(at["x"] + at["width"] / 2, at["y"] + at["width"] / 2) for at in props} == spaces
        tips = [shape.attributes["d"][1:].split("L")[0].split() for shape in drawn if "arrowhead" in shape.selector]
        leads = [min(30, max(0, space + distance)) for space, distance in track.arrows.items()]
        assert [geometry.space_at(float(x), float(y)) for x, y in tips] == leads


@pytest.mark.parametrize("place", PLACES)
def test_no_name_covers_another_or_a_figure_or_leaves_the_board_on_a_big_screen(place):
    geometry, chance = Geometry(1250, 760, place), Random(1)
    names = dict(enumerate(["Ann", "Christopher", "Rocket Scientist", "Bo", "Hare", "Stickler", "Huge Baby", "Egg"]))
    width = {racer: min(WIDEST, LETTER * (len(name) + 1)) * geometry.figure for racer, name in names.items()}
    for first in range(28):
        for spread in (1, 2, 3):
            spaces = [first + chance.randrange(spread) for _ in names]
            spots = {n: geometry.spots(at, spaces.count(at))[spaces[:n].count(at)] for n, at in enumerate(spaces)}
            placed, half = place_names(names, spots, geometry), LINE * geometry.figure / 2
            for racer, at in placed.items():
                assert half <= at.imag <= geometry.height - half
                for x, y, size in spots.values():
                    beside = abs(at.real - x) >= width[racer] / 2 + 0.39 * size
                    assert beside or not y - 0.9 * size - half < at.imag < y - 0.14 * size + half, spaces
            for (one, here), (other, there) in combinations(placed.items(), 2):
                beside = abs(here.real - there.real) >= (width[one] + width[other]) / 2
                assert beside or abs(here.imag - there.imag) >= 0.98 * LINE * geometry.figure, spaces
