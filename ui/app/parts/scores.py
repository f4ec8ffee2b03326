"""The row of players: who they are, their totals, and their racers."""

from collections.abc import Collection, Mapping, Sequence

from engine.game import Setup, View
from ui.app.parts.seats import bot_face, emblem, racing_name
from ui.app.shell.dom import Node, animate, art, button, fill, h, set_attribute
from ui.app.words import names
from ui.app.words.catalogue import tr

BUMP = [{"scale": 1.0}, {"scale": 1.7}, {"scale": 1.0}]


class Scores:
    """A tap on a player sends "player" with the seat."""

    def __init__(self, setup: Setup) -> None:
        self.totals = [h("span.total", "0", data_score=0) for _ in setup.seats]
        self.racers = [h("span.racers") for _ in setup.seats]
        self.notes = [h("span.note") for _ in setup.seats]
        self.names = [h("span.who") for _ in setup.seats]
        self.chips = [
            button(
                f".chip.seat-{seat}",
                "player",
                bot_face(seat) if setup.seats[seat].bot else emblem(seat),
                self.names[seat],
                self.racers[seat],
                self.totals[seat],
                self.notes[seat],
                value=seat,
            )
            for seat in range(setup.players)
        ]
        self.node = h(".scores", *self.chips, role="group", aria_label=tr("Scores"), data_players=setup.players)
        self._labels: list[str] = []
        self._drawn: list[dict[str, object]] = [{"score": 0} for _ in setup.seats]
        self._draw_names(View(setup))

    def draw(
        self, view: View, active: Collection[int], notes: Sequence[str], odds: Mapping[str, tuple[float, float]]
    ) -> None:
        self._draw_names(view)
        for seat, drawn in enumerate(self._drawn):
            racing = view.phase in ("race", "results")
            pieces = (
                {racer: piece for racer, piece in view.race.pieces.items() if piece.player == seat} if racing else {}
            )
            cards = {racer: piece.eliminated for racer, piece in pieces.items()} or dict.fromkeys(
                view.hands[seat], False
            )
            firsts = [odds[racer][0] for racer in pieces if racer in odds]
            chances = tr("Race: {chance}", chance=names.percent(sum(firsts))) if firsts else ""
            now = {"score": view.scores[seat], "cards": cards, "active": seat in active, "note": notes[seat] or chances}
            if now["score"] != drawn["score"]:
                self.totals[seat].textContent = str(now["score"])
                set_attribute(self.totals[seat], "data-score", now["score"])
                animate(self.totals[seat], BUMP, 0.4)
            if cards != drawn.get("cards"):
                fill(self.racers[seat], *(_face(racer, out) for racer, out in cards.items()))
            if now["active"] != drawn.get("active"):
                set_attribute(self.chips[seat], "data-active", now["active"])
            if now["note"] != drawn.get("note"):
                self.notes[seat].textContent = now["note"]
            drawn.update(now)

    def _draw_names(self, view: View) -> None:
        """While it races, an unnamed bot with one racer goes by that racer's name, as in the story."""
        setup, pieces = view.setup, view.race.pieces if view.phase == "race" else {}
        labels = [names.short(setup, seat) for seat in range(setup.players)]
        for racer, piece in pieces.items():
            if setup.seats[piece.player].bot and len(pieces) == setup.players:
                labels[piece.player] = racing_name(setup, racer, piece.player)
        if labels != self._labels:
            self._labels = labels
            for seat, node in enumerate(self.names):
                fill(node, _name(labels[seat], labels[:seat] + labels[seat + 1 :]))


def _name(label: str, others: Sequence[str]) -> Node:
    """Where there is no room for it all, the letters that it shares with another name are the first to go."""
    shared = max(size for size in range(len(label) + 1) for other in others if other.startswith(label[:size]))
    if shared < 3 or not label[shared : shared + 1].isalnum():
        return h("bdi.name", h("span", label))
    return h("bdi.name", h("span.shared", label[:shared]), h("span", label[shared:]), role="img", aria_label=label)


def _face(racer: str, out: bool) -> Node:
    return art(racer, ".out" if out else "")
