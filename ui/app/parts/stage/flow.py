"""The flow of a game: which scene fits what has been shown, and what is to be asked. `stage` draws it."""

import asyncio

from engine.game import Mark
from ui.app.page.page import Page
from ui.app.page.screen import Screen
from ui.app.page.table import Table
from ui.app.parts.race.playback import Playback
from ui.app.parts.stage.asking import Asking
from ui.app.parts.stage.ceremony import Ceremony
from ui.app.parts.stage.direction import Direction
from ui.app.parts.stage.extras import Extras
from ui.app.story.beats import Beat
from ui.app.story.pace import SPEEDS
from ui.app.story.stats import last_turn_start, mark_at
from ui.app.words import names, sentences
from ui.app.words.catalogue import tr


class Flow(Screen):
    """Its `name` is the scene: draft, handover, pick, race, results, final or paused."""

    table: Table

    def __init__(self, page: Page, table: Table) -> None:
        self.page, self.table, self.game = page, table, table.game
        self.playback = Playback(page, names.seen_by(table.game.setup, table.mine))
        self.head, self.cards = self.playback.head, self.playback.cards
        self.asking = Asking(page, table, self.head)
        self.parts = (table, self.asking, self.playback, Extras(page, table, self.head))
        self.direction = Direction(page, table, self.playback)
        self.playback.breath = self.direction.breath
        self.ceremony: Ceremony | None = None
        self.scene: tuple[str, object] = ("", None)  # its name, and what tells it from the last of that name
        self.step = 0
        self.holder: tuple[int, int] | None = None  # the race, and who has taken the device to line up for it
        self.steering = ""  # the kind of control that stands where a question would
        self._passing: asyncio.Task[None] | None = None  # what this scene does by itself
        self._odds_for: Mark | None = None
        self._counting_odds = False

    def start(self) -> object:
        self.table.on_change, self.head.holds_after = self.playback.wake, self._holds_after
        self.page.browser.device.keep_awake(True)
        self._load()
        self.table.start()
        self._catch_up()
        self._update()
        return self.playback.run(self._speed, self._update, self._catch_up)

    def refresh(self) -> None:
        self.table.refresh()
        self._forget_odds()
        self.asking.renew_hint()
        self.playback.wake()

    def marks(self) -> dict[str, object]:
        return {"screen": self.name, "step": self.step, **self.table.marks()}

    @property
    def title(self) -> str:
        """Of a scene that holds the game up."""
        match self.scene:
            case "paused", _:
                return tr("Paused")
            case "handover", int(seat):
                return tr("Pass the device to {player}", player=names.player(self.head.setup, seat))
            case "results", _:
                return tr("Race {number} result", number=len(self.head.view.races))
        return sentences.verdict(self.head.view) if self.name == "final" else ""

    @property
    def resting(self) -> bool:
        """Whether all that there is has been shown, and nothing waits for a tap."""
        return self.head.told >= self.table.ready and not self.head.held

    @property
    def awaited(self) -> list[int]:
        return [seat for seat in self.table.waiting_for if seat not in self.table.mine] if self.resting else []

    @property
    def tapping(self) -> bool:
        """Whether each beat waits for a tap. In a room, none does."""
        by_tap = self.page.store.settings.speed == "tap"
        return by_tap and self.head.view.phase == "race" and not self.table.results_seconds

    # Actions

    def on_board(self, *_: float) -> None:
        if self.name == "final":
            self._stop_passing()
        elif self.head.held or self.tapping:
            self.on_next()
        elif self.head.behind:
            self.head.skip("turn")

    def on_resize(self, *sizes: int) -> None:
        self.playback.board.on_resize(*sizes)
        self.playback.wake()

    def on_flick(self, across: float, down: float) -> None:
        if self.asking.open and self.asking.open.kind == "roll":
            self.playback.way = complex(across, down) / abs(complex(across, down))
            self.asking.on_answer("0")

    def on_skip(self, hurry: str) -> None:
        self.head.skip(hurry)

    def on_next(self) -> None:
        if self.page.store.settings.tips and self.table.tips and self.head.view.phase == "results":
            self.page.store.settings.change(tips=False)
        if self.head.held:
            self.head.go_on()
        else:
            self.head.skip("")

    def on_take(self, seat: str) -> None:
        self.holder = (len(self.head.view.races), int(seat))
        self.playback.wake()

    def on_last_turn(self) -> None:
        if (start := last_turn_start(self.game.events, self.head.told)) is not None:
            self.on_again(f"{start} {self.head.told}")

    def on_again(self, span: str) -> None:
        self.page.close_dialog()
        self.asking.withdraw()
        self._forget_odds()
        self.head.replay(*map(int, span.split()))
        self._update()

    def on_next_speed(self) -> None:
        speeds = list(SPEEDS)
        self.page.change_settings(speed=speeds[(speeds.index(self.page.store.settings.speed) + 1) % len(speeds)])

    # Playing

    def _load(self) -> None:
        self.game, self.step, self.scene, self.holder, self.ceremony = self.table.game, 0, ("", None), None, None
        self.asking.withdraw()
        self._forget_odds()
        self.head.load(self.game.events)
        self.head.seek(min(self.table.shown, self.table.ready))

    def _catch_up(self) -> None:
        if self.table.game is not self.game:
            self._load()
        self.playback.silent = self.table.follows
        self.head.follow(self.head.told if self.table.halted else self.table.ready)

    def _holds_after(self, beat: Beat) -> bool:
        table, more = self.table, self.table.ready > beat.end
        if beat.first.kind == "race-end":
            return not (table.follows and more)
        if table.results_seconds or self.head.hurry or not self._speed() or not more:
            return False
        revealed = beat.first.kind == "enter" and not self.game.setup.fixture  # whose line-up is no news
        return revealed or table.holds_after(beat) or (self.tapping and not beat.heading)

    def _speed(self) -> float:
        mine = set(self.table.mine)
        dealt = self.head.view.phase == "draft" and mine and mine <= set(self.table.note.dealing)
        return 0 if dealt else SPEEDS[self.table.speed or self.page.store.settings.speed]

    def _update(self) -> None:
        if self.game.over:
            self.page.worker.release(at_once=True)
        head, asking = self.head, self.asking
        question = self.table.question if self.resting and not head.replaying else None
        # A line-up stays open while the others' seals are told.
        if question != asking.open and not (head.behind and asking.open and asking.open.kind == "line-up"):
            asking.withdraw()
        if question and asking.settle(question):
            question = None
        if question:
            head.hurry = ""
        if not head.replaying:
            self._count_step()
        self._enter(*self._fitting_scene(question.player if question else None))
        if question and question != asking.open and self.name != "handover":
            asking.put(question, swapped=self.steering not in ("", "waiting"))
        self._steer()
        self._follow_odds()
        self.direction.update(self.name == "race", self.resting, bool(self._speed()) or head.replaying)

    def _fitting_scene(self, asked: int | None) -> tuple[str, object]:
        view = self.head.view
        if self.table.halted:
            return "paused", None
        if view.phase == "line-up":
            passed_on = self.table.shared and asked is not None and self.holder != (len(view.races), asked)
            return ("handover", asked) if passed_on else ("pick", None)
        if view.phase != "draft" and self.head.replaying:
            return "race", None
        return "final" if view.phase == "over" else view.phase, self.head.told if view.phase == "results" else None

    def _enter(self, name: str, detail: object) -> None:
        page, table, before = self.page, self.table, self.scene
        if before == (name, detail):
            return
        self.name, self.scene = name, (name, detail)
        self._stop_passing()
        if name in ("results", "final") and table.note.kind.leads_to:
            table.reached(table.ready)
            page.go(table.note.kind.leads_to, replace=True)
            return
        if name == "results" and table.results_seconds and not table.follows:
            self._passing = page.spawn(self._go_on_later(table.results_seconds))
        if name == "final":
            self.ceremony = self.ceremony or Ceremony(page, table, self.head.setup)
            if before == ("results", self.head.told - 1) and self._speed() and page.browser.device.moves:
                self._passing = self.ceremony.count_up(self._speed())
        page.scroll_to_top()
        page.focus(".body-slot h1")
        page.focus(".body-slot :is([data-answer], [data-focus])")
        if self.title:
            page.guard(swapped=name == "results" and bool(self._speed()))
            page.announce(self.title)

    def _steer(self) -> None:
        head, before = self.head, self.steering
        if self.asking.open or self.name != "race":
            self.steering = ""
        elif self.awaited and not head.replaying:
            self.steering = "waiting"
        elif head.held and head.beats[-1].first.kind == "enter":
            self.steering = "start"
        else:
            self.steering = "next" if (head.held or self.tapping) and not head.replaying else "skip"
        if self.steering != before and self.steering in ("start", "next"):
            self.page.focus(".controls [data-answer]")
            self.page.guard()

    def _stop_passing(self) -> None:
        if self._passing:
            self._passing.cancel()
        if self.ceremony:
            self.ceremony.finish()

    async def _go_on_later(self, seconds: float) -> None:
        await asyncio.sleep(seconds * min(1, self._speed() or 0.2))
        self.on_next()

    def _count_step(self) -> None:
        if (told := self.head.told) > self.table.shown:
            self.table.reached(told)
        everything = self.resting and self.table.ready == len(self.game.events)
        mark = mark_at(self.game, told)
        self.step = max(self.step, len(self.game.entries) if everything else mark.entries if mark else 0)

    # Odds are for the start of the turn being shown, so they never run ahead

    def _forget_odds(self) -> None:
        self.playback.odds, self._odds_for = {}, None

    def _follow_odds(self) -> None:
        """Asks one question at a time, so that a fast game skips turns instead of queueing them."""
        if self.name != "race" or not (self.page.store.settings.odds and self.table.note.kind.assists):
            self._forget_odds()
            return
        mark = mark_at(self.game, self.head.told)
        if mark and mark.position.race and mark is not self._odds_for and not self._counting_odds:
            self._odds_for, self._counting_odds = mark, True
            self.page.spawn(self._count_odds(mark))

    async def _count_odds(self, mark: Mark) -> None:
        odds = await self.page.worker.odds(self.game.setup, mark.position)
        self._counting_odds = False
        if odds and mark is self._odds_for:
            self.playback.odds = odds
            self.table.used("odds")
        self.playback.wake()
