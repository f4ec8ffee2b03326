"""What the lab's two screens share: one scenario, kept in the address, and its files."""

import json
from collections.abc import Callable
from contextlib import suppress

from engine import Scenario
from engine.formats import links
from engine.formats.scenario import scenario_fields
from engine.game import Field, Invalid
from engine.game.setup import tidy_text
from ui.app.html import Child, button, h
from ui.app.page.browser import Upload
from ui.app.page.page import Page
from ui.app.parts.rules import tangle_button
from ui.app.parts.sharing.links import Download, LinkBox, refuse_file, share
from ui.app.story import edits
from ui.app.story.experiment import Experiment
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr
from ui.app.words.tangles import TANGLES

BENCH = "/bench"  # after a link's data, where readers of links ignore it
LISTED = 500


class Lab:
    def __init__(
        self, page: Page, scenario: Scenario, suffix: str, show: Callable[[Page, Scenario, str], None]
    ) -> None:
        self.page, self.scenario, self.suffix, self.show = page, edits.playable(scenario), suffix, show
        self.file_name, self.in_file = "", list[Field]()

    def hold(self, scenario: Scenario) -> None:
        self.scenario = scenario
        with suppress(Invalid):
            self.page.history.replace(links.scenario_link(scenario) + self.suffix)

    def go(self, scenario: Scenario, suffix: str = "") -> None:
        try:
            self.page.onward(links.scenario_link(scenario) + suffix)
        except Invalid:  # a file can hold more than a link
            self.show(self.page, scenario, suffix)

    def on_edit(self) -> None:
        self.go(self.scenario, BENCH)

    def on_run(self) -> None:
        """The bench shows no answers, so none is given for the person."""
        self.go(edits.changed(self.scenario) if self.scenario.answers else self.scenario)

    def on_tangles(self) -> None:
        cards = Cards.printed(self.scenario.edition)
        listed = [tangle_button(cards, key, "onward") for key in TANGLES]
        self.page.open(tr("Famous tangles"), lambda: [h(".power-list", *listed)])

    def on_save(self) -> None:
        saved = Experiment(self.scenario).saved()
        file = Download("magical-athlete-scenario.json", lambda: json.dumps(saved.to_json(), indent=2) + "\n")
        note = h("p", tr("Think a ruling is wrong? Attach the file to your report. It replays exactly what you saw."))
        box = LinkBox(self.page, lambda: links.scenario_link(saved), file)
        share(self.page, tr("Save or share this scenario"), box, lambda: [note])

    async def on_open_file(self, file: Upload) -> None:
        try:
            self.file_name, self.in_file = file.name, scenario_fields(links.read_scenarios(await file.read()))
        except Invalid as error:
            refuse_file(self.page, file.name, error)
            return
        if len(self.in_file) == 1:
            self.on_scenario("0")
        else:
            self.page.open(tr("Which scenario?"), self._choices)

    def on_scenario(self, index: str) -> None:
        self.page.close_dialog()
        try:
            self.go(Scenario.read(self.in_file[int(index)]))
        except Invalid as error:
            refuse_file(self.page, self.file_name, error)

    def _choices(self) -> list[Child]:
        choices = (
            button(".tool", "scenario", f"{index + 1}. ", _name_of(field) or tr("Scenario"), value=index)
            for index, field in enumerate(self.in_file[:LISTED])
        )
        rest = tr("Only the first {count} are listed. The scenario command plays them all.", count=names.number(LISTED))
        return [h(".scenario-list", *choices), len(self.in_file) > LISTED and h("p.small", rest)]


def _name_of(field: Field) -> str:
    name = field.value.get("name") if isinstance(field.value, dict) else None
    return tidy_text(name, 100) if isinstance(name, str) else ""
