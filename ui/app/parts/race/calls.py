"""The big moments, shown over the board: a chain, a loop, a duel, the commentator's calls and the bots' remarks."""

from collections.abc import Sequence
from itertools import takewhile

from engine.game import View
from ui.app.html import Element, Frames, art, h, image
from ui.app.page.page import Page
from ui.app.parts.players.seats import bot_face
from ui.app.parts.race.board.board import Board
from ui.app.parts.race.board.die import TUMBLE, die
from ui.app.parts.race.board.motion import POSES, poses
from ui.app.story.beats import Beat
from ui.app.story.commentary import Call, Duel, Remark
from ui.app.words.cards import Cards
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
    """A chain, a loop and a duel follow from the beats. A call or a remark comes and goes, and may outlast its beat."""

    def __init__(self, page: Page, board: Board) -> None:
        self.page, self.board = page, board
        self.called: Sequence[Call] = ()
        self.remark: Remark | None = None
        self.low = {"call": False, "remark": False}

    def play(self, view: View, beat: Beat, seconds: float, wait: float) -> None:
        """A call comes after `wait` seconds, once what it calls has been seen."""
        animate = self.page.animate
        if beat.chain:
            animate(".loop b" if beat.lap else ".combo", BUMP, min(seconds, 0.25))
        if beat.duel and beat.duel.faces:
            animate(f".duellist:nth-child({len(beat.duel.faces)}) .cube", TUMBLE, min(0.4, 0.8 * seconds))
        elif beat.duel:
            for child, side in ((1, -100), (2, 100)):
                frames = [{"transform": f"translateX({side}%)"}, {"transform": "none"}]
                animate(f".duellist:nth-child({child})", frames, 0.3 * seconds)
            animate(".versus", POSES["swell"], seconds)
        if beat.calls:
            self.called, self.low["call"] = beat.calls, self._is_high(view, beat.calls[0].racers[0])
            animate(
                ".banners", _passing("translateX(-60%)", "translateX(60%)"), max(CALL_SECONDS, seconds - wait), wait
            )
        for call in beat.calls:
            self.page.announce(call.text)
            animate(".flash", FLASH, 0.5 * (call.kind == "photo"))
        if beat.remark:
            self.remark, self.low["remark"] = beat.remark, self._is_high(view, beat.remark.racer)
            animate(".remark", _passing("scale(.3)", "scale(.8)"), REMARK_SECONDS, seconds / 2)
        if beat.calls or beat.first.kind == "place" or (beat.chain and beat.chain % CHAIN_CHEERED_FROM == 0):
            self.board.cheer(0.9)

    def moment(self, view: View, beats: Sequence[Beat]) -> list[Element]:
        """What dims the course. `beats` end with the one being acted."""
        turn = list(takewhile(lambda beat: not beat.heading, reversed(beats)))
        over = bool(turn) and turn[0].first.kind in ("place", "race-end")
        lap = None if over else next((beat for beat in turn[:LOOP_LINGERS] if beat.lap), None)
        effect = next((beat for beat in turn if beat.chain), None)
        shown = [self._duel(view, turn[0].duel)] if turn and turn[0].duel else []
        if lap:
            shown.append(self._loop(view, lap))
        elif effect and effect.chain >= CHAIN_SHOWN_FROM and not effect.lap:
            shown.append(
                h(".combo", tr("Chain ×{number}", number=effect.chain), style={"--heat": f"{heat(effect):.2f}"})
            )
        return shown

    def view(self, view: View, moment: Sequence[Element], acting: Beat | None) -> Element:
        cards = Cards.of(view.setup)
        banners = (
            h(
                f".call.call-{c.kind}",
                image(cards[c.racers[0]].figure, ".called"),
                h("p", c.text),
                art(CALL_PROPS[c.kind]),
            )
            for c in self.called
        )
        fresh = acting and "call" * bool(acting.calls) + " remark" * bool(acting.remark)
        remark = self.remark and self._remark(view, self.remark)
        return h(
            ".calls", *moment, remark, h(".flash"), h(".banners", *banners, data_low=self.low["call"]), data_fresh=fresh
        )

    def _is_high(self, view: View, racer: str) -> bool:
        """What is shown keeps to the part of the board where this racer is not."""
        spot = self.board.spots(view.race).get(racer)
        return spot is not None and spot.y < 0.58 * self.board.size[1]

    def _loop(self, view: View, lap: Beat) -> Element:
        racers, cards = lap.loop.racers, Cards.of(view.setup)
        riders = (
            image(cards[racer].figure, style={"rotate": f"{index / len(racers):.2f}turn"})
            for index, racer in enumerate(racers)
        )
        parts = h(".wheel", *riders), h("p", tr("Loop"), h("b", f"×{lap.lap}"))
        return h(
            ".loop", *parts, style={"--heat": f"{min(1, lap.lap / 20):.1f}"}, data_low=self._is_high(view, racers[0])
        )

    def _duel(self, view: View, duel: Duel) -> Element:
        cards = Cards.of(view.setup)
        duellists = (
            h(
                f".duellist.seat-{view.race.pieces[racer].player}",
                image(cards[racer].figure),
                die(face),
                data_won=str(racer == duel.winner).lower() if duel.winner else None,
            )
            for racer, face in zip(duel.racers, (*duel.faces, 0, 0), strict=False)
        )
        return h(".duel", *duellists, art("gag-swords", ".versus"), data_low=self._is_high(view, duel.racers[0]))

    def _remark(self, view: View, remark: Remark) -> Element:
        """In line with the bot's place in the row of players."""
        share = f"{100 * (remark.seat + 0.5) / view.setup.players:.0f}%"
        said = bot_face(view.setup, remark.seat, remark.mood), h("p", remark.text)
        return h(".remark", *said, style={"left": share, "translate": f"-{share}"}, data_low=self.low["remark"])
