"""The racers on the board, and where they stand."""

from collections.abc import Mapping, Sequence

from engine.game.view import Piece, RaceView
from engine.race import START
from ui.app.html import Element, art, h, image
from ui.app.parts.players.seats import emblem
from ui.app.parts.race.board.geometry import Geometry, Spot
from ui.app.parts.race.board.motion import placed
from ui.app.parts.race.board.shapes import px
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr

FLAG = 1.3  # its height, in figures
HUDDLE = 3  # so many figures spill over their space


def crowds(race: RaceView, ends: Mapping[str, int]) -> dict[int, list[str]]:
    """Who is on each space, once those in `ends` have got there."""
    found: dict[int, list[str]] = {}
    for racer, piece in race.pieces.items():
        if not piece.eliminated:
            found.setdefault(ends.get(racer, piece.at), []).append(racer)
    return found


def arrange(geometry: Geometry, race: RaceView, ends: Mapping[str, int]) -> dict[str, Spot]:
    spots: dict[str, Spot] = {}
    for space, here in crowds(race, ends).items():
        spots |= zip(here, geometry.spots(space, len(here)), strict=True)
    return spots


def figure(cards: Cards, racer: str, piece: Piece, spot: Spot, mine: bool, **states: object) -> Element:
    """The viewer's own carries a flag."""
    return h(
        f".figure.seat-{piece.player}",
        h(".base"),
        mine and h(".flag", h("span", tr("You")), data_low=spot.y < FLAG * spot.size),
        h(".body", image(cards[racer].figure)),
        art("gag-dizzy", ".dizzy"),
        emblem(piece.player),
        h(".borrowed", piece.power != racer and image(cards[piece.power].figure)),
        art("prop-crown", ".crown"),
        key=racer,
        title=cards.name(racer),
        style={"transform": placed(spot), "z-index": str(round(spot.y))},
        data_racer=racer,
        data_power=piece.power,
        data_at=piece.at,
        data_out=piece.eliminated,
        data_place=min(piece.places, default=None),
        **states,
    )


def ghosts(cards: Cards, geometry: Geometry, racers: Mapping[str, tuple[int, str]]) -> Element:
    """Each stands a little behind its space, so that it shows beside whoever is really there."""

    def ghost(racer: str, space: int, name: str) -> Element:
        spot = geometry.spots(space, 1)[0]
        style = {"transform": placed(spot._replace(x=spot.x + 0.3 * spot.size), 0.22 * spot.size, 0.9)}
        return h(".ghost", image(cards[racer].figure), h("bdi", name), key=racer, style=style, data_ghost=space)

    return h(".ghosts", *(ghost(racer, *stand) for racer, stand in racers.items()))


def stands(geometry: Geometry, race: RaceView) -> Element:
    huddles = ((space, len(here)) for space, here in crowds(race, {}).items() if len(here) >= HUDDLE)
    return h(".stands", *(_stand(space, geometry.spots(space, count)) for space, count in huddles))


def _stand(space: int, spots: Sequence[Spot]) -> Element:
    """A plain ground for a crowd, which says what space it is on."""
    size, front = spots[0].size, spots[-1].y
    left, right = min(spot.x for spot in spots) - 0.56 * size, max(spot.x for spot in spots) + 0.56 * size
    top = spots[0].y - 0.8 * size
    box = px(left=left, top=top, width=right - left, height=front + 0.14 * size - top)
    return h(".stand", space != START and h("b", str(space)), style=box)
