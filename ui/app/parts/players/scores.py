"""The row of players: who they are, their totals, and their racers."""

from collections.abc import Collection, Mapping, Sequence

from engine.game import View
from ui.app.html import Element, button, h, image
from ui.app.parts.players.seats import bot_face, emblem
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr


def scores(view: View, active: Collection[int], notes: Mapping[int, str]) -> Element:
    """A tap on a player sends "player" with the seat."""
    setup, cards = view.setup, Cards.of(view.setup)
    labels = [names.short(setup, seat) for seat in range(setup.players)]
    pieces = view.race.pieces if view.phase in ("race", "results") else {}

    def chip(seat: int) -> Element:
        racers = [racer for racer, piece in pieces.items() if piece.player == seat] or view.hands[seat]
        faces = (
            image(cards[racer].figure, ".out" * (racer in pieces and pieces[racer].eliminated)) for racer in racers
        )
        return button(
            f".chip.seat-{seat}",
            "player",
            emblem(seat),
            h(
                "span.who",
                setup.seats[seat].bot and bot_face(setup, seat),
                _name(labels[seat], labels[:seat] + labels[seat + 1 :]),
            ),
            h("span.racers", *faces),
            h("span.total", str(view.scores[seat]), data_score=view.scores[seat]),
            h("span.note", notes.get(seat)),
            value=seat,
            data_active=seat in active,
        )

    chips = map(chip, range(setup.players))
    return h(".scores", *chips, role="group", aria_label=tr("Scores"), data_players=setup.players)


def _name(label: str, others: Sequence[str]) -> Element:
    """Where there is no room for it all, the letters that it shares with another name are the first to go."""
    shared = max(size for size in range(len(label) + 1) for other in others if other.startswith(label[:size]))
    if shared < 3 or not label[shared : shared + 1].isalnum():
        return h("bdi.name", h("span", label))
    return h("bdi.name", h("span.shared", label[:shared]), h("span", label[shared:]), role="img", aria_label=label)
