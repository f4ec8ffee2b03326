"""The replay screen, for one of my games or for a link."""

from collections.abc import Sequence

from engine import dumps
from engine.formats import links
from engine.game import Game, Invalid, Mark
from ui.app.parts import starting
from ui.app.parts.arena import FEED_LINES
from ui.app.parts.coach import Coach
from ui.app.parts.lab_door import lab_button, open_last_turn
from ui.app.parts.playback import Playback
from ui.app.parts.share import share_replay, show_broken_link
from ui.app.parts.transport import Transport, step_button
from ui.app.parts.widgets import owner, switch, way_back
from ui.app.saves.stores import StorageFailed
from ui.app.screens.replay.cards import cards_on_the_table
from ui.app.screens.replay.chances import Chances
from ui.app.screens.replay.chart import Chart
from ui.app.shell import address, device, dialogs, screen, tasks
from ui.app.shell.actions import Actions, current_event
from ui.app.shell.dom import Node, button, by_id, fill, h, icon
from ui.app.story.recording import Recording
from ui.app.story.stats import mark_at
from ui.app.words import names
from ui.app.words.catalogue import tr

NEXT_SPEED = {"slow": "normal", "normal": "fast", "fast": "slow"}
# For the latest game, so that a look in the lab doesn't cost working them out again.
_latest: dict[str, Chances] = {}


async def watch_saved(where: str) -> None:
    """`where` is a game's id, and after "&at=" the number of events at which to open."""
    game_id, _, at = where.partition("&at=")
    if start := await starting.fetch(game_id):
        game = start.game if start.shown is None else start.game.until(start.shown)
        people = [seat for seat, sitter in enumerate(game.setup.seats) if not sitter.bot]
        mine = () if start.friend else people if start.mine is None else start.mine
        ReplayScreen(game, mine, moment=int(at[:9]) if at.isdecimal() else None)


def watch_link(data: str) -> None:
    try:
        game, moment = links.open_replay(data)
    except Invalid as error:
        show_broken_link(error)
    else:
        ReplayScreen(game, (), shared=True, moment=moment)


def _worked_out(game: Game) -> Chances:
    if (text := dumps(game)) not in _latest:
        _latest.clear()
    return _latest.setdefault(text, Chances(game.marks))


class ReplayScreen:
    def __init__(self, game: Game, mine: Sequence[int], shared: bool = False, moment: int | None = None) -> None:
        self.shared = shared
        self.recording = recording = Recording(game, names.seen_by(game.setup, mine))
        self.playback = playback = Playback(recording.setup, linked=True)
        self.head = head = playback.head
        self.transport = Transport(playback, self.draw, lambda: device.settings.replay_speed)
        self.chart, self.coach = Chart(recording, _worked_out(recording.game)), Coach(recording, mine)
        last = len(recording.stops) - 1
        self.slider = h("input.slider", type="range", max=last, aria_label=tr("Place in the game"), data_input="slide")
        self.speed = button(".tool", "speed", id="speed")
        self.play_on = button(".second", "play-on", tr("Play on from here"))
        self.cards = h(".table-cards", tabindex=0, role="group", aria_label=tr("The draft"))
        self.cards_drawn: object = None
        self.node = h(".stage.replay", way_back(), playback.scores.node, h(".body-slot", self._arena()))
        actions: Actions = {
            **self.transport.actions,
            "turn": lambda way: head.seek(recording.turn_from(head.told, int(way))),
            "slide": lambda stop: head.seek(recording.stops[int(stop)]),
            "plot": lambda _: head.seek(self.chart.told_at(current_event().clientX)),
            "span": lambda span: self._go_to(*map(int, span.split())),
            "speed": lambda _: self._next_speed(),
            "jump": lambda _: self._offer_jumps(),
            "share": lambda _: self._share(),
            "keep": lambda _: self._keep(),
            "play-on": lambda _: self._offer_seats(),
            "lab": lambda _: open_last_turn(recording.game, head.told),
        }
        screen.show("replay", self.node, actions)
        screen.keep_awake()
        self._draw_speed()
        place = address.kept_place()
        head.load(recording.events)
        if place is None and moment is not None:
            self._go_to(moment, recording.turn_from(moment, 1))
        else:
            head.seek(next(iter(recording.races), 0) if place is None else place)
        tasks.spawn(self.transport.run())
        tasks.spawn(self.chart.count())
        tasks.spawn(self.coach.look_back())

    def _arena(self) -> Node:
        arena = self.playback.arena
        back, on = step_button("turn", "skip", tr("Back a turn"), -1), step_button("turn", "skip", tr("On a turn"), 1)
        fill(arena.controls, self.slider, h(".transport", back, *self.transport.buttons, on, self.speed))
        fill(
            arena.tools,
            button(".tool", "jump", icon("flag"), tr("Jump")),
            lab_button(),
            button(".tool", "share", icon("share"), tr("Share")),
        )
        arena.board.node.after(self.cards)
        self.chart.status.before(self.coach.node)
        self.chart.node.append(self.play_on)
        arena.node.querySelector(".side").prepend(self.chart.node)
        return arena.node

    def draw(self) -> None:
        head, arena, view = self.head, self.playback.arena, self.head.view
        on_track = view.phase not in ("draft", "line-up")
        self.node.setAttribute("data-showing", "track" if on_track else "cards")
        self.playback.draw()
        if view.phase == "over":
            arena.draw(view, head.beats, 0, {})
        elif not on_track:
            self._draw_cards()
        if head.told == len(head.events) and not self.recording.game.over:
            stop = tr("The game stops here, unfinished.") if head.events else tr("The game has not begun.")
            arena.feed.append(h("p", stop))
        self.slider.value = self.recording.stops.index(head.told)
        self.chart.point_at(head.told)
        if not head.behind:
            self.slider.setAttribute("aria-valuetext", self.recording.whereabouts(head.told))
            self.play_on.disabled = view.phase == "over" or mark_at(self.recording.game, head.told) is None

    def _draw_cards(self) -> None:
        arena, view = self.playback.arena, self.head.view
        arena.title.textContent = self.recording.whereabouts(self.head.told)
        arena.combo.hidden = True
        arena.die.show(0)
        fill(arena.feed, *(h("p", beat.text) for beat in self.head.beats[-FEED_LINES:]))
        if (showing := (len(view.races), view.picks, list(view.batch))) != self.cards_drawn:
            self.cards_drawn = showing
            fill(self.cards, *cards_on_the_table(view))

    def _draw_speed(self) -> None:
        speed = names.SPEEDS[device.settings.replay_speed]
        fill(self.speed, icon("speed"), speed)
        self.speed.setAttribute("aria-label", tr("Speed: {speed}", speed=speed))

    def _next_speed(self) -> None:
        device.settings.change(replay_speed=NEXT_SPEED[device.settings.replay_speed])
        self._draw_speed()

    def _go_to(self, start: int, end: int) -> None:
        dialogs.close()
        self.head.seek(start)
        if end > start:
            self.head.play(end)
        screen.scroll_to_top()

    def _offer_jumps(self) -> None:
        recording = self.recording

        def jump(text: str, start: int, end: int = 0, label: str | None = None) -> Node:
            return button("", "span", text, value=f"{start} {end}", aria_label=label)

        rows = []
        for race, (start, turn) in enumerate(zip(recording.races, recording.chains, strict=True), 1):
            track = names.track(recording.setup.tracks[race - 1])
            rows.append(h(".jumps", jump(tr("Race {race}: {track}", race=race, track=track), start)))
            if turn:
                text = tr("Longest chain ×{length}", length=turn.chain)
                label = tr("Longest chain ×{length}, in race {race}", length=turn.chain, race=race)
                rows[-1].append(jump(text, turn.beats[0].start, turn.beats[-1].end, label))
        end = jump(tr("The end") if recording.game.over else tr("As far as it got"), len(recording.events))
        dialogs.show(tr("Jump to"), jump(tr("The draft"), 0), *rows, end)

    def _offer_seats(self) -> None:
        self.head.pause()
        recording, setup = self.recording, self.recording.setup
        mark = mark_at(recording.game, self.head.told)
        if mark and mark.position.phase != "over":
            dialogs.show(
                tr("Play on from here"),
                h("p", tr("Who will you be? Bots take the other seats, in a new game on this device.")),
                h(".row", *(button("", "seat", owner(setup, seat), value=seat) for seat in range(setup.players))),
                *(h("p.small", note) for note in recording.stand_ins()),
                actions={"seat": lambda seat: self._play_on(mark, int(seat))},
            )

    def _play_on(self, mark: Mark, seat: int) -> None:
        starting.play(starting.Start(self.recording.play_on(mark, seat), mark.events, table={"branch": True}))

    def _share(self, here: bool = False) -> None:
        self.head.pause()
        share_replay(
            tr("Share this replay"),
            self.recording.game,
            self.head.told if here else None,
            self.shared and button("", "keep", tr("Add to my games")),
            first=switch("share-here", tr("Open at this moment"), here),
            actions={"share-here": self._share_again},
        )

    def _share_again(self, here: str) -> None:
        self._share(bool(here))
        by_id("share-here").focus()

    async def _keep(self) -> None:
        dialogs.close()
        try:
            await device.library.add(self.recording.game, friend=True)
        except StorageFailed:
            dialogs.notice(tr("This browser’s storage is full or blocked. Save the game as a file instead."))
        else:
            dialogs.notice(tr("It is now among your games."))
