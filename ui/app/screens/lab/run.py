"""The lab playing a scenario: beat by beat, each with its rule, asking for whatever is missing."""

from collections.abc import Callable
from secrets import choice

from engine import Scenario
from engine.game import Answer, Invalid, Question
from engine.game.setup import tidy_text
from engine.race.powers.rolls import FACES
from ui.app.parts.board.die import die_face
from ui.app.parts.playback import Playback
from ui.app.parts.prompt import Prompt
from ui.app.parts.reel import Reel, step_button
from ui.app.parts.widgets import way_back
from ui.app.screens.lab.trial import DICE, Trial
from ui.app.shell import address, dialogs, focus, screen, tasks
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, button, fill, h, icon
from ui.app.words import lab as say
from ui.app.words import names, page
from ui.app.words.catalogue import tr
from ui.app.words.tangles import TANGLES

TITLE_LENGTH = 90


class Run:
    def __init__(self, trial: Trial, changed: Callable[[Scenario], None], lab: Actions, place: int | None) -> None:
        """Plays from the beginning, unless it is given a `place` to wait at."""
        self.trial, self.changed = trial, changed
        self.playback = playback = Playback(trial.scenario.setup, linked=True)
        self.reel = reel = Reel(playback, self.draw)
        self.slot, self.why = h(".slot"), button(".tool.why", "rule", tr("Why?"))
        self.asked: object = None
        self.stepping = False  # whoever steps up to a question wants to step on from it
        arena = playback.arena
        restart = step_button("restart", "skip", tr("Back to the beginning"), -1)
        fill(arena.controls, self.slot, h(".transport", restart, *reel.buttons, self.why))
        fill(
            arena.tools,
            button(".tool", "undo", icon("again"), tr("Undo"), aria_label=tr("Undo the last die or choice")),
            button(".tool", "edit", icon("edit"), tr("Edit"), aria_label=tr("Edit the set-up")),
            button(".tool", "save", icon("share"), tr("Save"), aria_label=tr("Save or share")),
        )
        name = tidy_text(trial.scenario.name, TITLE_LENGTH)
        trail = h(".trail", way_back(), bool(name) and h("p", name, dir="auto"))
        actions: Actions = {
            **lab,
            **playback.actions,
            **reel.actions,
            "toggle": lambda _: self._steer("toggle", ""),
            "beat": lambda way: self._steer("beat", way),
            "restart": lambda _: reel.seek(0),
            "answer": self._choose,
            "pick": self._choose,
            "any-face": lambda _: self._answer(choice(FACES)),
            "next-turn": lambda _: self._next_turn(),
            "undo": lambda _: self._undo(),
        }
        screen.show("lab-run", h(".stage.lab-run", trail, playback.scores.node, h(".body-slot", arena.node)), actions)
        screen.on_hide(playback.close)
        reel.load(trial.events, trial.opening)
        reel.seek(place or 0)
        if place is None:
            reel.play(len(trial.events))
        focus.move(reel.toggle)
        tasks.spawn(reel.run())

    def draw(self) -> None:
        playback, arena = self.playback, self.playback.arena
        playback.draw()
        arena.title.textContent = say.lab_on(self.trial.scenario.track)
        if not playback.beats:
            fill(arena.feed, h("p", tr("Press play, or step through one beat at a time.")))
        self.why.disabled = not playback.beats
        self.why.setAttribute("data-value", playback.beats[-1].rule if playback.beats else "")
        screen.mark(told=playback.told)
        address.keep_place(playback.told)
        waiting = self.trial.events if self.reel.resting and playback.told == len(self.trial.events) else None
        if waiting is not self.asked:
            self.asked = waiting
            self._withdraw()
            if waiting:
                self._ask(self.trial.question)

    def _withdraw(self) -> None:
        if focus.within(self.slot):
            focus.move(self.reel.buttons[-1] if self.stepping else self.reel.toggle)
        fill(self.slot)
        self.playback.arena.board.mark((), {})

    def _ask(self, question: Question | None) -> None:
        if question is None:
            fill(self.slot, self._ending())
            return
        if question.kind == DICE:
            spoken = page.addressed(names.racer(question.racer), tr("What does the die show?"))
            fill(self.slot, _ask_for_a_die(spoken))
        else:
            prompt = Prompt(self.trial, self.playback.view, question, False, "")
            spoken = prompt.spoken
            fill(self.slot, prompt.node)
            self.playback.arena.board.mark(prompt.markers, prompt.pickable)
        dialogs.announce(spoken)
        focus.move(self.slot.querySelector("[data-answer]"))

    def _ending(self) -> Node:
        scenario = self.trial.scenario
        ruling = next((tangle.ruling for tangle in TANGLES.values() if tangle.question == scenario.name), "")
        note = ruling or self._verdict() or (tr("Wrong ruling? Save this to report it.") if scenario.resume else "")
        dialogs.announce(note or tr("That is all that happens."))
        if ruling:
            onward = button(".second", "tangles", tr("More"))
        else:
            onward = (
                button("", "edit", tr("Edit")) if self.trial.over else button(".second", "next-turn", tr("Next turn"))
            )
        return h(".ending", h("p", note), onward)

    def _verdict(self) -> str:
        if not self.trial.scenario.expect:
            return ""
        try:
            unmet = self.trial.scenario.play().unmet
        except Invalid as error:
            unmet = [str(error)]
        return say.not_as_expected(unmet) if unmet else tr("That is what the file expects.")

    def _steer(self, action: str, value: str) -> None:
        self.stepping = action == "beat"
        self.reel.actions[action](value)

    def _choose(self, index: str) -> None:
        if self.trial.question:
            self._answer(self.trial.question.options[int(index)])

    def _answer(self, value: Answer) -> None:
        if self.asked is self.trial.events:
            self.trial.enter(None, value)
            self._carry_on()

    def _next_turn(self) -> None:
        self.trial.next_turn()
        self._carry_on()

    def _carry_on(self) -> None:
        self._reload()
        if self.stepping:
            self.reel.step(1)
        else:
            self.reel.play(len(self.trial.events))

    def _undo(self) -> None:
        if self.trial.undo(self.reel.place):
            self._reload()
            self.reel.seek(len(self.trial.events))
        else:
            dialogs.notice(tr("There is no die or choice to take back yet."))

    def _reload(self) -> None:
        self.changed(self.trial.scenario)
        self._withdraw()
        self.reel.load(self.trial.events, self.trial.opening)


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
