"""Directs a live race as a broadcast: what is at stake, where the camera looks, and the music."""

import asyncio
from itertools import takewhile

from engine.bots.stakes import stakes
from engine.game import Game
from engine.race import FINISH
from ui.app.page.page import Page
from ui.app.page.table import Table
from ui.app.parts.race.board.camera import CLOSE, FOLLOWING
from ui.app.parts.race.playback import Playback
from ui.app.story.beats import Beat
from ui.app.story.pace import BREATH, WITHIN_REACH
from ui.app.story.tension import Tension, tension

LAST_STRETCH = 22
DIE = 6


class Direction:
    def __init__(self, page: Page, table: Table, playback: Playback) -> None:
        self.page, self.table, self.playback, self.head = page, table, playback, playback.head
        self.tension = Tension()
        self._tension_at: tuple[Game, int] | None = None  # the game, and the event that its roll will be
        self._music: asyncio.Task[None] | None = None

    def breath(self, beat: Beat) -> float:
        """How much longer a beat that is about to be acted takes. A bot's roll is only weighed near the line."""
        first = beat.first
        if (first.kind, first.why) != ("roll", "main"):
            return 0
        if self.head.view.race.pieces[first.racer].at >= WITHIN_REACH:
            self._weigh(beat.start)
        return BREATH * (self.tension.decides and self._tension_at == (self.table.game, beat.start))

    def update(self, racing: bool, resting: bool, timed: bool) -> None:
        """`timed`: beats take time, so there is something for a camera and a band to follow."""
        game, told = self.table.game, self.head.told
        asked = {question.kind for question in game.questions.values()} if racing and resting else set()
        if "roll" in asked and told == len(game.events):
            self._weigh(told)
        elif self._tension_at != (game, told):
            self.tension, self._tension_at = Tension(), None
        self._aim(racing and timed and asked <= {"roll"})
        settings, device = self.page.store.settings, self.page.browser.device
        heard = settings.music and not (settings.muted or self.table.follows or device.hidden)
        self._accompany(racing and timed and heard)

    def _weigh(self, told: int) -> None:
        if self._tension_at != (moment := (self.table.game, told)):
            self._tension_at, self.tension = moment, tension(self.head.view, stakes(self.table.game.until(told)))
            if self.tension.text:
                self.page.announce(self.tension.text)

    def _aim(self, following: bool) -> None:
        board, acting = self.playback.board, self.playback.acting
        if not (following and (board.is_small or self.table.named) and self.page.browser.device.moves):
            board.pull_back()
            return
        race, beats = self.head.view.race, [*self.head.beats, *filter(None, [acting])]
        turn = list(takewhile(lambda beat: not beat.heading, reversed(beats)))
        if turn and turn[0].duel:
            board.aim(race.track, [race.pieces[racer].at for racer in turn[0].duel.racers], CLOSE)
        elif not race.active or any(beat.chain > 1 or beat.lap for beat in turn):
            board.pull_back()
        else:
            at = race.pieces[race.active].at
            moved = [race.pieces[event.racer].at for event in acting.events if event.racer] if acting else []
            ends = [event.end for event in acting.events if event.end] if acting else []
            ahead = range(at, at + DIE + 1) if not any(beat.first.kind == "move" for beat in turn) else [at]
            run_in = at + DIE >= FINISH or self.tension.decides
            board.aim(race.track, [*ahead, *moved, *ends, *[FINISH] * run_in], CLOSE if run_in else FOLLOWING)

    def _accompany(self, wanted: bool) -> None:
        if wanted and not self._music:
            from ui.app.parts.race.music import play_on  # which a game can start without

            self._music = self.page.spawn(play_on(self.page, self._in_last_stretch))
        elif self._music and not wanted:
            self._music.cancel()
            self._music = None

    def _in_last_stretch(self) -> bool:
        view = self.head.view
        return view.phase == "race" and any(piece.at >= LAST_STRETCH for piece in view.race.pieces.values())
