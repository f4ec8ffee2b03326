"""The page with no seat, for a television: its lobby, and its strip over the game."""

from engine.game import View
from engine.game.setup import MAX_PLAYERS
from engine.room import RoomView
from ui.app.parts.seats import emblem
from ui.app.screens.room import status
from ui.app.screens.room.backing import backers_table
from ui.app.screens.room.bar import Countdown
from ui.app.screens.room.panels import Panels, Slot
from ui.app.screens.room.table import RoomTable
from ui.app.shell import abilities, audio, dialogs, screen, tasks
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, art, button, h, icon
from ui.app.words import names
from ui.app.words.catalogue import tr, tr_n

REMARK_SECONDS, MOST_REMARKS, MOST_BACKERS = 5, 4, 6


class Frame:
    """What it always has: remarks that float up, and a few buttons for whoever set it up."""

    def __init__(self, panels: Panels) -> None:
        self.panels, self.remarks = panels, h(".big-remarks", aria_hidden="true")
        self.fill = button(".primary", "fill-screen", tr("Full screen and sound"))
        menu = button(".tool", "big-menu", icon("menu"), aria_label=tr("Menu"), data_invite=panels.invite.link)
        self.tools = h(".big-tools", self.fill, menu)
        self.actions: Actions = {
            **panels.actions,
            "fill-screen": lambda _: abilities.fill_screen(),
            "big-menu": lambda _: self._open_menu(),
        }
        self._ends: list[float] = []
        panels.chat.draw()
        screen.mark(mode="big-screen")

    def draw(self, trouble: str, now: float) -> None:
        self.panels.draw(trouble)
        self.fill.hidden = not abilities.could_fill_screen()
        for remark in self.panels.chat.draw():
            self.float_up(self.panels.chat.line(remark), now)
        while self._ends and (self._ends[0] <= now or len(self._ends) > MOST_REMARKS):
            self._ends.pop(0)
            self.remarks.firstElementChild.remove()

    def float_up(self, remark: Node, now: float) -> None:
        self.remarks.append(remark)
        self._ends.append(now + REMARK_SECONDS)

    def _open_menu(self) -> None:
        buttons = h(
            ".row",
            button("", "mute", tr("Sound on or off")),
            button("", "menu", tr("Settings")),
            button("", "be-screen", tr("Play on this device")),
            button("", "go", tr("Make a new room"), value="big-screen=new"),
            button("", "go", tr("Leave"), value=""),
        )
        dialogs.show(tr("Big screen"), self.panels.invite.node, buttons)


def take_over_the_screen() -> None:
    """After a refresh the browser allows neither until a click, and a button asks for one."""
    audio.wake()
    tasks.spawn(abilities.fill_screen(), lasting=True)


class BigLobby:
    def __init__(self, panels: Panels) -> None:
        self.session, self.frame, invite = panels.session, Frame(panels), panels.invite
        self.seats, self.about = Slot(h("ul.big-seats")), Slot(h(".big-about"))
        self.status = Slot(h("p.big-status", role="status"))
        door = h(".big-door", invite.qr_code(), h("h2", tr("Scan to join")), invite.only_here())
        head = h(".big-head", h("h1", "Magical Athlete"), self.frame.tools)
        side = h(".big-side", head, panels.trouble.node, self.seats.node, self.about.node, self.status.node)
        screen.show("lobby", h(".big-lobby", door, side, self.frame.remarks), self.frame.actions)

    def draw(self, trouble: str, now: float) -> None:
        view = self.session.view
        self.frame.draw(trouble, now)
        self.seats.draw(view.chairs, lambda: [_seat(view, seat) for seat in range(MAX_PLAYERS)])
        watching = tr_n("{n} watching", "{n} watching", len(view.watchers)) if view.watchers else ""
        lines = [*status.options(view)[:-2], watching]
        self.about.draw(lines, lambda: [h("p", line) for line in lines])
        if status.seat_of(view, view.organiser) is not None:
            self.status.say(tr("{name} starts the game from their phone.", name=status.name_of(view, view.organiser)))
        else:
            self.status.say(tr("The first to join starts the game."))


def _seat(view: RoomView, seat: int) -> Node:
    if seat >= len(view.chairs):
        return h("li", aria_hidden="true")
    person = view.chairs[seat]
    return h(
        f"li.seat-{seat}",
        h("span.owner", emblem(seat), h("bdi", status.sitter(view, seat))),
        h("span.small", names.BOT_LEVELS[person.bot] if person.bot else "" if person.connected else tr("offline")),
        data_connected=bool(person.member) and str(person.connected).lower(),
    )


class BigBar:
    def __init__(self, panels: Panels, table: RoomTable) -> None:
        self.session, self.table, self.frame = panels.session, table, Frame(panels)
        self.line, self.clock, self.backers = Slot(h("p.big-line")), Countdown(), Slot(h("div"))
        strip = h(".room-strip", self.clock.node, self.line.node, self.frame.tools)
        aside = h(".big-aside", self.backers.node, h(".big-door", panels.invite.qr_code(), h("p", tr("Scan to join"))))
        bar = h("section.room-bar", strip, panels.trouble.node, aria_label=tr("Room"))
        table.panel, table.on_draw = h(".room-panel", bar, aside, self.frame.remarks), self._show
        table.actions, table.assists = dict(self.frame.actions), False
        self._shown, self._backed = View(table.game.setup), len(table.backings)

    def draw(self, trouble: str, now: float) -> None:
        for backing in self.table.backings[self._backed :]:
            said = tr("{name} backs {racer}", name=status.watcher(backing.name), racer=names.racer(backing.racer))
            self.frame.float_up(h("p.room-remark", art(backing.racer, ".emote"), said), now)
        self._backed = len(self.table.backings)
        self.frame.draw("" if self.table.game.over else trouble, now)
        self._show(self._shown)

    def _show(self, shown: View) -> None:
        self._shown, view = shown, self.session.view
        self.clock.show(status.countdowns(view, self.table), [])
        seat, text = said = status.on_big_screen(view, self.table, shown)
        self.line.draw(said, lambda: [seat is not None and emblem(seat), text])
        backers = status.backers(self.table.backings, shown)[:MOST_BACKERS]
        self.backers.draw(backers, lambda: [backers_table(backers)])
