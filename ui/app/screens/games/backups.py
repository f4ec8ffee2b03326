"""Keeping games safe: a backup in one file, restoring from it, and Safari's Home Screen."""

from engine import Invalid
from engine.reading import tidy_text
from ui.app.html import Element, button, h, icon
from ui.app.page.browser import Upload
from ui.app.page.page import Page
from ui.app.page.screen import Screen
from ui.app.parts.widgets import file_button
from ui.app.saves import backup
from ui.app.saves.places import StorageFailed
from ui.app.screens.games.frame import frame
from ui.app.words.catalogue import joined, tr, tr_n
from ui.app.words.errors import explain


def open_backup(page: Page, _: str) -> None:
    page.show(BackupScreen(page))


class BackupScreen(Screen):
    name = "backup"

    def __init__(self, page: Page) -> None:
        self.page, self.busy = page, False

    async def on_back_up(self) -> None:
        page, self.busy = self.page, True
        page.store.database.protect(may_prompt=True)
        try:
            text = await backup.write(page.store, _progress(page, tr("Backing up…")))
        except StorageFailed:
            page.notify(tr("The browser could not read every game, so no backup was made. Reload, and try again."))
        else:
            page.browser.sharing.download(f"magical-athlete-backup-{page.store.daily.today}.json", text)
            page.notify(tr("The backup is in your downloads."))
        self.busy = False

    async def on_restore(self, file: Upload) -> None:
        try:
            await restore(self.page, file.name, await file.read(backup.MAX_FILE))
        except Invalid as error:
            _refuse(self.page, file.name, error)

    def view(self) -> Element:
        home_screen = self.page.browser.device.home_screen
        about = (
            h("p", tr("Your games are only in this browser, which may clear them.")),
            h("p", tr("A backup is one file with your games, your career, what you have made and your settings.")),
            button(".primary", "back-up", icon("download"), tr("Back up"), disabled=self.busy),
        )
        restoring = (
            h("p", tr("Restoring a backup adds what is missing here, and takes nothing away.")),
            file_button("restore", tr("Restore")),
        )
        steps = (
            tr("Press Back up, above."),
            tr("In Safari’s Share menu, choose Add to Home Screen (on a Mac, Add to Dock)."),
            tr("Open the game from there. It starts empty, and offers to restore your backup."),
        )
        safari = (
            h("h2", tr("Keep them on your Home Screen")),
            h("p", tr("Safari clears a site’s games after a week without a visit, but not on the Home Screen.")),
            h("ol.how-to", *(h("li", step) for step in steps)),
        )
        bring = h("p", tr("To bring your games from the browser, press Back up there, and then Restore here."))
        panels = [(bring, *restoring), about[1:]] if home_screen == "added" else [about, restoring]
        if home_screen == "offered":
            panels.insert(1, safari)
        return frame("backup", *(h("section.panel.form", *panel) for panel in panels))


async def restore(page: Page, name: str, data: bytes) -> None:
    settings = page.store.settings
    spoken, restored = settings.language, None
    try:
        restored = await backup.restore(data, page.store, _progress(page, tr("Restoring… Stay on this page.")))
    except Invalid as error:
        return _refuse(page, name, error)
    except StorageFailed:
        pass
    settings.speed = page.presets.speed or settings.speed
    if settings.language != spoken:
        await page.browser.language.switch_to(settings.language)
    page.go("games")
    if restored is None:
        return page.notify(tr("Storage is full or blocked, so not all was restored. Make room, and restore it again."))
    added, unreadable, left_out = restored
    return page.notify(
        joined(
            tr_n("Restored, with {n} new game.", "Restored, with {n} new games.", added),
            tr_n("{n} game in it could not be read.", "{n} games in it could not be read.", unreadable)
            * (unreadable > 0),
            *(tr("Not all of it was restored. {cause}", cause=explain(error)) for error in left_out),
        )
    )


def _refuse(page: Page, name: str, error: Invalid) -> None:
    page.notify(tr("“{name}” can’t be restored. {cause}", name=tidy_text(name, 60), cause=explain(error)))


def _progress(page: Page, text: str) -> backup.Progress:
    def show(done: int, total: int) -> None:
        if done % 10 == 0:
            page.notify(text, h("progress", aria_label=text, max=total, value=done))
            page.redraw()

    page.browser.device.keep_awake(True)
    show(0, 1)
    return show
