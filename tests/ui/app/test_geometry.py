from itertools import combinations, pairwise

import pytest

from ui.app.parts.board.geometry import Geometry

# The board's size on a phone, a short phone, a phone on its side, a tablet and two desktops.
SIZES = [(374, 500), (374, 330), (304, 330), (524, 336), (788, 615), (900, 490), (1440, 770)]


@pytest.mark.parametrize("size", SIZES)
def test_each_space_adjoins_the_next_and_all_are_on_the_board(size):
    geometry = Geometry(*size)
    boxes = [geometry.box(space) for space in range(31)]
    for box, ahead in pairwise(boxes):
        beside = box.y == ahead.y and abs(box.x - ahead.x) == pytest.approx((box.width + ahead.width) / 2)
        assert beside or (box.x == ahead.x and ahead.y - box.y == pytest.approx(geometry.pitch))
    assert all(box.width / 2 <= box.x <= size[0] - box.width / 2 and box.y + box.height / 2 <= size[1] for box in boxes)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("count", range(1, 7))
@pytest.mark.parametrize("space", [0, 9, 30])
def test_figures_on_one_space_are_large_enough_and_none_hides_another(size, count, space):
    geometry = Geometry(*size)
    spots, box = geometry.spots(space, count), geometry.box(space)
    assert all(spot.size >= 32 and abs(spot.x - box.x) < box.width / 2 for spot in spots)
    for one, other in combinations(spots, 2):
        assert max(abs(one.x - other.x), abs(one.y - other.y)) >= 0.5 * one.size


def test_an_upright_phone_gets_the_portrait_track():
    assert (Geometry(374, 500).columns, Geometry(900, 490).columns) == (4, 8)
