"""The strip over the board: the racers from first to last."""

from collections.abc import Mapping

from engine.game import View
from ui.app.html import Element, art, h, image
from ui.app.parts.players.seats import emblem
from ui.app.parts.race.board.board import leader
from ui.app.story.stats import standings
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr


def standings_strip(view: View, notes: Mapping[int, str]) -> Element:
    """A tap on a racer sends "player". The racers keep their places in the page, and slide past each other."""
    race, cards, you = view.race, Cards.of(view.setup), names.you(view.setup)
    ranks, ahead = standings(race), leader(race)
    order = list(ranks)
    items = (
        h(
            f".standing.seat-{piece.player}" + ".mine" * (piece.player == you),
            h("b.rank", "×" if piece.eliminated else str(ranks[racer])),
            h("span.entrant", image(cards[racer].figure), emblem(piece.player), art("prop-crown", ".crown")),
            h("bdi", tr("You") if piece.player == you else cards.name(racer)),
            h(
                "span.tally",
                h("bdi", names.short(view.setup, piece.player, room_for=0)),
                h("b", names.number(view.scores[piece.player])),
            ),
            piece.player in notes and h("span.note", notes[piece.player]),
            style={"transform": f"translateX({100 * order.index(racer)}%)", "z-index": str(9 - order.index(racer))},
            data_action="player",
            data_value=piece.player,
            data_runner=racer,
            data_out=piece.eliminated,
            data_leads=racer == ahead,
            data_active=racer == race.active,
        )
        for racer, piece in race.pieces.items()
    )
    told = names.series(tr("{rank} {racer}", rank=rank, racer=cards.name(racer)) for racer, rank in ranks.items())
    totals = (f"{names.player(view.setup, seat)} {names.points(score)}" for seat, score in enumerate(view.scores))
    label = names.series([tr("Standings: {racers}", racers=told), *totals])
    return h(".standings", *items, role="img", aria_label=label, style={"--count": str(len(order))})
