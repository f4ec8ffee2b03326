"""A race's result."""

from engine.game import View
from ui.app.parts.widgets import owner, table
from ui.app.shell.dom import Node, art, button, h
from ui.app.story.beats import Beat
from ui.app.words import names
from ui.app.words.catalogue import tr


def race_result(view: View, ending: Beat, steered: bool) -> Node:
    """Sends "last-turn", "lab" and, if play is `steered` from here, "next"."""
    race, number = view.race, len(view.races)
    placed = {place: racer for racer, piece in race.pieces.items() for place in piece.places}
    steps = [
        h(
            f".step.place-{place}",
            h(".on-step", place == 1 and art("prop-crown", ".crown"), art(placed[place])),
            h(
                ".block",
                h("b", names.PLACES[place]),
                names.racer(placed[place]),
                owner(view.setup, race.pieces[placed[place]].player),
            ),
        )
        for place in (1, 2)
        if place in placed
    ]
    standing = sorted(
        race.pieces.items(), key=lambda item: (min(item[1].places, default=3), item[1].eliminated, -item[1].at)
    )
    rows = [
        [
            h("span.entrant", art(racer), names.racer(racer)),
            owner(view.setup, piece.player),
            names.state(piece),
            f"{piece.points:+}" if piece.points else "–",
        ]
        for racer, piece in standing
    ]
    onward = tr("Next race") if number < view.setup.races else tr("Final scores")
    return h(
        ".sheet.results",
        h("h1", tr("Race {number} result", number=number)),
        race.ended == "stalemate" and h("p.panel", ending.text),
        bool(steps) and h(".podium", *steps),
        h(".panel", table([tr("Racer"), tr("Player"), tr("Result"), tr("Points")], rows)),
        h(
            ".footer",
            h(
                ".row",
                button("", "last-turn", tr("Replay last turn")),
                button("", "lab", tr("Lab"), aria_label=tr("Open the last turn in the lab")),
                steered and button(".primary", "next", onward, data_answer=True),
            ),
        ),
    )
