"""Keeps a playback's odds up to date. They are for the start of the turn being shown, so they never run ahead."""

from engine.game import Game, Mark
from ui.app.parts.playback import Playback
from ui.app.shell import device, tasks
from ui.app.story.stats import mark_at


class LiveOdds:
    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        self.asked: Mark | None = None
        self.counting = False

    def forget(self) -> None:
        self.playback.odds, self.asked = {}, None

    def follow(self, game: Game) -> None:
        """Asks one question at a time, so that a fast game skips turns instead of queueing them."""
        mark = mark_at(game, self.playback.told)
        if device.settings.odds and not self.counting and mark and mark.position.race and mark is not self.asked:
            self.asked, self.counting = mark, True
            tasks.spawn(self._count(game, mark))

    async def _count(self, game: Game, mark: Mark) -> None:
        odds = await device.thinker.odds(game.setup, mark.position)
        self.counting = False
        view = self.playback.view
        same_race = view.phase == "race" and mark.position.line_up == list(view.race.pieces)
        if odds and same_race and mark is self.asked and mark.events <= self.playback.told:
            self.playback.odds = odds
        self.playback.wake()
