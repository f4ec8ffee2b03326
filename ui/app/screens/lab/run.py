"""The lab playing a scenario: beat by beat, each with its rule, asking for whatever is missing."""

from collections.abc import Callable
from secrets import choice

from engine import Scenario
from engine.editions import PRINTINGS, STANDARD
from engine.game import Answer, Invalid, Question
from engine.game.setup import tidy_text
from engine.race.powers.rolls import FACES
from ui.app.parts.board.die import die_face
from ui.app.parts.playback import Playback
from ui.app.parts.prompt import Prompt
from ui.app.parts.transport import Transport, step_button
from ui.app.parts.widgets import way_back
from ui.app.shell import address, device, dialogs, focus, guard, screen, tasks
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, button, fill, h, icon
from ui.app.story import tangles
from ui.app.story.experiment import DICE, Experiment
from ui.app.words import names
from ui.app.words.catalogue import tr
from ui.app.words.errors import explain
from ui.app.words.tangles import DIFFERENCES

TITLE_LENGTH = 90


class Run:
    def __init__(self, scenario: Scenario, changed: Callable[[Scenario], None], lab: Actions) -> None:
        self.experiment, self.changed, self.tangle = Experiment(scenario), changed, tangles.which(scenario)
        self.playback = playback = Playback(scenario.setup, linked=True)
        self.head = head = playback.head
        self.transport = transport = Transport(playback, self.draw, lambda: device.settings.speed)
        self.slot, self.why = h(".slot"), button(".tool.why", "rule", tr("Why?"))
        self.asked: object = None  # the events after which the slot was filled
        track, printed = (
            names.track(scenario.track),
            self.tangle in DIFFERENCES or scenario.edition != STANDARD.printing,
        )
        self.heading = tr("Rules lab: {track}", track=track)
        if printed:
            self.heading = tr("{year} printing: {track}", year=scenario.edition, track=track)
        arena = playback.arena
        restart = step_button("restart", "skip", tr("Back to the beginning"), -1)
        fill(arena.controls, self.slot, h(".transport", restart, *transport.buttons, self.why))
        fill(
            arena.tools,
            button(".tool", "undo", icon("again"), tr("Undo"), aria_label=tr("Undo the last die, choice or turn")),
            button(".tool", "edit", icon("edit"), tr("Edit"), aria_label=tr("Edit the set-up")),
            button(".tool", "save", icon("share"), tr("Save"), aria_label=tr("Save or share")),
        )
        title = tidy_text(scenario.name, TITLE_LENGTH) or tangles.title(scenario)
        trail = h(".trail", way_back(), bool(title) and h("p", title, dir="auto"))
        actions: Actions = {
            **lab,
            **transport.actions,
            "restart": lambda _: head.seek(0),
            "answer": self._choose,
            "pick": self._choose,
            "any-face": lambda _: self._answer(choice(FACES)),
            "next-turn": lambda _: self._next_turn(),
            "undo": lambda _: self._undo(),
        }
        screen.show("lab-run", h(".stage.lab-run", trail, playback.scores.node, h(".body-slot", arena.node)), actions)
        place = address.kept_place()
        head.load(self.experiment.events, self.experiment.opening)
        head.seek(place or 0)
        if place is None:
            head.play(len(head.events))
        tasks.spawn(transport.run())

    def draw(self) -> None:
        head, arena = self.head, self.playback.arena
        self.playback.draw()
        arena.title.textContent = self.heading
        if not head.beats:
            fill(arena.feed, h("p", tr("Press play, or step through one beat at a time.")))
        self.why.disabled = not head.beats
        self.why.setAttribute("data-value", head.beats[-1].rule if head.beats else "")
        waiting = head.events if head.told == len(head.events) else None
        if waiting is not self.asked:
            self.asked = waiting
            self._withdraw()
            if waiting:
                self._ask(self.experiment.question)

    def _withdraw(self) -> None:
        if focus.within(self.slot):
            self.transport.focus()
        fill(self.slot)
        self.playback.arena.board.mark((), {})

    def _ask(self, question: Question | None) -> None:
        if question is None:
            note, onward = self._ending()
            fill(self.slot, h(".ending", h("p", note), onward))
            dialogs.announce(note or tr("That is all that happens."))
            return
        if question.kind == DICE:
            spoken = tr("What does {racer} roll?", racer=names.racer(question.racer))
            fill(self.slot, _ask_for_a_die(spoken))
        else:
            prompt = Prompt(self.experiment, self.head.view, question, False, "")
            spoken = prompt.spoken
            fill(self.slot, prompt.node)
            self.playback.arena.board.mark(prompt.markers, prompt.pickable)
        dialogs.announce(spoken)
        focus.move(self.slot.querySelector("[data-answer]"))
        guard.offer()

    def _ending(self) -> tuple[str, Node]:
        edition = self.experiment.scenario.edition
        if self.tangle and tangles.came_about(self.tangle, self.experiment):
            other = next(printed for printed in PRINTINGS if printed != edition)
            both_ways = button(".second", "printing", tr("Try {year}", year=other), value=other)
            onward = both_ways if self.tangle in DIFFERENCES else button(".second", "tangles", tr("More"))
            return tangles.ruling(self.tangle, edition), onward
        if self.tangle:
            note = tr("Played this way, the tangle doesn’t come about.")
            return note, button(".second", "show-me", tr("Show me"), value=self.tangle)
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

    def _choose(self, index: str) -> None:
        if self.experiment.question:
            self._answer(self.experiment.question.options[int(index)])

    def _answer(self, value: Answer) -> None:
        if self.asked is self.experiment.events:
            self.experiment.enter(None, value)
            self._reload(self.head.told)
            self.transport.carry_on()

    def _next_turn(self) -> None:
        self.experiment.next_turn()
        self._reload(self.head.told)
        self.transport.carry_on()

    def _undo(self) -> None:
        if self.experiment.undo(self.head.told):
            self._reload(len(self.experiment.events))
        else:
            dialogs.notice(tr("There is nothing to take back yet."))

    def _reload(self, told: int) -> None:
        self.changed(self.experiment.scenario)
        self._withdraw()
        self.head.load(self.experiment.events, self.experiment.opening)
        self.head.seek(told)


def _ask_for_a_die(question: str) -> Node:
    faces = (
        button(".die-button", "answer", die_face(face), value=index, aria_label=face, data_answer=True)
        for index, face in enumerate(FACES)
    )
    return h(
        ".prompt",
        h(".ask", h("p", question, id="question"), button("", "any-face", tr("Roll for me"))),
        h(".faces", *faces, role="group", aria_labelledby="question"),
    )
