"""The dialog behind "Challenge a friend"."""

from engine.game.setup import NAME_LENGTH
from ui.app.html import Child, Element, h
from ui.app.page.page import Page
from ui.app.parts.sharing.links import LinkBox
from ui.app.parts.widgets import text_field
from ui.app.words import challenges
from ui.app.words.catalogue import tr, tr_n


def send_challenge(page: Page, deal: str) -> None:
    sending = Sending(page, deal)
    page.open(tr("Challenge a friend"), sending.view, sending)


def sign(page: Page, deal: str, name: str) -> None:
    """Renames my result. The device's own name follows, unless it is another."""
    kept, settings = page.store.challenges, page.store.settings
    if before := kept.get(deal).own:
        kept.rename(deal, name)
        if settings.name in ("", before.name):
            settings.change(name=(kept.get(deal).own or before).name)


def name_field(action: str, name: str) -> Element:
    return h("label.sender", tr("Your name"), text_field(action, tr("Your name"), name, maxlength=NAME_LENGTH))


class Sending:
    def __init__(self, page: Page, deal: str) -> None:
        self.page, self.deal, self.kept = page, deal, page.store.challenges
        self._read()

    def _read(self) -> None:
        self.league = league = self.kept.get(self.deal)
        self.mine, self.box = league.own, LinkBox(self.page, lambda: f"challenge={league.data()}")
        self.parts = (self.box,)

    def on_sender(self, name: str) -> None:
        sign(self.page, self.deal, name)
        self._read()

    def view(self) -> list[Child]:
        marks = self.mine and challenges.marks(self.mine)
        holds = tr_n(
            "The link holds {n} result, with its name. Nothing is sent to a server.",
            "The link holds {n} results, with their names. Nothing is sent to a server.",
            len(self.league.table),
        )
        return [
            h("p", tr("They take your seat, with the same cards, rivals and dice, whenever it suits them.")),
            self.mine and name_field("sender", self.mine.name),
            *self.box.view(),
            marks and h("p.small", tr("Your result is marked: {marks}.", marks=marks)),
            h("p.small", holds),
        ]
