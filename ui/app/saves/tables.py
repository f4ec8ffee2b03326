"""Set-ups kept under a name. A merge adds those that are not here, and numbers one whose name is taken."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from engine import Field, Invalid, Setup
from engine.game.options import Options
from engine.reading import tidy_text
from ui.app.saves.kept import Kept, free_name
from ui.app.saves.places import Storage, plain_object
from ui.app.saves.plan import Plan

NAME_LENGTH, MOST = 30, 50


class Tables(Kept):
    key = "tables"

    def __init__(self, storage: Storage, follow: Callable[[Options], Options]) -> None:
        super().__init__(storage)
        self._follow = follow

    def all(self) -> dict[str, Plan]:
        return {name: plan for name, stored in self.stored().items() if (plan := self._plan(stored))}

    def keep(self, name: str, plan: Plan) -> None:
        """Raises `Invalid` or `StorageFailed`."""
        table = {"seats": [seat._asdict() for seat in plan.setup().seats]} | plan.options.to_json()
        self.write(_within_limit(self.stored() | {name: table}))

    def forget(self, name: str) -> None:
        self.write({other: table for other, table in self.stored().items() if other != name})

    def merged(self, other: Field) -> dict[str, Any]:
        tables = self.stored()
        for written, table in plain_object(other).items():
            name = tidy_text(written, NAME_LENGTH)
            same = {its for its, here in tables.items() if (self._plan(here) or here) == (self._plan(table) or table)}
            tables.setdefault(free_name(name, tables.keys() - same, NAME_LENGTH), table)
        return _within_limit(tables)

    def _plan(self, stored: Any) -> Plan | None:
        with suppress(Invalid):
            options = plain_object(Field(stored))
            seats = Setup.read(Field({"seats": options.pop("seats", ()), "races": 1})).seats
            return Plan(seats, self._follow(Options.read(Field(options))))
        return None


def _within_limit(tables: Mapping[str, Any]) -> dict[str, Any]:
    if len(tables) > MOST:
        raise Invalid("A device keeps up to {most} set-ups. Forget one first.", most=MOST)
    return dict(tables)
