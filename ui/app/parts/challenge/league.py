"""A challenge's table of results, and two games side by side."""

from engine.game import Game, View
from engine.race import Event
from ui.app.html import Child, Element, button, h, icon, image
from ui.app.parts.widgets import table
from ui.app.saves.challenges import League
from ui.app.story.ghost import Ghost, picks
from ui.app.words import challenges, names, prompts
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr


def standings(league: League, watched: bool = False) -> Element:
    """If they can be `watched`, it sends "watch-result" with a result's key."""
    shown = league.table
    called, rows = challenges.friends(each for each in shown if each.key != league.mine), []
    for attempt in shown:
        name, rank = called.get(attempt.key) or tr("You"), 1 + sum(other.score > attempt.score for other in shown)
        label = tr("Watch: {title}", title=name)
        rows.append(
            h(
                "li",
                h("span.rank", names.number(rank)),
                h("div", h("b", h("bdi", name)), bool(attempt.aids) and h("p.small", challenges.marks(attempt))),
                h("b.amount", names.points(attempt.score)),
                watched and button("", "watch-result", icon("play"), value=attempt.key, aria_label=label, title=label),
                data_mine=attempt.key == league.mine,
            )
        )
    return h("ol.entries.league-table", *rows, aria_label=tr("The league"))


def side_by_side(mine: Game, ghost: Ghost, name: str) -> Element:
    seat, cards, ends = ghost.seat, Cards.of(mine.setup), (View(mine.setup, mine.events), ghost.end)

    def drafted(events: list[Event]) -> Element:
        racers = picks(events, seat)
        figures = (image(cards[racer].figure, title=cards.name(racer)) for racer in racers)
        return h("span.drafted", *figures, h("span.unseen", cards.names(racers)))

    def raced(end: View, number: int) -> Element:
        race = end.races[number]
        team = [(racer, piece) for racer, piece in race.pieces.items() if piece.player == seat]
        runs = (h("span.entered", cards.name(racer), h("small", names.state(piece))) for racer, piece in team)
        return h("span.raced", h("span", *runs), h("b", f"{race.points[seat]:+}" if race.points[seat] else "–"))

    rows: list[list[Child]] = []
    if ghost.picks:
        rows.append([tr("The draft"), drafted(mine.events), drafted(ghost.game.events)])
    for number in range(mine.setup.races):
        rows.append([tr("Race {number}", number=number + 1), *(raced(end, number) for end in ends)])
    rows.append([tr("Points"), *(h("b", names.number(end.scores[seat])) for end in ends)])
    lead = ends[0].scores[seat] - ends[1].scores[seat]
    verdict = tr("You beat {name}!", name=name) if lead > 0 else tr("{name} did better.", name=name)
    return h(
        "section.panel.form.side-by-side",
        h("h2", verdict if lead else tr("You and {name} are level.", name=name)),
        table([h("span.unseen", tr("Game")), tr("You"), h("bdi", name)], rows),
        h("p", _parting(mine, ghost, name), data_parting=True),
    )


def _parting(mine: Game, ghost: Ghost, name: str) -> str:
    if not (parting := ghost.parting(mine)):
        return tr("You chose alike all the way, so it was the very same game.")
    cards, question, then = Cards.of(mine.setup), parting.question, View(mine.setup, mine.events[: parting.told])
    if question.kind == "draft":
        return tr(
            "Your games parted at your pick {number}: you took {mine}, and {name} took {theirs}.",
            number=len(then.hands[ghost.seat]) + 1,
            name=name,
            mine=cards.name(str(parting.mine)),
            theirs=cards.name(str(parting.theirs)),
        )
    if isinstance(parting.mine, tuple) and isinstance(parting.theirs, tuple):
        return tr(
            "Your games parted before race {number}: you raced {mine}, and {name} raced {theirs}.",
            number=len(then.races) + 1,
            name=name,
            mine=cards.names(parting.mine),
            theirs=cards.names(parting.theirs),
        )
    return tr(
        "Your games parted in race {number}, at a choice for {racer}: you chose “{mine}”, and {name} chose “{theirs}”.",
        number=len(then.races),
        racer=cards.name(question.racer),
        name=name,
        mine=prompts.label(cards, question, parting.mine),
        theirs=prompts.label(cards, question, parting.theirs),
    )
