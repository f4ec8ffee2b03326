"""What a game offers beside playing it: its replay, the lab, coaching and sharing."""

from engine.formats.links import game_link
from ui.app.page.page import Page
from ui.app.page.table import Table
from ui.app.story.playhead import Playhead
from ui.app.story.recording import Recording


class Extras:
    """Each is imported when first used, since a game can start without."""

    def __init__(self, page: Page, table: Table, head: Playhead) -> None:
        self.page, self.table, self.head = page, table, head

    def on_watch(self, moment: str = "") -> None:
        if self.table.can_be_left:
            self.page.detour(f"watch={self.table.id}" + (moment and f"&at={moment}"))
        else:
            self.page.detour(game_link(self.table.game, int(moment) if moment else None))

    def on_span(self, span: str) -> None:
        self.on_watch(span.split()[0])

    def on_lab(self) -> None:
        from ui.app.parts.race.lab_link import open_last_turn

        open_last_turn(self.page, self.table.game, self.head.goal if self.head.replaying else self.head.told)

    def on_coach(self) -> None:
        from ui.app.parts.race.coaching import show_review

        show_review(self.page, Recording(self.table.game, self.head.setup), self.table.mine)

    def on_share(self, span: str = "") -> None:
        from ui.app.parts.sharing.games import share_finished

        share_finished(self.page, self.table.game, self.head.setup, span)
