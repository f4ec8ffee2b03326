"""Who is in the room, and what can be done about them. A step that costs someone something asks first."""

from ui.app.html import Child, Element, button, h, icon
from ui.app.parts.players.seats import emblem
from ui.app.parts.widgets import ask_first, select
from ui.app.screens.room import status
from ui.app.screens.room.invite import Invite
from ui.app.screens.room.session import Session
from ui.app.words import names
from ui.app.words.catalogue import tr, tr_n
from ui.net.invite import SEAT


class People:
    def __init__(self, session: Session) -> None:
        self.session, self.page, self.room = session, session.page, session.room

    def on_just_watch(self) -> None:
        self.session.do(self.room.watch)

    def on_level(self, seat: str, level: str) -> None:
        self.session.do(self.room.set_bot, int(seat), level)

    def on_unseat(self, seat: str) -> None:
        self.session.do(self.room.unseat, int(seat))

    def on_remove(self, member: str) -> None:
        view = self.session.view
        cost = [tr("They can’t come back until you let them in again, from the list of players.")]
        cost += [] if view.in_lobby else [tr("A bot plays their seat meanwhile.")]
        remove = button(".danger", "removed", tr("Remove"), value=member)
        free = view.in_lobby and button("", "free-seat", tr("Just free the seat"), value=member)
        ask_first(self.page, tr("Remove {name}?", name=status.name_of(view, member)), cost, remove, free)

    def on_removed(self, member: str) -> None:
        self.page.close_dialog()
        self.session.do(self.room.remove, member)

    def on_free_seat(self, member: str) -> None:
        self.page.close_dialog()
        if (seat := status.seat_of(self.session.view, member)) is not None:
            self.session.do(self.room.unseat, seat)

    def on_readmit(self, member: str) -> None:
        self.session.do(self.room.readmit, member)

    def on_move_seat(self) -> None:
        def view() -> list[Child]:
            sealed = tr("Your secret choice for this race can’t move with you. To keep it, wait until the race begins.")
            return [
                h("p", tr("Open this on your other device. Keep it to yourself: whoever opens it gets your seat.")),
                isinstance(self.session.view.chosen, tuple) and h("p.fault", sealed),
                *link.view(),
            ]

        if token := self.session.do(self.room.offer_seat):
            link = Invite(self.session, f"{self.session.store.address}{SEAT}{token}")
            self.page.open(tr("Move my seat"), view, link)

    def on_offer_screen(self) -> None:
        what = [tr("This device will show the race for everyone, and you play on your phones.")]
        seated = [] if self.session.view.seat is None else [tr("You give up your seat. Join again from your phone.")]
        confirm = button(".primary", "be-screen", tr("Use as the big screen"), value="on")
        ask_first(self.page, tr("Big screen"), what + seated, confirm)

    def on_be_screen(self, on: str) -> None:
        self.page.close_dialog()
        self.session.do(self.room.be_screen, bool(on))

    def view(self, *more: Child, spare: bool = True) -> Element:
        """With `spare`, it ends with what else this device could be used for."""
        view = self.session.view
        rows = [self._row(seat) for seat in range(len(view.chairs))]
        for person in view.removed if view.organising else ():
            who = h("span.who", h("bdi", status.watcher(person.name)), h("span.tag.state", tr("removed")))
            rows.append(h("li", who, button("", "readmit", tr("Let back in"), value=person.member), key=person.member))
        may_be_screen = (view.seat is None or view.in_lobby) and not any(one.connected for one in view.screens)
        uses = (
            view.seat is not None and button(".tool", "move-seat", tr("Move my seat")),
            may_be_screen and button(".tool", "offer-screen", tr("Use as the big screen")),
        )
        return h(
            ".room-players",
            bool(rows) and h("ul", *rows),
            bool(view.waiting) and h("p.small", status.queue(view)),
            bool(view.watchers) and h("p.small", tr_n("{n} watching", "{n} watching", len(view.watchers))),
            *more,
            spare and h(".row.room-device", *uses),
        )

    def _row(self, seat: int) -> Element:
        view = self.session.view
        person, name = view.chairs[seat], status.sitter(view.chairs, seat)
        who = h(
            "span.who",
            h("span.owner", emblem(seat), h("bdi", name)),
            person.member == view.me and h("span.tag", tr("you")),
            person.member and person.member == view.organiser and h("span.tag", tr("host")),
            not person.connected and h("span.tag.state", tr("offline")),
        )
        close, label = icon("close"), tr("Remove {name}", name=name)
        controls: list[Child] = []
        if person.bot and view.organising and view.in_lobby:
            level = select("level", tr("Who plays seat {number}", number=seat + 1), names.BOT_LEVELS, person.bot, seat)
            controls = [level, button(".tool", "unseat", close, value=seat, aria_label=label)]
        elif person.bot:
            controls = [h("span.small", names.BOT_LEVELS[person.bot])]
        elif person.member == view.me:
            controls = [view.in_lobby and not view.organising and button("", "just-watch", tr("Just watch"))]
        elif view.organising:
            controls = [button(".tool", "remove", close, value=person.member, aria_label=label)]
        connected = bool(person.member) and str(person.connected).lower()
        return h("li", who, *controls, key=person.member or person.name, data_connected=connected)
