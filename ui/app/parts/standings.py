"""The strip over the board: the racers from first to last."""

from engine.game import View
from ui.app.parts.board.board import leader
from ui.app.parts.seats import emblem, racing_name
from ui.app.shell.dom import Node, art, fill, h, set_attribute, style
from ui.app.story.stats import standings
from ui.app.words import names
from ui.app.words.catalogue import tr


class Standings:
    """A tap on a racer sends "figure". The racers keep their nodes, and slide past each other."""

    def __init__(self) -> None:
        self.node = h(".standings", role="img")
        self._cast: object = None
        self._items: dict[str, Node] = {}
        self._shown: dict[str, object] = {}

    def draw(self, view: View) -> None:
        race, you = view.race, names.you(view.setup)
        cast = {racer: (p.player, racing_name(view.setup, racer, p.player)) for racer, p in race.pieces.items()}
        if cast != self._cast:
            self._cast, self._shown = cast, {}
            self._items = {racer: _item(racer, seat, name, seat == you) for racer, (seat, name) in cast.items()}
            fill(style(self.node, var_count=len(cast)), *self._items.values())
        order, ahead, before = standings(race), leader(race), dict(self._shown)
        for index, (racer, rank) in enumerate(order.items()):
            out, item = race.pieces[racer].eliminated, self._items[racer]
            self._shown[racer] = state = (index, rank, out, racer == ahead)
            if state != before.get(racer):
                item.firstChild.textContent = "×" if out else str(rank)
                style(item, transform=f"translateX({100 * index}%)", z_index=len(order) - index)
                set_attribute(item, "data-out", out)
                set_attribute(item, "data-leads", racer == ahead)
        if self._shown != before or not cast:
            told = (tr("{rank} {racer}", rank=rank, racer=names.racer(racer)) for racer, rank in order.items())
            self.node.setAttribute("aria-label", tr("Standings: {racers}", racers=names.series(told)))


def _item(racer: str, seat: int, name: str, mine: bool) -> Node:
    return h(
        f".standing.seat-{seat}" + ".mine" * mine,
        h("b.rank"),
        h("span.entrant", art(racer), emblem(seat), art("prop-crown", ".crown")),
        h("bdi", name),
        data_action="figure",
        data_value=racer,
    )
