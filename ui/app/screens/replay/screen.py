"""The replay screen, for one of my games or for a link."""

import secrets

from js import document

from engine import dumps
from engine.formats import links
from engine.game import Game, Invalid
from ui.app.parts.arena import FEED_LINES
from ui.app.parts.lab_door import lab_button, open_last_turn
from ui.app.parts.playback import Playback
from ui.app.parts.reel import Reel, step_button
from ui.app.parts.share import share, show_broken_link
from ui.app.parts.widgets import owner
from ui.app.saves.library import StorageFailed
from ui.app.screens.play.games import load_saved, play
from ui.app.screens.replay.cards import cards_on_the_table
from ui.app.screens.replay.chances import Chances
from ui.app.screens.replay.chart import Chart
from ui.app.shell.app import Actions, App
from ui.app.shell.detours import keep_place, kept_place, way_back
from ui.app.shell.dom import Node, button, download, fill, h, icon
from ui.app.story.pace import SPEEDS
from ui.app.story.recording import Recording
from ui.app.words import page, sharing
from ui.app.words import replay as say

# The latest game's chances, so that a look in the lab doesn't cost counting them again.
_counted: dict[str, Chances] = {}


def watch_saved(app: App, game_id: str) -> None:
    if game := load_saved(app, game_id):
        ReplayScreen(app, game, shared=False)


def watch_link(app: App, data: str) -> None:
    try:
        game = links.open_game(data)
    except Invalid as error:
        show_broken_link(app, error)
        return
    ReplayScreen(app, game, shared=True)


class ReplayScreen:
    def __init__(self, app: App, game: Game, shared: bool) -> None:
        self.app, self.shared = app, shared
        self.recording = recording = Recording(game)
        self.text = dumps(recording.game)
        self.playback = playback = Playback(app, game.setup, linked=True)
        self.reel = reel = Reel(app, playback, self.draw, least_speed=SPEEDS["fast"])
        reel.load(recording.events)
        self.chart = Chart(app, recording, self._chances())
        self.slider = h(
            "input.slider", type="range", max=len(reel.stops) - 1, aria_label=say.SLIDER, data_input="slide"
        )
        self.speed = button(".tool", "speed", id="speed")
        self.play_on = button(".second", "play-on", say.PLAY_ON)
        self.cards = h(".table-cards", tabindex=0, role="group", aria_label=page.DRAFT)
        self.cards_drawn: object = None
        self.node = h(".stage.replay", way_back(), playback.scores.node, h(".body-slot", self._arena()))
        actions: Actions = {
            **playback.actions,
            **reel.actions,
            "turn": lambda way: self._step_turn(int(way)),
            "slide": lambda stop: reel.seek(reel.stops[int(stop)]),
            "plot": lambda _: reel.seek(self.chart.told_at(app.event.clientX)),
            "span": lambda span: self._go_to(*map(int, span.split())),
            "speed": lambda _: self._next_speed(),
            "jump": lambda _: self._offer_jumps(),
            "share": lambda _: self._share(),
            "keep": lambda _: self._keep(),
            "play-on": lambda _: self._offer_seats(),
            "lab": lambda _: open_last_turn(app, recording.game, reel.place, recording.marks),
        }
        app.show("replay", self.node, actions)
        app.on_hide(playback.close)
        app.settings_changed = self._draw_speed
        self._draw_speed()
        place = kept_place()
        reel.seek(next(iter(recording.races), 0) if place is None else place)
        app.focus(reel.toggle)
        app.spawn(reel.run())
        app.spawn(self.chart.count())

    def _chances(self) -> Chances:
        if self.text not in _counted:
            recording, base = self.recording, self.recording.game.marks[0].events
            _counted.clear()
            _counted[self.text] = Chances(recording.marks, base if recording.has_gap else 0)
        return _counted[self.text]

    def _arena(self) -> Node:
        arena = self.playback.arena
        back, on = step_button("turn", "skip", say.TURN_BACK, -1), step_button("turn", "skip", say.TURN_ON, 1)
        fill(arena.controls, self.slider, h(".transport", back, *self.reel.buttons, on, self.speed))
        fill(
            arena.tools,
            button(".tool", "jump", icon("flag"), say.JUMP),
            lab_button(),
            button(".tool", "share", icon("share"), sharing.SHARE),
        )
        arena.board.node.after(self.cards)
        self.chart.node.append(self.play_on)
        arena.node.querySelector(".side").prepend(self.chart.node)
        return arena.node

    def draw(self) -> None:
        playback, reel, view = self.playback, self.reel, self.playback.view
        on_track = view.phase not in ("draft", "line-up")
        self.node.setAttribute("data-showing", "track" if on_track else "cards")
        playback.draw()
        if view.phase == "over":
            playback.arena.draw(view, playback.beats, 0, {})
        elif not on_track:
            self._draw_cards()
        if playback.told == len(reel.events) and not self.recording.game.over:
            playback.arena.feed.append(h("p", say.UNFINISHED if reel.events else say.NOT_BEGUN))
        self.slider.value = reel.stops.index(playback.told)
        self.chart.point_at(playback.told)
        document.body.dataset.told = str(playback.told)
        keep_place(playback.told)
        if reel.resting:
            self.slider.setAttribute("aria-valuetext", say.whereabouts(reel.events, playback.told))
            self.play_on.disabled = view.phase == "over"

    def _draw_cards(self) -> None:
        arena, view = self.playback.arena, self.playback.view
        races = len(view.races)
        arena.title.textContent = page.race_of(races, view.setup.races, view.race.track) if races else page.DRAFT
        arena.combo.hidden = True
        arena.die.show(0)
        fill(arena.feed, *(h("p", beat.text) for beat in self.playback.beats[-FEED_LINES:]))
        if (showing := (races, view.picks, list(view.batch))) != self.cards_drawn:
            self.cards_drawn = showing
            fill(self.cards, *cards_on_the_table(view))

    def _draw_speed(self) -> None:
        speed = self.app.settings.speed if SPEEDS[self.app.settings.speed] else "fast"
        fill(self.speed, icon("speed"), page.SPEEDS[speed])
        self.speed.setAttribute("aria-label", page.speed_is(speed))

    def _next_speed(self) -> None:
        self.app.settings.change(speed={"slow": "normal", "normal": "fast"}.get(self.app.settings.speed, "slow"))
        self._draw_speed()

    def _step_turn(self, way: int) -> None:
        self.reel.seek(self.recording.turn_from(self.reel.place, way))

    def _go_to(self, start: int, end: int) -> None:
        self.app.close_dialog()
        self.reel.seek(start)
        if end > start:
            self.reel.play(end)
        document.documentElement.scrollTop = 0

    def _offer_jumps(self) -> None:
        recording = self.recording

        def jump(text: str, start: int, end: int = 0, label: str | None = None) -> Node:
            return button("", "span", text, value=f"{start} {end}", aria_label=label)

        rows = []
        for number, start in enumerate(recording.races, 1):
            row = h(".jumps", jump(say.race_on(number, recording.setup.tracks[number - 1]), start))
            if turn := recording.longest_chain(number):
                span = (turn.beats[0].start, turn.beats[-1].end)
                row.append(jump(say.longest_chain(turn.chain), *span, say.longest_chain_of(number, turn.chain)))
            rows.append(row)
        end = jump(say.THE_END if recording.game.over else say.SO_FAR, len(recording.events))
        self.app.dialog(say.JUMP_TO, jump(page.DRAFT, 0), *rows, end)

    def _offer_seats(self) -> None:
        self.reel.pause()
        app, recording = self.app, self.recording
        mark = recording.mark_at(self.reel.place)
        if mark is None:
            app.dialog(say.PLAY_ON, h("p", say.CANNOT_PLAY_ON))
            return
        seats = (
            button("", "seat", owner(recording.setup, seat), value=seat) for seat in range(recording.setup.players)
        )
        app.dialog(
            say.PLAY_ON,
            h("p", say.WHO_ARE_YOU),
            h(".row", *seats),
            actions={
                "seat": lambda seat: play(app, recording.play_on(mark, int(seat)), app.library.new_id(), mark.events)
            },
        )

    def _share(self) -> None:
        self.reel.pause()
        game = self.recording.game
        share(
            self.app,
            say.SHARE_TITLE,
            lambda: links.game_link(game),
            lambda: download(f"magical-athlete-{secrets.token_hex(6)}.json", self.text),
            h("p.small", say.SHARE_NOTE),
            self.shared and button("", "keep", say.KEEP),
        )

    def _keep(self) -> None:
        self.app.close_dialog()
        try:
            self.app.library.add(self.recording.game)
        except StorageFailed:
            self.app.notice(say.NOT_KEPT)
        else:
            self.app.notice(say.KEPT)
