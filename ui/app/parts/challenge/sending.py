"""The dialog behind "Challenge a friend"."""

from ui.app.html import Child, h
from ui.app.page.page import Page
from ui.app.parts.sharing.links import LinkBox
from ui.app.parts.widgets import text_field
from ui.app.words import challenges
from ui.app.words.catalogue import tr, tr_n


def send_challenge(page: Page, deal: str) -> None:
    sending = Sending(page, deal)
    page.open(tr("Challenge a friend"), sending.view, sending)


class Sending:
    def __init__(self, page: Page, deal: str) -> None:
        self.page, self.deal, self.kept = page, deal, page.store.challenges
        self._read()
        self.name = self.mine.name if self.mine else ""

    def _read(self) -> None:
        self.league = league = self.kept.get(self.deal)
        self.mine, self.box = league.result(league.mine), LinkBox(self.page, lambda: f"challenge={league.data()}")
        self.parts = (self.box,)

    def on_sender(self, name: str) -> None:
        settings, before = self.page.store.settings, self.mine.name if self.mine else ""
        self.name = name
        self.kept.rename(self.deal, name)
        self._read()
        if self.mine and settings.name in ("", before):
            settings.change(name=self.mine.name)

    def view(self) -> list[Child]:
        marks = self.mine and challenges.marks(self.mine)
        holds = tr_n(
            "The link holds {n} result, with its name. Nothing is sent to a server.",
            "The link holds {n} results, with their names. Nothing is sent to a server.",
            len(self.league.table),
        )
        field = text_field("sender", tr("Your name"), self.name, maxlength=20)
        return [
            h("p", tr("They take your seat, with the same cards, rivals and dice, whenever it suits them.")),
            self.mine and h("label.sender", tr("Your name"), field),
            *self.box.view(),
            marks and h("p.small", tr("Your result is marked: {marks}.", marks=marks)),
            h("p.small", holds),
        ]
