"""The page with no seat, for a television: its lobby, and its strip over the game."""

from engine.game import View
from engine.game.setup import MAX_PLAYERS
from engine.room import RoomView, ShownGame
from ui.app.html import Child, Element, button, h, icon, image
from ui.app.page.page import Page
from ui.app.page.screen import Screen
from ui.app.parts.players.seats import emblem
from ui.app.screens.room import status
from ui.app.screens.room.backing import backers_table
from ui.app.screens.room.panels import Panels
from ui.app.screens.room.table import RoomTable
from ui.app.words import names, prompts
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr, tr_n
from ui.app.words.invented.card import card_of

MOST_BACKERS = 6
BACKING_SECONDS = 9.0
COUNT_UP_SECONDS = 1.6  # for each race
CEREMONY_SECONDS = 15.0  # the least for which the final scores stay up


def take_over_the_screen(page: Page) -> None:
    """After a refresh the browser allows neither until a click, and a button asks for one."""
    page.browser.speaker.wake(despite_silent_switch=True)
    page.spawn(page.browser.device.fill_screen(), lasting=True)


class BigTools:
    """A few buttons for whoever set it up."""

    def __init__(self, panels: Panels) -> None:
        self.panels, self.page = panels, panels.session.page

    def on_fill_screen(self) -> None:
        take_over_the_screen(self.page)

    def on_big_menu(self) -> None:
        buttons = h(
            ".row",
            button("", "mute", tr("Sound on or off")),
            button("", "menu", tr("Settings")),
            button("", "be-screen", tr("Play on this device"), value=""),
            button("", "go", tr("Make a new room"), value="big-screen=new"),
            button("", "go", tr("Leave"), value=""),
        )
        self.page.open(tr("Big screen"), lambda: [*self.panels.invitation(), buttons])

    def view(self) -> Element:
        fill = self.page.browser.device.could_fill_screen and button(
            ".primary", "fill-screen", tr("Full screen and sound")
        )
        menu = button(".tool", "big-menu", icon("menu"), aria_label=tr("Menu"), data_invite=self.panels.link)
        return h(".big-tools", status.slow(self.panels.session.view), fill, menu)

    def remarks(self) -> Element:
        return h(".big-remarks", *self.panels.session.news, aria_hidden="true")


class BigLobby(Screen):
    name = "lobby"

    def __init__(self, panels: Panels) -> None:
        self.panels, self.buttons = panels, BigTools(panels)
        self.parts = (*panels.parts, self.buttons)

    def marks(self) -> dict[str, object]:
        return {"screen": self.name, "mode": "big-screen"}

    def view(self) -> Element:
        view, invite = self.panels.session.view, self.panels.invite
        watching = tr_n("{n} watching", "{n} watching", len(view.watchers)) if view.watchers else ""
        if status.seat_of(view, view.organiser) is None:
            starter = tr("The first to join starts the game.")
        else:
            starter = tr("{name} starts the game from their phone.", name=status.name_of(view, view.organiser))
        side = h(
            ".big-side",
            h(".big-head", h("h1", "Magical Athlete"), self.buttons.view()),
            h("", self.panels.trouble.view(), role="alert"),
            h("ul.big-seats", *(_seat(view, seat) for seat in range(MAX_PLAYERS))),
            h(".big-about", *(h("p", line) for line in (*status.options(view), watching))),
            h("p.big-status", starter, role="status"),
        )
        scan = h(".big-invite", invite.qr_code(), h("h2", tr("Scan to join")), invite.only_here())
        return h(".big-lobby", scan, side, self.buttons.remarks())


def _seat(view: RoomView, seat: int) -> Element:
    if seat >= len(view.chairs):
        return h("li", aria_hidden="true")
    person = view.chairs[seat]
    cards = (card_of(one.invention) for one in view.brought if one.member == person.member and not one.declined)
    return h(
        f"li.seat-{seat}",
        h("span.owner", emblem(seat), h("bdi", status.sitter(view.chairs, seat))),
        h("span.small", names.BOT_LEVELS[person.bot] if person.bot else "" if person.connected else tr("offline")),
        *(h("span.small.brought", image(card.figure), h("bdi", card.name)) for card in cards),
        data_connected=bool(person.member) and str(person.connected).lower(),
    )


class BigTable(RoomTable):
    """It tells the room how far it has shown, which no phone will pass."""

    named, tips = True, False

    def __init__(self, panels: Panels, source: ShownGame, shown: int | None) -> None:
        super().__init__(panels, source, shown)
        self.buttons, self.cards = BigTools(panels), Cards.of(source.setup)
        self.parts = (*panels.parts, self.buttons)
        self._moved_at, self._reported, self._backed = self.session.now, -1, len(source.backings)

    @property
    def still_for(self) -> float:
        return self.session.now - self._moved_at

    @property
    def stays(self) -> bool:
        return super().stays and not (
            self.session.view.in_lobby and self.watched and self.still_for >= CEREMONY_SECONDS
        )

    def reached(self, shown: int) -> None:
        """The final scores count up, and no phone may tell the winner sooner."""
        if shown != self.shown:
            self.shown, self._moved_at = shown, self.session.now
        counting_up = self.game.over and self.watched and self.still_for < COUNT_UP_SECONDS * self.game.setup.races
        if self._reported != (report := shown - counting_up):
            self._reported = report
            self.session.do(self.session.room.showing, self.source.number, report)

    def follow(self) -> None:
        super().follow()
        self.reached(self.shown)
        for backing in self.source.backings[self._backed :]:
            card = self.cards[backing.racer]
            said = tr("{name} backs {racer}", name=status.watcher(backing.name), racer=card.name)
            self.session.tell(image(card.figure, ".emote"), said)
        self._backed = len(self.source.backings)

    def _may_show(self) -> int:
        """It stays on the line-up for a while, if anyone has yet to back a racer."""
        watchers, events = self.session.view.watchers, self.game.events
        for at in range(max(self.shown, 1), len(events)) if watchers else ():
            if events[at - 1].kind == "enter" != events[at].kind:
                race = sum(event.kind == "race" for event in events[:at])
                undecided = len(watchers) > sum(backing.race == race for backing in self.source.backings)
                if undecided and (at > self.shown or self.still_for < BACKING_SECONDS):
                    return at
        return super()._may_show()

    def marks(self) -> dict[str, object]:
        return {"mode": "big-screen"}

    def panel(self, shown: View) -> Element:
        seat, text = self._line(shown)
        line = h("p.big-line", seat is not None and emblem(seat), text)
        trouble: Child = (not self.game.over or self.panels.trouble.kind == "deserted") and self.panels.trouble.view()
        strip = h(".room-strip", self.clock(), line, self.buttons.view())
        scan = h(".big-invite", self.panels.invite.qr_code(), h("p", tr("Scan to join")))
        return h(
            ".room-panel",
            h("section.room-bar", strip, h("", trouble, role="alert"), aria_label=tr("Room")),
            h(".big-aside", h("", backers_table(self.source.backings, shown, MOST_BACKERS)), scan),
            self.buttons.remarks(),
        )

    def _line(self, shown: View) -> tuple[int | None, str]:
        """Whose turn it is, and what they are being asked."""
        view, asked = self.session.view, {} if shown.phase == "results" else self.people_asked
        if shown.phase == "over":
            return None, tr("Press Rematch on a phone to play again.")
        if view.state != "running" and self.watched:
            return None, tr("Reconnecting…")
        if view.away and asked:
            return None, status.away(view)
        if question := next((self.game.questions.get(seat) for seat in asked), None):
            seat, name = question.player, asked[question.player]
            if question.kind == "line-up":
                return None, tr("Choosing in secret: {players}", players=names.listed(asked.values()))
            if question.kind == "draft":
                return seat, tr("{name}, pick a racer on your phone.", name=name)
            if question.kind == "roll":
                return seat, tr("{name}, roll!", name=name)
            return seat, tr("{name}: {question}", name=name, question=prompts.ask(self.cards, question))
        if shown.phase == "race" and shown.race.active:
            seat = shown.race.pieces[shown.race.active].player
            return seat, tr("{name}’s turn", name=names.player(shown.setup, seat))
        return None, tr("No seat? Back a racer on your phone.") if shown.phase == "race" and view.watchers else ""
