"""The daily game's table. Its notes hold the day, and whether this is the try that counts."""

from typing import Any

from engine.game.daily import daily
from ui.app.parts.daily import copy, panel
from ui.app.screens.play.solo import SoloTable
from ui.app.shell import address
from ui.app.words.catalogue import tr


class DailyTable(SoloTable):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.day = self.notes["day"]
        _, self.luck = daily(self.day)
        self.assists = self.undoes = not self.notes.get("counts")
        self.actions |= {
            "copy": copy,
            "days": lambda _: address.go("daily=days"),
            "practise": lambda _: address.go(f"daily={self.day}"),
        }

    def finale(self) -> Any:
        return panel(self.game, self.notes)

    def next_steps(self) -> dict[str, str]:
        steps = {"days": tr("Earlier days"), "practise": tr("Practise this day")}
        return steps | {"copy": tr("Copy your result")} if self.notes.get("counts") else steps
