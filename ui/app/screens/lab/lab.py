"""The rules lab: one scenario, kept in the address, which is either being set up on the bench or being played."""

import json
from contextlib import suppress
from typing import Any

from engine import Scenario
from engine.formats import links
from engine.formats.scenario import scenario_fields
from engine.game import Field, Invalid
from engine.game.setup import tidy_text
from ui.app.parts.share import refuse_file, share, show_broken_link
from ui.app.screens.lab.bench import Bench
from ui.app.screens.lab.run import Run
from ui.app.shell import address, dialogs
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, art, button, h
from ui.app.shell.files import chosen_file, download, read_file
from ui.app.story import edits, tangles
from ui.app.story.experiment import Experiment, saying_yes
from ui.app.words import names, printing
from ui.app.words.catalogue import tr
from ui.app.words.tangles import TANGLES

BENCH = "/bench"  # after a link's data, where readers of links ignore it
LISTED = 500


def open_lab(data: str) -> None:
    try:
        scenario = links.open_scenario(data) if data else tangles.written(tangles.STARTER)
    except Invalid as error:
        show_broken_link(error)
    else:
        Lab(scenario, BENCH if not data or data.endswith(BENCH) else "")


def go(scenario: Scenario, suffix: str = "") -> None:
    try:
        address.onward(links.scenario_link(scenario) + suffix)
    except Invalid:  # a file can hold more than a link
        Lab(scenario, suffix)


class Lab:
    def __init__(self, scenario: Scenario, suffix: str) -> None:
        self.scenario, self.suffix = edits.playable(scenario), suffix
        actions: Actions = {
            "edit": lambda _: go(self.scenario, BENCH),
            "run": lambda _: go(self.scenario),
            "tangles": lambda _: dialogs.show(tr("Famous tangles"), h(".power-list", *map(_tangle_button, TANGLES))),
            "tangle": lambda key: go(tangles.tangle(key)),
            "show-me": lambda key: go(saying_yes(tangles.tangle(key)).scenario),
            "printing": lambda edition: go(tangles.tangle(tangles.which(scenario), edition)),
            "save": lambda _: _share(Experiment(self.scenario).saved()),
            "open-file": lambda _: _open_file(chosen_file()),
        }
        printing.use(scenario.edition)
        (Bench if suffix else Run)(self.scenario, self._changed, actions)

    def _changed(self, scenario: Scenario) -> None:
        self.scenario = scenario
        printing.use(scenario.edition)
        with suppress(Invalid):
            address.change(links.scenario_link(scenario) + self.suffix, replace=True)


def _share(scenario: Scenario) -> None:
    share(
        tr("Save or share this scenario"),
        lambda: links.scenario_link(scenario),
        lambda: download("magical-athlete-scenario.json", json.dumps(scenario.to_json(), indent=2) + "\n"),
        h("p", tr("Think a ruling is wrong? Attach the file to your report. It replays exactly what you saw.")),
    )


async def _open_file(file: Any) -> None:
    if file is None:
        return
    try:
        fields = scenario_fields(links.read_scenarios(await read_file(file)))
    except Invalid as error:
        refuse_file(file.name, error)
        return

    def open_one(index: str) -> None:
        dialogs.close()
        try:
            go(Scenario.read(fields[int(index)]))
        except Invalid as error:
            refuse_file(file.name, error)

    if len(fields) == 1:
        open_one("0")
        return
    choices = (
        button(".tool", "scenario", f"{index + 1}. ", _name_of(field) or tr("Scenario"), value=index)
        for index, field in enumerate(fields[:LISTED])
    )
    rest = tr("Only the first {count} are listed. The scenario command plays them all.", count=names.number(LISTED))
    body = (h(".scenario-list", *choices), len(fields) > LISTED and h("p.small", rest))
    dialogs.show(tr("Which scenario?"), *body, actions={"scenario": open_one})


def _tangle_button(key: str) -> Node:
    cast = h("span.tangle-cast", *map(art, edits.ids(tangles.tangle(key))[:3]))
    return button(".tool.tangle", "tangle", cast, h("span", tr(TANGLES[key].question)), value=key)


def _name_of(field: Field) -> str:
    name = field.value.get("name") if isinstance(field.value, dict) else None
    return tidy_text(name, 100) if isinstance(name, str) else ""
