"""A race's result."""

from collections.abc import Sequence

from engine.game import View
from ui.app.html import Child, Element, art, button, h, image
from ui.app.parts.players.seats import owner
from ui.app.parts.widgets import table
from ui.app.story.beats import Beat
from ui.app.story.earnings import earnings
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr


def race_result(view: View, beats: Sequence[Beat], steered: bool) -> Element:
    """Sends "last-turn" and, if play is `steered` from here, "next"."""
    race, number, cards = view.race, len(view.races), Cards.of(view.setup)
    placed = {place: racer for racer, piece in race.pieces.items() for place in piece.places}
    steps = [
        h(
            f".step.place-{place}",
            h(".on-step", place == 1 and art("prop-crown", ".crown"), image(cards[placed[place]].figure)),
            h(
                ".block",
                h("b", names.PLACES[place]),
                cards.name(placed[place]),
                owner(view.setup, race.pieces[placed[place]].player),
            ),
        )
        for place in (1, 2)
        if place in placed
    ]
    order = sorted(
        race.pieces.items(), key=lambda item: (min(item[1].places, default=3), item[1].eliminated, -item[1].at)
    )
    earned = earnings(view.setup, [event for beat in beats for event in beat.events])
    rows: list[list[Child]] = [
        [
            h("span.entrant", image(cards[racer].figure), cards.name(racer)),
            owner(view.setup, piece.player),
            h("span", names.state(piece), racer in earned and h("small.earned", earned[racer])),
            f"{piece.points:+}" if piece.points else "–",
        ]
        for racer, piece in order
    ]
    onward = tr("Next race") if number < view.setup.races else tr("Final scores")
    return h(
        ".sheet.results",
        h("h1", tr("Race {number} result", number=number)),
        race.ended == "stalemate" and h("p.panel", beats[-1].text),
        bool(steps) and h(".podium", *steps),
        h(".panel", table([tr("Racer"), tr("Player"), tr("Result"), tr("Points")], rows)),
        h(
            ".footer",
            h(
                ".row",
                button("", "last-turn", tr("Replay last turn")),
                steered and button(".primary", "next", onward, data_answer=True),
            ),
        ),
    )
