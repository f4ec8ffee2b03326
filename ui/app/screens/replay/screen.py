"""The replay screen, for one of my games or for a link."""

import secrets

from engine import dumps
from engine.formats import links
from engine.game import Game, Invalid
from ui.app.parts.arena import FEED_LINES
from ui.app.parts.lab_door import lab_button, open_last_turn
from ui.app.parts.playback import Playback
from ui.app.parts.reel import Reel, step_button
from ui.app.parts.share import share, show_broken_link
from ui.app.parts.starting import Start, load_saved, play
from ui.app.parts.widgets import owner, way_back
from ui.app.saves.library import StorageFailed
from ui.app.screens.replay.cards import cards_on_the_table
from ui.app.screens.replay.chances import Chances
from ui.app.screens.replay.chart import Chart
from ui.app.shell import address, device, dialogs, focus, screen, tasks
from ui.app.shell.actions import Actions, current_event
from ui.app.shell.dom import Node, button, fill, h, icon
from ui.app.shell.files import download
from ui.app.story.pace import SPEEDS
from ui.app.story.recording import Recording
from ui.app.words import page
from ui.app.words import replay as say
from ui.app.words.catalogue import tr

# The latest game's chances, so that a look in the lab doesn't cost counting them again.
_counted: dict[str, Chances] = {}


def watch_saved(game_id: str) -> None:
    if game := load_saved(game_id):
        ReplayScreen(game, shared=False)


def watch_link(data: str) -> None:
    try:
        game = links.open_game(data)
    except Invalid as error:
        show_broken_link(error)
        return
    ReplayScreen(game, shared=True)


class ReplayScreen:
    def __init__(self, game: Game, shared: bool) -> None:
        self.shared = shared
        self.recording = recording = Recording(game)
        self.text = dumps(recording.game)
        self.playback = playback = Playback(game.setup, linked=True)
        self.reel = reel = Reel(playback, self.draw, least_speed=SPEEDS["fast"])
        reel.load(recording.events)
        self.chart = Chart(recording, self._chances())
        self.slider = h(
            "input.slider",
            type="range",
            max=len(reel.stops) - 1,
            aria_label=tr("Place in the game"),
            data_input="slide",
        )
        self.speed = button(".tool", "speed", id="speed")
        self.play_on = button(".second", "play-on", tr("Play on from here"))
        self.cards = h(".table-cards", tabindex=0, role="group", aria_label=tr("The draft"))
        self.cards_drawn: object = None
        self.node = h(".stage.replay", way_back(), playback.scores.node, h(".body-slot", self._arena()))
        actions: Actions = {
            **playback.actions,
            **reel.actions,
            "turn": lambda way: self._step_turn(int(way)),
            "slide": lambda stop: reel.seek(reel.stops[int(stop)]),
            "plot": lambda _: reel.seek(self.chart.told_at(current_event().clientX)),
            "span": lambda span: self._go_to(*map(int, span.split())),
            "speed": lambda _: self._next_speed(),
            "jump": lambda _: self._offer_jumps(),
            "share": lambda _: self._share(),
            "keep": lambda _: self._keep(),
            "play-on": lambda _: self._offer_seats(),
            "lab": lambda _: open_last_turn(recording.game, reel.place, recording.marks),
        }
        screen.show("replay", self.node, actions)
        screen.on_hide(playback.close)
        screen.keep_awake()
        screen.listen("settings", self._draw_speed)
        self._draw_speed()
        place = address.kept_place()
        reel.seek(next(iter(recording.races), 0) if place is None else place)
        focus.move(reel.toggle)
        tasks.spawn(reel.run())
        tasks.spawn(self.chart.count())

    def _chances(self) -> Chances:
        if self.text not in _counted:
            recording, base = self.recording, self.recording.game.marks[0].events
            _counted.clear()
            _counted[self.text] = Chances(recording.marks, base if recording.has_gap else 0)
        return _counted[self.text]

    def _arena(self) -> Node:
        arena = self.playback.arena
        back, on = step_button("turn", "skip", tr("Back a turn"), -1), step_button("turn", "skip", tr("On a turn"), 1)
        fill(arena.controls, self.slider, h(".transport", back, *self.reel.buttons, on, self.speed))
        fill(
            arena.tools,
            button(".tool", "jump", icon("flag"), tr("Jump")),
            lab_button(),
            button(".tool", "share", icon("share"), tr("Share")),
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
            playback.arena.feed.append(
                h("p", tr("The game stops here, unfinished.") if reel.events else tr("The game has not begun."))
            )
        self.slider.value = reel.stops.index(playback.told)
        self.chart.point_at(playback.told)
        screen.mark(told=playback.told)
        address.keep_place(playback.told)
        if reel.resting:
            self.slider.setAttribute("aria-valuetext", say.whereabouts(reel.events, playback.told))
            self.play_on.disabled = view.phase == "over"

    def _draw_cards(self) -> None:
        arena, view = self.playback.arena, self.playback.view
        races = len(view.races)
        arena.title.textContent = page.race_of(races, view.setup.races, view.race.track) if races else tr("The draft")
        arena.combo.hidden = True
        arena.die.show(0)
        fill(arena.feed, *(h("p", beat.text) for beat in self.playback.beats[-FEED_LINES:]))
        if (showing := (races, view.picks, list(view.batch))) != self.cards_drawn:
            self.cards_drawn = showing
            fill(self.cards, *cards_on_the_table(view))

    def _draw_speed(self) -> None:
        speed = device.settings.speed if SPEEDS[device.settings.speed] else "fast"
        fill(self.speed, icon("speed"), page.SPEEDS[speed])
        self.speed.setAttribute("aria-label", page.speed_is(speed))

    def _next_speed(self) -> None:
        device.settings.change(speed={"slow": "normal", "normal": "fast"}.get(device.settings.speed, "slow"))
        self._draw_speed()

    def _step_turn(self, way: int) -> None:
        self.reel.seek(self.recording.turn_from(self.reel.place, way))

    def _go_to(self, start: int, end: int) -> None:
        dialogs.close()
        self.reel.seek(start)
        if end > start:
            self.reel.play(end)
        screen.scroll_to_top()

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
        end = jump(tr("The end") if recording.game.over else tr("As far as it got"), len(recording.events))
        dialogs.show(tr("Jump to"), jump(tr("The draft"), 0), *rows, end)

    def _offer_seats(self) -> None:
        self.reel.pause()
        recording = self.recording
        mark = recording.mark_at(self.reel.place)
        if mark is None:
            dialogs.show(
                tr("Play on from here"),
                h("p", tr("This turn was played under older rules, so a game can’t start from it.")),
            )
            return
        seats = (
            button("", "seat", owner(recording.setup, seat), value=seat) for seat in range(recording.setup.players)
        )
        dialogs.show(
            tr("Play on from here"),
            h("p", tr("Who will you be? Bots take the other seats, in a new game on this device.")),
            h(".row", *seats),
            actions={"seat": lambda seat: play(Start(recording.play_on(mark, int(seat)), mark.events))},
        )

    def _share(self) -> None:
        self.reel.pause()
        game = self.recording.game
        share(
            tr("Share this replay"),
            lambda: links.game_link(game),
            lambda: download(f"magical-athlete-{secrets.token_hex(6)}.json", self.text),
            h("p.small", tr("The link holds the whole game and the players’ names. Nothing is sent to a server.")),
            self.shared and button("", "keep", tr("Add to my games")),
        )

    def _keep(self) -> None:
        dialogs.close()
        try:
            device.library.add(self.recording.game)
        except StorageFailed:
            dialogs.notice(tr("This browser’s storage is full or blocked. Save the game as a file instead."))
        else:
            dialogs.notice(tr("It is now among your games."))
