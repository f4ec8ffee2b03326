"""The race screen: the board, the die and the latest beats under it, and the powers and the log beside it."""

from collections.abc import Mapping, Sequence

from engine.game import View
from ui.app.parts.board.board import Board
from ui.app.parts.board.die import Die
from ui.app.parts.calls import Calls, heat
from ui.app.parts.powers import power_rows, without_ids
from ui.app.parts.seats import emblem
from ui.app.parts.standings import Standings
from ui.app.shell import dialogs, focus
from ui.app.shell.dom import Node, art, button, fill, h, icon
from ui.app.story.beats import Beat, actor, folded
from ui.app.words import names
from ui.app.words.catalogue import tr

LOG_LINES = 600
FEED_LINES = 3
BEFORE_A_CALL = 0.55  # the share of its beat that a move takes, when it is then called


class Arena:
    """`controls` and `tools` are the caller's to fill. With `linked`, each line of the log leads to its rule."""

    def __init__(self, linked: bool = False) -> None:
        self.linked = linked
        self.board, self.die = Board(), Die()
        self.title = h("h1")
        self.calls, self.standings = Calls(self.board), Standings()
        self.combo = self.calls.chain
        self.feed, self.controls, self.powers, self.log = (
            h(".feed"),
            h(".controls"),
            h(".power-list"),
            h("ol.log-lines"),
        )
        self.field = h(".field", self.standings.node, h(".ground", self.board.node))
        self.tools = h("span.more-tools")
        self.scroller = h(".log", self.log, role="log", aria_live="off", aria_label=tr("Log"), tabindex=0)
        self.dock = h(".dock", h(".telling", self.die.node, self.feed), self.controls)
        narrow = (
            button(".tool.narrow", "powers", icon("cards"), tr("Powers")),
            button(".tool.narrow", "log", icon("log"), tr("Log")),
        )
        self.node = h(
            ".arena",
            h(".bar", self.title, h(".tools", *narrow, self.tools)),
            self.field,
            h(".dock-space", self.dock),
            h(
                ".side",
                h("section", h("h2", tr("Powers")), self.powers),
                h("section", h("h2", tr("Log")), self.scroller),
            ),
        )
        self._logged: list[Beat] = []
        self._fed: dict[tuple[int, str], Node] = {}
        self._powers_drawn: object = None

    def draw(self, view: View, beats: Sequence[Beat], face: int, odds: Mapping[str, tuple[float, float]]) -> None:
        """Shows the race as it stands after `beats`, which are all of this race's so far."""
        title = tr(
            "Race {number} of {races}: {track}",
            number=len(view.races),
            races=view.setup.races,
            track=names.track(view.race.track),
        )
        if title != self.title.textContent:
            self.title.textContent = title
        self.board.show(view.race, view.setup)
        self.standings.draw(view)
        self.calls.draw(view, beats)
        self.die.show(face)
        self.draw_powers(view, odds)
        self._draw_log(view, beats)
        self._draw_feed(view, beats)

    def draw_powers(self, view: View, odds: Mapping[str, tuple[float, float]]) -> None:
        state = [
            (racer, p.power, p.named, p.tripped, p.racing, odds.get(racer)) for racer, p in view.race.pieces.items()
        ]
        if state != self._powers_drawn:
            self._powers_drawn = state
            focus.redraw(self.powers, *power_rows(view, odds))

    def play(self, view: View, beats: Sequence[Beat], beat: Beat, seconds: float) -> None:
        """Begins acting out the beat that follows `beats`."""
        first = beat.first
        acting = seconds * (BEFORE_A_CALL if beat.calls else 1)
        if not beat.duel and (callout := beat.callout):
            self.board.call_out(callout, beat.events, heat(beat))
        self.board.play(beat.events, acting, beats[-1].events if beats else (), 0 if beat.lap else heat(beat))
        self.calls.play(view, beats, beat, seconds, 0 if first.kind == "place" else 0.8 * acting)
        if first.kind != "roll":
            self._draw_feed(view, [*beats[-FEED_LINES:], beat])
        elif not beat.duel:
            self.die.throw(first.number, 0.8 * seconds)

    def open_powers(self, view: View, odds: Mapping[str, tuple[float, float]]) -> None:
        dialogs.show(tr("Powers"), h(".power-list", *without_ids(power_rows(view, odds))))

    def open_log(self) -> None:
        lines = self.log.cloneNode(True)
        dialogs.show(tr("Log"), lines)
        lines.parentElement.scrollTop = lines.scrollHeight

    def _draw_feed(self, view: View, beats: Sequence[Beat]) -> None:
        """Keeps the lines that it already has. Others write in the feed too, so it may have lost them."""
        lines = {(beat.start, beat.text): beat for beat in folded(beats[-FEED_LINES:])}
        kept = self._fed
        self._fed = {key: kept.get(key) or _line("p", view, beat) for key, beat in lines.items()}
        if (
            list(kept) != list(lines)
            or self.feed.childElementCount != len(lines)
            or not all(line.isConnected for line in kept.values())
        ):
            fill(self.feed, *self._fed.values())

    def _draw_log(self, view: View, beats: Sequence[Beat]) -> None:
        logged = self._logged
        if logged and (len(logged) > len(beats) or logged[-1] is not beats[len(logged) - 1]):
            logged.clear()
            fill(self.log)
        if fresh := beats[len(logged) :]:
            told = folded(fresh)[-LOG_LINES:]
            lines = [_line("li", view, beat) for beat in told]
            if logged and logged[-1].lap and fresh[0].lap:
                self.log.lastElementChild.remove()
            if self.linked:
                for line, beat in zip(lines, told, strict=True):
                    line.append(button(".tool.why", "rule", tr("Why?"), value=beat.rule))
            # The scroller is a reversed column, so it stays at the newest line unless the person has scrolled back.
            self.log.append(*lines)
            logged.extend(fresh)
            for _ in range(self.log.childElementCount - LOG_LINES):
                self.log.firstElementChild.remove()


def _line(tag: str, view: View, beat: Beat) -> Node:
    first = beat.first
    piece = view.race.pieces.get(first.racer)
    if first.kind == "turn" and piece:
        return h(f"{tag}.heading", emblem(piece.player), h("span", beat.text))
    kind = (
        ".heading" if beat.heading else ".effect" if beat.chain or first.kind in ("loop", "place", "race-end") else ""
    )
    return h(tag + kind, bool(beat.chain) and art(actor(first)), h("span", beat.text))
