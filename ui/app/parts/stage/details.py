"""A finished game in tables: points by race, the longest chain and the dice."""

from collections import Counter

from engine.game import Game, View
from ui.app.html import Child, Element, button, h
from ui.app.parts.players.seats import owner
from ui.app.parts.race.board.die import PIPS, die_face
from ui.app.parts.widgets import table
from ui.app.story.stats import dice_by_player, longest_chain, turns
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr, tr_n

CHAIN_LINES = 7


def details(game: Game, view: View) -> Element:
    """Sends "again" with the start and end of the longest chain."""
    return h(
        ".panels",
        h("section.wide", h("h2", tr("Points by race")), *_points_by_race(view)),
        h("section", h("h2", tr("Longest chain")), *_chain(game, view)),
        h("section", h("h2", tr("The dice")), *_dice(view, dice_by_player(game.setup, game.events))),
    )


def _points_by_race(view: View) -> list[Element]:
    seats = sorted(range(view.setup.players), key=lambda seat: -view.scores[seat])
    widest = max(1, *(sum(abs(race.points[seat]) for race in view.races) for seat in seats))
    bars = []
    for seat in seats:
        parts = [
            h(
                f"span.race-{index}",
                names.number(points),
                data_lost=points < 0,
                style={"width": f"{abs(points) / widest:.1%}"},
            )
            for index, race in enumerate(view.races)
            if (points := race.points[seat])
        ]
        bars += [owner(view.setup, seat), h("span.stack", *parts), h("b", str(view.scores[seat]))]
    head = [
        h("span.key", h(f"i.race-{index}"), tr("Race {number}", number=index + 1)) for index in range(len(view.races))
    ]
    rows: list[list[Child]] = [
        [owner(view.setup, seat), *(str(race.points[seat]) for race in view.races), h("b", str(view.scores[seat]))]
        for seat in seats
    ]
    return [h(".chart", *bars, aria_hidden="true"), table([tr("Player"), *head, tr("Total")], rows)]


def _chain(game: Game, view: View) -> list[Child]:
    turn = longest_chain(turns(view.setup, game.events))
    if turn is None:
        return [h("p", tr("Not one power went off. Remarkable."))]
    effects = [beat for beat in turn.beats if beat.chain]
    return [
        h(
            "p",
            h(
                "b",
                tr_n(
                    "{n} effect in one turn of {racer}’s, in race {race}.",
                    "{n} effects in one turn of {racer}’s, in race {race}.",
                    turn.chain,
                    racer=Cards.of(view.setup).name(turn.beats[0].first.racer),
                    race=turn.race,
                ),
            ),
        ),
        h("ol.chain", *(h("li", beat.text) for beat in effects[:CHAIN_LINES])),
        len(effects) > CHAIN_LINES
        and h("p.small", tr_n("…and {n} more.", "…and {n} more.", len(effects) - CHAIN_LINES)),
        button("", "again", tr("Watch it again"), value=f"{turn.beats[0].start} {turn.beats[-1].end}"),
    ]


def _dice(view: View, tallies: list[Counter[int]]) -> list[Element]:
    def row(who: Child, tally: Counter[int]) -> list[Child]:
        average = names.number(sum(tally.elements()) / tally.total(), 2) if tally else "–"
        return [who, *(str(tally[face]) for face in PIPS), average]

    faces = (h("span", die_face(face), h("span.unseen", str(face))) for face in PIPS)
    rows = [
        *(row(owner(view.setup, seat), tally) for seat, tally in enumerate(tallies)),
        row(tr("Total"), sum(tallies, Counter())),
    ]
    return [table([tr("Player"), *faces, tr("Avg")], rows), h("p.small", tr("A fair die averages 3.5."))]
