"""The race screen: the board, the die and the latest beats under it, and the powers and the log beside it."""

from collections.abc import Collection, Mapping, Sequence

from engine.game import View
from ui.app.html import Child, Element, button, h, icon
from ui.app.parts.cards.faces import card_face
from ui.app.parts.players.scores import scores
from ui.app.parts.players.seats import owner
from ui.app.parts.race.board.board import Marks
from ui.app.parts.race.board.die import die
from ui.app.parts.race.calls import heat
from ui.app.parts.race.log import feed, log
from ui.app.parts.race.playback import Playback
from ui.app.parts.race.powers import power_list
from ui.app.parts.race.standings import standings_strip
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr


def race_title(view: View) -> str:
    track = names.track(view.race.track)
    if view.setup.races == 1:
        return track
    return tr("Race {number} of {races}: {track}", number=len(view.races), races=view.setup.races, track=track)


def score_row(playback: Playback, active: Collection[int] = (), notes: Mapping[int, str] = {}) -> Element:
    """`active` are the seats to light, if not the one whose turn it is."""
    view = playback.view
    if view.phase == "race" and view.race.active and not active:
        active = [view.race.pieces[view.race.active].player]
    return scores(view, active, _notes(playback, notes))


def _notes(playback: Playback, notes: Mapping[int, str]) -> dict[int, str]:
    view, firsts = playback.view, dict[int, float]()
    if view.phase == "race":
        pieces = view.race.pieces
        for racer in playback.odds.keys() & pieces.keys():
            firsts[pieces[racer].player] = firsts.get(pieces[racer].player, 0) + playback.odds[racer][0]
    chances = {seat: tr("Race: {chance}", chance=names.percent(chance)) for seat, chance in firsts.items()}
    return {**chances, **notes}


def race_screen(
    playback: Playback,
    title: str,
    tools: Sequence[Child],
    controls: Sequence[Child],
    *,
    marks: Marks = Marks(),  # noqa: B008
    named: bool = False,
    instead: Child = None,
    said: str = "",
    side: Child = None,
    over: Child = None,
    notes: Mapping[int, str] = {},
) -> Element:
    """`instead` takes the board's place, for a replay's draft. `said` ends the feed, `side` heads the side, and `over`
    lies on the board. `notes` are a word or two on some seats.
    """
    head, view, acting = playback.head, playback.view, playback.acting
    rolling = acting and acting.first.kind == "roll"
    lines = feed([*head.beats[-3:], acting] if acting and not rolling else head.beats, said and h("p.said", said))
    powers = button(".tool.narrow", "powers", icon("cards"), tr("Powers"))
    narrow = powers, button(".tool.narrow", "log", icon("log"), tr("Log"))
    return h(
        ".arena",
        h(".bar", h("h1", title), h(".tools", *narrow, h("span.more-tools", *tools))),
        h(".field", h(".ground", instead)) if instead else _field(playback, marks, named, over, notes),
        h(
            ".dock-space",
            h(".dock", h(".telling", die(0 if rolling else head.face), lines, powers), h(".controls", *controls)),
        ),
        h(
            ".side",
            side,
            h("section", h("h2", tr("Powers")), not instead and power_list(view, playback.odds), key="powers"),
            h("section", h("h2", tr("Log")), log(head.beats, playback.linked), key="log"),
        ),
    )


def _field(playback: Playback, marks: Marks, named: bool, more: Child, notes: Mapping[int, str]) -> Element:
    head, view, acting, board, cards = playback.head, playback.view, playback.acting, playback.board, playback.cards
    moment = playback.calls.moment(view, [*head.beats, acting] if acting else head.beats)
    callout = acting.callout if acting and not acting.duel else ""
    bubble = acting and callout and board.bubble(cards, view.race, callout, heat(acting))
    over = bubble, playback.calls.view(view, moment, acting), more
    drawn = board.view(cards, view.race, *over, setup=view.setup, marks=marks, dim=bool(moment), named=named)
    lining_up = bool(head.beats) and head.beats[-1].first.kind == "enter" and head.playing and not acting
    return h(
        ".field", standings_strip(view, _notes(playback, notes)), h(".ground", drawn, lining_up and _line_up(view))
    )


def _line_up(view: View) -> Element:
    """The racers' cards, turned up over the board before a race."""
    cards, title = Cards.of(view.setup), tr("The line-up")
    turned = (
        h(
            ".card",
            *card_face(cards[racer]),
            owner(view.setup, piece.player),
            style={"animation-delay": f"{120 * at}ms"},
        )
        for at, (racer, piece) in enumerate(view.race.pieces.items())
    )
    return h("section.line-up", h("h2", title), h(".cards", *turned), data_action="board", tabindex=0, aria_label=title)
