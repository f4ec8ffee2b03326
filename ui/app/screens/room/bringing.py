"""Each player may bring one invented racer into the draft. Everyone sees it, and the host can turn it down."""

from engine.room import Brought
from ui.app.html import Child, Element, button, h
from ui.app.parts.cards.faces import card_face
from ui.app.screens.room import status
from ui.app.screens.room.session import Session
from ui.app.words.catalogue import tr
from ui.app.words.invented.card import card_of


class Bringing:
    def __init__(self, session: Session) -> None:
        self.session, self.page = session, session.page

    def refresh(self) -> None:
        """Mine may have been edited in another tab."""
        view = self.session.view
        for member, racer, declined in view.brought if view.in_lobby else ():
            if member == view.me and not declined and (edited := self.page.store.racers.as_now(racer)[0]) != racer:
                self.session.do(self.session.room.bring, edited)

    def on_my_racers(self) -> None:
        self.page.open(tr("Bring a racer"), self._choices)

    def on_bring(self, key: str) -> None:
        """With no id, I take mine back."""
        self.page.close_dialog()
        racer = next((racer for racer in self.page.store.racers.all() if racer.id == key), None)
        self.session.do(self.session.room.bring, racer)

    def on_decline(self, member: str) -> None:
        self.session.do(self.session.room.decline, member)

    def on_allow(self, member: str) -> None:
        self.session.do(self.session.room.decline, member, False)

    def view(self) -> list[Child]:
        view = self.session.view
        has_one = any(one.member == view.me and not one.declined for one in view.brought)
        may_bring = view.in_lobby and view.seat is not None and not has_one
        return [
            bool(view.brought) and h("ul.room-brought", *map(self._brought, view.brought)),
            may_bring and button("", "my-racers", tr("Bring a racer")),
        ]

    def _brought(self, brought: Brought) -> Element:
        view, (member, racer, declined) = self.session.view, brought
        name, card, control = status.name_of(view, member), card_of(racer), None
        if view.in_lobby and member == view.me:
            control = None if declined else button("", "bring", tr("Take it back"), value="")
        elif view.in_lobby and view.organising:
            action, label = ("allow", tr("Allow it")) if declined else ("decline", tr("Turn it down"))
            control = button("", action, label, value=member)
        said = (
            tr("The host has turned it down.") if declined else tr("From {name}. It will be in the draft.", name=name)
        )
        return h("li", h(".card", *card_face(card), data_taken=declined), h("p.small", said), control, key=member)

    def _choices(self) -> list[Child]:
        view = self.session.view
        cards = [
            button(
                ".card",
                "bring",
                *card_face(card_of(racer)),
                value=racer.id,
                disabled=Brought(view.me, racer, declined=True) in view.brought,
            )
            for racer in self.page.store.racers.all()
        ]
        return [
            h("p", tr("You may bring one racer of your own invention. Anyone can draft it.")),
            h(".cards.room-choices", *cards),
            button(".primary" * (not cards), "detour", tr("Invent a racer"), value="workshop"),
        ]
