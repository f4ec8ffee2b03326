"""The daily game's table: the challenge that everyone has, which ends with lines to paste."""

from functools import cached_property

from engine.game import View
from ui.app.html import Child, h
from ui.app.parts.daily import DailyLines, find_par
from ui.app.saves.career import Career, Result
from ui.app.saves.library import FEW
from ui.app.screens.play.challenge import ChallengeTable
from ui.app.words import challenges
from ui.app.words.catalogue import joined, tr


class DailyTable(ChallengeTable):
    career = Career([], whole=False)

    def start(self) -> None:
        super().start()
        self.page.spawn(self._look_up())

    def panel(self, shown: View) -> Child:
        """Until my first pick, it says what day this is."""
        if not self.deal or shown.phase != "draft" or (self.ghost and shown.hands[self.challenge.seat]):
            return super().panel(shown)
        return h(
            "p.ghost-news",
            h("span", h("b", challenges.day_title(self.challenge.day)), self._about and " · ", self._about),
        )

    def finale(self) -> Child:
        practice = h("p", tr("That was practice, so your streak is as it was."))
        par = self.league.par is not None and h("p", challenges.par(self.league.par))
        told = result.view() if (result := self._lines) else [practice]
        lines = h("section.panel.form", h("h2", self.note.kind.label), par, *told)
        return h(".finale", self._beside, self._league(), lines)

    def next_steps(self) -> dict[str, str]:
        days, challenge = {"days": tr("Earlier days")}, {"challenge": tr("Challenge a friend")}
        league = {"league": tr("The league")} if len(self.league.results) > 1 else {}
        practise = {"practise": tr("Practise this day")}
        if self._result:
            return days | practise | league | challenge | {"copy-result": tr("Copy your result")}
        return days | league | challenge | practise

    def on_days(self) -> None:
        self.page.go("daily=days")

    def on_practise(self) -> None:
        self.page.go(f"daily={self.challenge.day}")

    def on_copy_result(self) -> object:
        return self._lines and self._lines.on_copy_result()

    def on_signature(self, name: str) -> None:
        if lines := self._lines:
            lines.on_signature(name)

    @property
    def _about(self) -> str:
        return joined(*filter(None, [challenges.day_twist(self.challenge.day), challenges.par(self.league.par)]))

    @cached_property
    def _result(self) -> Result | None:
        return Result.of(self.id, self.game, self.note._replace(shown=None), "") if self.note.kind.counts_for else None

    @property
    def _lines(self) -> DailyLines | None:
        if not self._result:
            return None
        return DailyLines(self.page, self._result, Career([self._result, *self.career.results], self.career.whole))

    async def _look_up(self) -> None:
        self.career = await self.page.store.library.career(FEW)
        await find_par(self.page, self.challenge.day)
        self.league = self.kept.get(self.league.deal)
