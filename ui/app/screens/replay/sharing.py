"""Share, in a replay."""

from engine import Game
from ui.app.html import Child, button
from ui.app.page.page import Page
from ui.app.parts.sharing.links import replay_box, what_a_link_holds
from ui.app.parts.widgets import switch
from ui.app.saves.places import StorageFailed
from ui.app.words.catalogue import tr


class ReplayShare:
    """A `foreign` game came by link, and is not among mine."""

    def __init__(self, page: Page, game: Game, moment: int, foreign: bool) -> None:
        self.page, self.game, self.moment, self.foreign = page, game, moment, foreign
        self.on_share_here(False)

    def on_share_here(self, here: bool) -> None:
        self.here, self.box = here, replay_box(self.page, self.game, self.moment if here else None)
        self.parts = (self.box,)

    async def on_keep(self) -> None:
        self.page.close_dialog()
        try:
            await self.page.store.library.add(self.game, friend=True)
        except StorageFailed:
            self.page.notify(tr("This browser’s storage is full or blocked. Save the game as a file instead."))
        else:
            self.page.notify(tr("It is now among your games."))

    def view(self) -> list[Child]:
        keep = self.foreign and button("", "keep", tr("Add to my games"))
        return [switch("share-here", tr("Open at this moment"), self.here), *self.box.view(), what_a_link_holds(), keep]
