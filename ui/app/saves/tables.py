"""Set-ups kept under a name."""

import json
from collections.abc import Mapping
from contextlib import suppress

from engine import Field, Invalid, Setup
from engine.game.setup import tidy_text
from ui.app.saves.stores import Storage, object_in

KEY = "tables"
NAME_LENGTH, MOST = 30, 50


def read_name(given: Field) -> str:
    return tidy_text(given.text(), NAME_LENGTH)


def kept(storage: Storage) -> dict[str, Setup]:
    tables = {}
    for name, given in object_in(storage.get(KEY)).items():
        with suppress(Invalid):
            tables[name] = Setup.read(given)
    return tables


def change(storage: Storage, changes: Mapping[str, Setup | None]) -> None:
    """None forgets one. Raises `Invalid` or `StorageFailed`. One that this version can't read is left as it is."""
    tables = {name: given.value for name, given in object_in(storage.get(KEY)).items()}
    tables |= {name: setup and setup.to_json() for name, setup in changes.items()}
    tables = {name: table for name, table in tables.items() if table}
    if len(tables) > MOST:
        raise Invalid("A device keeps up to {most} tables. Forget one first.", most=MOST)
    storage.set(KEY, json.dumps(tables))
