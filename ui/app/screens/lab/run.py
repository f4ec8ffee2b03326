"""The lab playing a scenario: beat by beat, each with its rule, asking for whatever is missing."""

from secrets import choice

from engine.editions import PRINTINGS
from engine.game import Answer, Invalid
from engine.game.setup import tidy_text
from engine.race.powers.rolls import FACES
from ui.app.html import Element, button, h, icon
from ui.app.page.screen import Screen
from ui.app.parts.race.board.board import Marks
from ui.app.parts.race.board.die import die_face
from ui.app.parts.race.layout import race_screen, score_row
from ui.app.parts.race.playback import Playback
from ui.app.parts.race.prompt import Prompt
from ui.app.parts.race.transport import Transport, step_button
from ui.app.parts.widgets import way_back
from ui.app.screens.lab.lab import Lab
from ui.app.story import tangles
from ui.app.story.experiment import DICE, Experiment, saying_yes
from ui.app.words import names
from ui.app.words.catalogue import tr
from ui.app.words.errors import explain
from ui.app.words.tangles import DIFFERENCES

TITLE_LENGTH = 90


class RunScreen(Screen):
    name = "lab-run"

    def __init__(self, lab: Lab) -> None:
        self.lab, self.page, self.experiment = lab, lab.page, Experiment(lab.scenario)
        self.tangle, self.playback = tangles.which(lab.scenario), Playback(lab.page, lab.scenario.setup, linked=True)
        self.head, self.cards, self.transport = self.playback.head, self.playback.cards, Transport(self.playback)
        self.title = tidy_text(lab.scenario.name, TITLE_LENGTH) or tangles.title(lab.scenario)
        self.parts = (lab, self.transport)
        self.at_end = False  # all has been shown, so the question is put, or the ending told
        self.prompt: Prompt | None = None

    def start(self) -> object:
        place = self.page.history.place
        self.head.load(self.experiment.events, self.experiment.opening)
        self.head.seek(place or 0)
        if place is None:
            self.head.play(len(self.head.events))
        return self.transport.run(lambda: self.page.store.settings.speed, self._moved)

    def _moved(self) -> None:
        was, self.at_end, question = self.at_end, self.head.told == len(self.head.events), self.experiment.question
        if self.at_end == was:
            return
        asks = self.at_end and question and question.kind != DICE
        self.prompt = Prompt(self.experiment, self.head.view, question) if asks and question else None
        if self.at_end and question:
            self.page.announce(self.prompt.spoken if self.prompt else self._what_roll(question.racer))
            self.page.focus("[data-answer]")
            self.page.guard()
        elif self.at_end:
            self.page.announce(self._ending()[0] or tr("That is all that happens."))

    def on_restart(self, _way: str) -> None:
        self.head.seek(0)

    def on_answer(self, index: str) -> None:
        if self.experiment.question:
            self._answer(self.experiment.question.options[int(index)])

    on_pick = on_answer

    def on_any_face(self) -> None:
        self._answer(choice(FACES))

    def _answer(self, value: Answer) -> None:
        self.experiment.enter(None, value)
        self._reload(self.head.told)
        self.transport.carry_on()

    def on_next_turn(self) -> None:
        self.experiment.next_turn()
        self._reload(self.head.told)
        self.transport.carry_on()

    def on_undo(self) -> None:
        if self.experiment.undo(self.head.told):
            self._reload(len(self.experiment.events))
        else:
            self.page.notify(tr("There is nothing to take back yet."))

    def on_show_me(self) -> None:
        self.lab.go(saying_yes(tangles.tangle(self.tangle, self.lab.scenario.edition)).scenario)

    def on_printing(self, printing: str) -> None:
        self.lab.go(tangles.tangle(self.tangle, printing))

    def _reload(self, told: int) -> None:
        self.at_end, self.prompt = False, None
        self.lab.hold(self.experiment.scenario)
        self.transport.focus()
        self.head.load(self.experiment.events, self.experiment.opening)
        self.head.seek(told)

    def marks(self) -> dict[str, object]:
        return {"screen": self.name, "told": self.head.told}

    def view(self) -> Element:
        scenario, beats = self.experiment.scenario, self.head.beats
        tools = (
            button(".tool", "undo", icon("again"), tr("Undo"), title=tr("Undo the last die, choice or turn")),
            button(".tool", "edit", icon("edit"), tr("Edit"), title=tr("Edit the set-up")),
            button(".tool", "save", icon("share"), tr("Save"), title=tr("Save or share")),
        )
        why = button(
            ".tool.why", "rule", tr("Why?"), value=beats[-1].rule if beats else "", disabled=not beats, key="why"
        )
        restart = step_button("restart", "skip", tr("Back to the beginning"), -1)
        arena = race_screen(
            self.playback,
            names.track(scenario.track),
            tools,
            [self.at_end and h(".slot", self._slot()), h(".transport", restart, *self.transport.buttons(), why)],
            marks=self.prompt.marks if self.prompt else Marks(),
            said="" if beats else tr("Press play, or step through one beat at a time."),
        )
        printing = h("small", tr("{year} printing", year=scenario.edition))
        trail = h(".trail", way_back(self.page), h("p", self.title and h("bdi", self.title), printing))
        return h(".stage.lab-run", trail, score_row(self.playback), h(".body-slot", arena))

    def _what_roll(self, racer: str) -> str:
        return tr("What does {racer} roll?", racer=self.playback.cards.name(racer))

    def _slot(self) -> Element:
        if self.prompt:
            return self.prompt.view()
        if not (question := self.experiment.question):
            note, onward = self._ending()
            return h(".ending", h("p", note), onward)
        faces = (
            button(".die-button", "answer", die_face(face), value=index, aria_label=face, data_answer=True)
            for index, face in enumerate(FACES)
        )
        return h(
            ".prompt",
            h(
                ".ask",
                h("p", self._what_roll(question.racer), id="question"),
                button("", "any-face", tr("Roll for me")),
            ),
            h(".faces", *faces, role="group", aria_labelledby="question"),
        )

    def _ending(self) -> tuple[str, Element]:
        printing = self.experiment.scenario.edition
        if self.tangle and tangles.came_about(self.tangle, self.experiment):
            other = next(printed for printed in PRINTINGS if printed != printing)
            both_ways = button(".second", "printing", tr("Try {year}", year=other), value=other)
            onward = both_ways if self.tangle in DIFFERENCES else button(".second", "tangles", tr("More"))
            return tangles.ruling(self.tangle, printing), onward
        if self.tangle:
            return tr("Played this way, the tangle doesn’t come about."), button(".second", "show-me", tr("Show me"))
        if self.experiment.over:
            return self._verdict(), button("", "edit", tr("Edit"))
        return self._verdict(), button(".second", "next-turn", tr("Next turn"))

    def _verdict(self) -> str:
        scenario = self.experiment.scenario
        if not scenario.expect:
            return tr("Wrong ruling? Save this to report it.") if scenario.resume else ""
        try:
            unmet = names.series(scenario.play().unmet)
        except Invalid as error:
            unmet = explain(error)
        return tr("Not what the file expects. {cause}", cause=unmet) if unmet else tr("That is what the file expects.")
