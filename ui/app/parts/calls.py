"""The big moments, shown over the board: a chain, a loop, a duel, the commentator's calls and the bots' remarks."""

from collections.abc import Sequence

from engine.game import View
from ui.app.parts.board.board import Board
from ui.app.parts.board.die import Die
from ui.app.parts.board.motion import POSES, Frames, poses
from ui.app.parts.seats import bot_face
from ui.app.shell import dialogs
from ui.app.shell.dom import Node, animate, art, fill, h, set_attribute, style
from ui.app.story.beats import Beat
from ui.app.story.commentary import Call, Duel, Remark
from ui.app.words.catalogue import tr

CHAIN_SHOWN_FROM, CHAIN_CHEERED_FROM, HOTTEST = 3, 5, 12
LOOP_LINGERS = 3  # beats, so that one slip in the middle of a loop doesn't put its counter away
CALL_SECONDS, REMARK_SECONDS = 1.5, 2.2
CALL_PROPS = {
    "lead": "prop-crown",
    "photo": "gag-camera",
    "one-turn": "gag-flame",
    "comeback": "gag-shoe",
    "out": "gag-jaw",
}
BUMP = poses("scale(1.35) rotate(-5deg)")
FLASH: Frames = [{"opacity": 0.8}, {"opacity": 0}]


def heat(beat: Beat) -> float:
    """How far a chain has built, from 0 to 1."""
    return min(1, max(0, beat.chain - 1) / HOTTEST)


def _passing(arrive: str, leave: str) -> Frames:
    steps = ((0, 0, arrive), (0.1, 1, "scale(1.08)"), (0.17, 1, "none"), (0.88, 1, "none"), (1, 0, leave))
    return [{"offset": at, "opacity": opacity, "transform": pose} for at, opacity, pose in steps]


class Calls:
    """A chain, a loop and a duel are drawn from the beats played. A call or a remark comes and goes."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.chain, self.loop, self.duel = (h(name, hidden=True) for name in (".combo", ".loop", ".duel"))
        self.banner, self.remark, self.flash = h(".banners"), h(".remark"), h(".flash")
        self.node = h(".calls", self.chain, self.loop, self.remark, self.duel, self.flash, self.banner)
        board.node.append(self.node)
        self._laps, self._dice = h("b"), (Die(), Die())
        self._loopers: tuple[str, ...] = ()
        self._duel: Duel | None = None

    def draw(self, view: View, beats: Sequence[Beat]) -> None:
        self.node.removeAttribute("data-fresh")
        last = beats[-1] if beats else None
        if last is None or last.heading:
            self.chain.hidden = True
        self._draw_loop(beats[-LOOP_LINGERS:])
        self._draw_duel(view, last and last.duel)
        self._dim()

    def play(self, view: View, beats: Sequence[Beat], beat: Beat, seconds: float, wait: float) -> None:
        """A call comes after `wait` seconds, once what it calls has been seen."""
        self._draw_loop([*beats[1 - LOOP_LINGERS :], beat])
        if beat.lap:
            animate(self._laps, BUMP, min(seconds, 0.25))
        elif beat.chain >= CHAIN_SHOWN_FROM and not self._loopers:
            self.chain.textContent, self.chain.hidden = tr("Chain ×{number}", number=beat.chain), False
            animate(style(self.chain, var_heat=f"{heat(beat):.2f}"), BUMP, min(seconds, 0.25))
        self._play_duel(view, beat.duel, seconds)
        self._dim()
        if beat.calls:
            self._call(beat.calls, max(CALL_SECONDS, seconds - wait), wait)
        if beat.remark:
            self._remark(view, beat.remark, seconds / 2)
        self.node.setAttribute("data-fresh", "call" * bool(beat.calls) + " remark" * bool(beat.remark))
        if beat.calls or beat.first.kind == "place" or (beat.chain and beat.chain % CHAIN_CHEERED_FROM == 0):
            self.board.course.cheer(0.9)

    def _dim(self) -> None:
        self.board.course.dim(bool(self._duel or self._loopers or not self.chain.hidden))

    def _clear_of(self, node: Node, racer: str) -> Node:
        """Into the part of the board where this racer is not."""
        if spot := self.board.spots.get(racer):
            set_attribute(node, "data-low", spot.y < 0.58 * self.board.geometry.height)
        return node

    def _draw_loop(self, beats: Sequence[Beat]) -> None:
        over = not beats or beats[-1].heading or beats[-1].first.kind in ("place", "race-end")
        lap = None if over else next((beat for beat in reversed(beats) if beat.lap), None)
        racers = lap.loop.racers if lap else ()
        if racers != self._loopers:
            self._loopers, self.loop.hidden = racers, not racers
            riders = (style(art(racer), rotate=f"{index / len(racers):.2f}turn") for index, racer in enumerate(racers))
            fill(self.loop, h(".wheel", *riders), h("p", tr("Loop"), self._laps))
        if lap:
            self.chain.hidden, self._laps.textContent = True, f"×{lap.lap}"
            style(self._clear_of(self.loop, racers[0]), var_heat=f"{min(1, lap.lap / 20):.1f}")

    def _draw_duel(self, view: View, duel: Duel | None) -> None:
        if duel == self._duel:
            return
        if duel and not (self._duel and duel.racers == self._duel.racers):
            one, other = (
                h(f".duellist.seat-{view.race.pieces[racer].player}", art(racer), die.node)
                for racer, die in zip(duel.racers, self._dice, strict=True)
            )
            fill(self._clear_of(self.duel, duel.racers[0]), one, other, art("gag-swords", ".versus"))
        self._duel, self.duel.hidden = duel, duel is None
        if duel:
            for racer, die, face in zip(duel.racers, self._dice, (*duel.faces, 0, 0), strict=False):
                die.show(face)
                set_attribute(die.node.parentElement, "data-won", duel.winner and str(racer == duel.winner).lower())

    def _play_duel(self, view: View, duel: Duel | None, seconds: float) -> None:
        self._draw_duel(view, duel)
        if duel and duel.faces:
            self._dice[len(duel.faces) - 1].throw(duel.faces[-1], min(0.4, 0.8 * seconds))
        elif duel:
            for side, node in zip((-100, 100), self.duel.children, strict=False):
                animate(node, [{"transform": f"translateX({side}%)"}, {"transform": "none"}], 0.3 * seconds)
            animate(self.duel.lastChild, POSES["swell"], seconds)

    def _call(self, calls: Sequence[Call], seconds: float, wait: float) -> None:
        banners = (
            h(f".call.call-{call.kind}", art(call.racers[0], ".called"), h("p", call.text), art(CALL_PROPS[call.kind]))
            for call in calls
        )
        fill(self._clear_of(self.banner, calls[0].racers[0]), *banners)
        animate(self.banner, _passing("translateX(-60%)", "translateX(60%)"), seconds, delay=1000 * wait)
        for call in calls:
            dialogs.announce(call.text)
            if call.kind == "photo":
                animate(self.flash, FLASH, 0.5)

    def _remark(self, view: View, remark: Remark, wait: float) -> None:
        """In line with the bot's place in the row of players."""
        share = f"{100 * (remark.seat + 0.5) / view.setup.players:.0f}%"
        fill(self.remark, bot_face(remark.seat, remark.mood), h("p", remark.text))
        style(self._clear_of(self.remark, remark.racer), left=share, translate=f"-{share}")
        animate(self.remark, _passing("scale(.3)", "scale(.8)"), REMARK_SECONDS, delay=1000 * wait)
