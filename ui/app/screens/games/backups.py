"""Backing up to one file, and restoring from it."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from engine import Invalid
from engine.game.setup import tidy_text
from ui.app.parts.menu import apply_settings
from ui.app.saves import backup
from ui.app.saves.career import today
from ui.app.saves.stores import StorageFailed
from ui.app.shell import device, dialogs, language, screen
from ui.app.shell.dom import Node, h
from ui.app.shell.files import download, read_file
from ui.app.words.catalogue import tr, tr_n
from ui.app.words.errors import explain

_busy = asyncio.Lock()


def _progress(text: str) -> backup.Progress:
    bar = h("progress", aria_label=text)
    dialogs.notice(text, bar)
    screen.keep_awake()
    return partial(_advance, bar)


def _advance(bar: Node, done: int, total: int) -> None:
    bar.max, bar.value = total, done


async def back_up() -> None:
    if _busy.locked():
        return
    async with _busy:
        try:
            text = await backup.write(device.library, _progress(tr("Backing up…")))
        except StorageFailed:
            dialogs.notice(tr("The browser could not read every game, so no backup was made. Reload, and try again."))
            return
    download(f"magical-athlete-backup-{today()}.json", text)
    dialogs.notice(tr("The backup holds your games, career, tracks, tables and settings."))


async def restore(file: Any, reopen: Callable[[], Awaitable[None]]) -> None:
    if file is None:
        return
    spoken = device.settings.language
    try:
        async with _busy:
            found = backup.read(await read_file(file, backup.MAX_FILE))
            progress = _progress(tr("Restoring… Stay on this page."))
            added = await backup.restore(found, device.library, device.settings, progress)
    except Invalid as error:
        dialogs.notice(tr("“{name}” can’t be restored. {cause}", name=tidy_text(file.name, 60), cause=explain(error)))
        return
    except StorageFailed:
        added = None
    device.settings.speed = device.presets.speed or device.settings.speed
    apply_settings()
    if device.settings.language != spoken:
        await language.switch_to(device.settings.language)
    await reopen()
    if added is None:
        dialogs.notice(tr("Storage is full or blocked, so not all was restored. Make room, and restore it again."))
    else:
        dialogs.notice(tr_n("Restored, with {n} new game.", "Restored, with {n} new games.", added))
