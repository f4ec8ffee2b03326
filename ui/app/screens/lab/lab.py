"""The rules lab: one scenario, kept in the address, which is either being set up on the bench or being played."""

import json
from contextlib import suppress
from typing import Any

from engine import Scenario
from engine.formats import links
from engine.formats.scenario import scenario_fields
from engine.game import Field, Invalid
from engine.game.setup import tidy_text
from engine.reading import parse_json
from ui.app.parts.share import share, show_broken_link
from ui.app.screens.lab.bench import Bench
from ui.app.screens.lab.edits import ids, playable
from ui.app.screens.lab.run import Run
from ui.app.screens.lab.trial import Trial
from ui.app.shell import address, dialogs
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, art, button, h
from ui.app.shell.files import chosen_file, download, read_file
from ui.app.story import tangles
from ui.app.words import lab as say
from ui.app.words import page
from ui.app.words.catalogue import tr
from ui.app.words.tangles import TANGLES

ON_THE_BENCH = -1  # the place kept over a refresh; any other is how many events have been shown
LISTED = 500


def open_lab(data: str) -> None:
    try:
        scenario = links.open_scenario(data) if data else None
    except Invalid as error:
        show_broken_link(error)
        return
    place = address.kept_place()
    lab = Lab(playable(scenario or tangles.blank()))
    if scenario is None or place == ON_THE_BENCH:
        lab.edit()
    else:
        lab.run(place)


class Lab:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.actions: Actions = {
            "edit": lambda _: self.edit(),
            "run": lambda _: self.run(),
            "tangles": lambda _: dialogs.show(tr("Famous tangles"), h(".power-list", *map(_tangle_button, TANGLES))),
            "tangle": lambda key: self.open(tangles.tangle(key)),
            "save": lambda _: self._share(),
            "open-file": lambda _: self._open_file(chosen_file()),
        }

    def open(self, scenario: Scenario) -> None:
        self._set(playable(scenario))
        self.run()

    def edit(self) -> None:
        address.keep_place(ON_THE_BENCH)
        Bench(self.scenario, self._edited, self.actions)

    def run(self, place: int | None = None) -> None:
        self._set(self.scenario)
        Run(Trial(self.scenario), self._set, self.actions, place)

    def _edited(self, scenario: Scenario) -> None:
        self._set(scenario)
        address.keep_place(ON_THE_BENCH)

    def _set(self, scenario: Scenario) -> None:
        self.scenario = scenario
        with suppress(Invalid):  # a file can hold more than a link
            address.change(links.scenario_link(scenario), replace=True)

    def _share(self) -> None:
        scenario = self.scenario

        def save() -> None:
            download("magical-athlete-scenario.json", json.dumps(Trial(scenario).saved().to_json(), indent=2) + "\n")

        share(
            tr("Save or share this scenario"),
            lambda: links.scenario_link(scenario),
            save,
            h(
                "p",
                tr(
                    "Think a ruling is wrong? Save it as a file, and attach that to your report. It replays "
                    "exactly what you saw."
                ),
            ),
        )

    async def _open_file(self, file: Any) -> None:
        if file is None:
            return
        name = tidy_text(file.name, 60)
        try:
            data = await read_file(file)
            link = links.link_in(data, "lab")
            fields = scenario_fields(parse_json(data) if link is None else links.unpack(link))
        except Invalid as error:
            dialogs.notice(page.cannot_open_file(name, str(error)))
            return
        if len(fields) == 1:
            self._open_field(name, fields[0])
            return
        choices = (
            button(".tool", "scenario", say.scenario_number(index + 1, _name_of(field)), value=index)
            for index, field in enumerate(fields[:LISTED])
        )
        dialogs.show(
            tr("Which scenario?"),
            h(".scenario-list", *choices),
            len(fields) > LISTED and h("p.small", say.only_the_first(LISTED)),
            actions={"scenario": lambda index: self._open_field(name, fields[int(index)])},
        )

    def _open_field(self, name: str, field: Field) -> None:
        dialogs.close()
        try:
            scenario = Scenario.read(field)
        except Invalid as error:
            dialogs.notice(page.cannot_open_file(name, str(error)))
        else:
            self.open(scenario)


def _tangle_button(key: str) -> Node:
    cast = h("span.tangle-cast", *(art(racer) for racer in ids(tangles.tangle(key))[:3]))
    return button(".tool.tangle", "tangle", cast, h("span", TANGLES[key].question), value=key)


def _name_of(field: Field) -> str:
    name = field.value.get("name") if isinstance(field.value, dict) else None
    return tidy_text(name, 100) if isinstance(name, str) else ""
