"""The replay screen, for one of my games or for a link."""

from bisect import bisect_left

from engine.formats import links
from engine.game import Game, Invalid, Mark
from ui.app.html import Child, Element, button, h, icon
from ui.app.page.page import Page
from ui.app.page.screen import Screen
from ui.app.parts import starting
from ui.app.parts.players.seats import owner
from ui.app.parts.race.coaching import Review
from ui.app.parts.race.lab_link import lab_button, open_last_turn
from ui.app.parts.race.layout import race_screen, race_title, score_row
from ui.app.parts.race.playback import Playback
from ui.app.parts.race.transport import Transport, step_button
from ui.app.parts.sharing.links import show_broken_link
from ui.app.parts.widgets import way_back
from ui.app.parts.work import LongWork, Progress
from ui.app.saves.kinds import Casual, PlayedOn
from ui.app.saves.note import Note
from ui.app.screens.replay.cards import cards_on_the_table
from ui.app.screens.replay.chart import Chart
from ui.app.screens.replay.sharing import ReplayShare
from ui.app.story.recording import Recording
from ui.app.story.stats import mark_at
from ui.app.words import names
from ui.app.words.catalogue import tr

NEXT_SPEED = {"slow": "normal", "normal": "fast", "fast": "slow"}
CHART_SHARE = 0.6  # of the work, where coaching follows


async def watch_saved(page: Page, where: str) -> None:
    """`where` is a game's id, and after "&at=" the number of events at which to open."""
    game_id, _, at = where.partition("&at=")
    if found := await starting.fetch(page, game_id):
        game, note = found
        if not (note.kind.strict or note.seen_out(game)):  # its chart tells the odds of a game still to be played
            page.store.library.mark(game_id, "odds")
        page.show(Replay(page, game, note, int(at[:9]) if at.isdecimal() else None))


def watch_link(page: Page, data: str) -> None:
    """With "&mine" after it, it comes from the career or a season."""
    try:
        game, moment = links.open_replay(data.removesuffix("&mine"))
    except Invalid as error:
        show_broken_link(page, error)
    else:
        page.show(Replay(page, game, None, moment, own=data.endswith("&mine")))


class Replay(Screen):
    name = "replay"

    def __init__(self, page: Page, game: Game, note: Note | None, moment: int | None, own: bool = False) -> None:
        """A game from a link has no `note`. If it is my `own`, its only person is me."""
        self.page, self.note, self.moment = page, note, moment
        self.kind, mine = note.in_replay(game) if note else Casual(), (note or Note()).seats(game.setup)
        mine = mine if note or (own and len(mine) == 1) else []
        seen = game.until(note.shown) if note and note.shown is not None else game
        self.recording = recording = Recording(seen, names.seen_by(game.setup, mine))
        self.playback = Playback(page, recording.setup, linked=True)
        self.head, self.cards, self.transport = self.playback.head, self.playback.cards, Transport(self.playback)
        self.chart, self.review = Chart(page, recording), Review(page, recording, mine)
        self.work = LongWork(page, self._look_back)
        self.parts = (self.transport, self.work)
        self.span = range(0)  # what was last jumped to

    def start(self) -> object:
        recording, place = self.recording, self.page.history.place
        self.page.browser.device.keep_awake(True)
        self.head.load(recording.events)
        if place is None and self.moment is not None:
            self._show(self.moment, recording.end_of_moment(self.moment))
        else:
            self.head.seek(next(iter(recording.races), 0) if place is None else place)
        if self.kind.assists:
            self.work.start()
        return self.transport.run(lambda: self.page.store.settings.replay_speed)

    async def _look_back(self, report: Progress) -> None:
        part = CHART_SHARE if self.review.seats else 1
        await self.chart.count(lambda share: report(part * share))
        await self.review.look_back(lambda share: report(part + (1 - part) * share))

    def on_turn(self, way: str) -> None:
        self.head.seek(self.recording.turn_from(self.head.told, int(way)))

    def on_slide(self, stop: str) -> None:
        self.head.seek(self.recording.stops[int(stop)])

    def on_plot(self, across: float, _down: float) -> None:
        self.head.seek(int(across * len(self.recording.events)))

    def on_span(self, span: str) -> None:
        self.page.close_dialog()
        self.page.scroll_to_top()
        self._show(*map(int, span.split()))

    def _show(self, start: int, end: int) -> None:
        self.span = range(start, end + 1)
        self.head.seek(start)
        if end > start:
            self.head.play(end)

    def on_speed(self) -> None:
        self.page.change_settings(replay_speed=NEXT_SPEED[self.page.store.settings.replay_speed])

    def on_jump(self) -> None:
        self.page.open(tr("Jump to"), lambda: _jumps(self.recording))

    def on_lab(self) -> None:
        open_last_turn(self.page, self.recording.game, self.head.told)

    def on_share(self) -> None:
        """The moment begins where what has just been seen did."""
        self.head.pause()
        told = self.head.told
        moment = self.span.start if told in self.span else self.recording.turn_from(told, -1)
        dialog = ReplayShare(self.page, self.recording.game, moment, foreign=self.note is None)
        self.page.open(tr("Share this replay"), dialog.view, dialog)

    @property
    def _mark(self) -> Mark | None:
        """From which a new game could go on."""
        mark = mark_at(self.recording.game, self.head.told)
        return mark if mark and "over" not in (mark.position.phase, self.head.view.phase) else None

    def on_play_on(self) -> None:
        self.head.pause()
        setup = self.recording.setup
        body = (
            h("p", tr("Who will you be? Bots take the other seats, in a new game on this device.")),
            h(".row", *(button("", "seat", owner(setup, seat), value=seat) for seat in range(setup.players))),
            *(h("p.small", note) for note in self.recording.stand_ins()),
        )
        self.page.open(tr("Play on from here"), lambda: body)

    def on_seat(self, seat: str) -> None:
        if mark := self._mark:
            note = Note(PlayedOn(), mark.events, self.page.presets.seed)
            starting.play(self.page, self.recording.play_on(mark, int(seat)), note)

    def marks(self) -> dict[str, object]:
        return {"screen": self.name, "told": self.head.told}

    def view(self) -> Element:
        head, recording = self.head, self.recording
        on_track, where = head.view.phase not in ("draft", "line-up"), recording.whereabouts(head.told)
        # A link opens with no bans, so a game that has any can't be shared yet.
        free = self.kind.assists and self.kind.plays_on
        share = free and button(".tool", "share", icon("share"), tr("Share"))
        stop = tr("The game stops here, unfinished.") if head.events else tr("The game has not begun.")
        arena = race_screen(
            self.playback,
            race_title(head.view) if on_track else where,
            [button(".tool", "jump", icon("flag"), tr("Jump")), lab_button(), share],
            self._controls(where),
            instead=not on_track and cards_on_the_table(head.view),
            said=stop if head.told == len(head.events) and not recording.game.over else "",
            side=self._side(),
        )
        about = [self.note.kind.label if self.note else "", tr("{year} printing", year=recording.setup.edition)]
        return h(
            ".stage.replay",
            h(".trail", way_back(self.page), h("p.small", names.series(about))),
            score_row(self.playback),
            h(".body-slot", arena),
            data_showing="track" if on_track else "cards",
        )

    def _controls(self, where: str) -> list[Child]:
        stops, speed = self.recording.stops, names.SPEEDS[self.page.store.settings.replay_speed]
        place = {"max": len(stops) - 1, "value": bisect_left(stops, self.head.told), "aria_valuetext": where}
        buttons = (
            step_button("turn", "skip", tr("Back a turn"), -1),
            *self.transport.buttons(),
            step_button("turn", "skip", tr("On a turn"), 1),
            button(".tool", "speed", icon("speed"), speed, id="speed", aria_label=tr("Speed: {speed}", speed=speed)),
        )
        slider = h("input.slider", type="range", aria_label=tr("Place in the game"), data_input="slide", **place)
        return [slider, h(".transport", *buttons)]

    def _side(self) -> Element:
        onward = h("p.small", tr("Finish this game first, and you can share it or play on from any turn."))
        if self.kind.plays_on:
            onward = button(".second", "play-on", tr("Play on from here"), disabled=not self._mark)
        if not self.kind.assists:
            return h(
                "section.chances", h("p", tr("This game is played without odds. They show once it is over.")), onward
            )
        work = self.work.view(tr("Looking back…") if self.chart.counted else tr("Working out the chances…"))
        counted, drawn = self.chart.counted, self.chart.view(self.head.told)
        return h(
            "section.chances", *drawn, work, self.review.view(), self.chart.findings(), onward, data_counted=counted
        )


def _jumps(recording: Recording) -> list[Child]:
    def jump(text: str, start: int, end: int = 0, label: str | None = None) -> Element:
        return button("", "span", text, value=f"{start} {end or start}", aria_label=label)

    rows = []
    for race, (start, turn) in enumerate(zip(recording.races, recording.chains, strict=True), 1):
        track = names.track(recording.setup.tracks[race - 1])
        chain = turn and jump(
            tr("Longest chain ×{length}", length=turn.chain),
            turn.beats[0].start,
            turn.beats[-1].end,
            tr("Longest chain ×{length}, in race {race}", length=turn.chain, race=race),
        )
        rows.append(h(".jumps", jump(tr("Race {race}: {track}", race=race, track=track), start), chain))
    return [
        not recording.setup.fixture and jump(tr("The draft"), 0),
        *rows,
        jump(recording.last_stop, len(recording.events)),
    ]
