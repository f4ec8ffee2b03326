"""The screen on which any table is played: its flow, drawn."""

from engine.editions import STANDARD
from ui.app.html import Child, Element, button, h, icon
from ui.app.parts.players.seats import owner
from ui.app.parts.race.board.board import Marks
from ui.app.parts.race.layout import race_screen, race_title, score_row
from ui.app.parts.stage.chooser import chooser
from ui.app.parts.stage.flow import Flow
from ui.app.parts.stage.results import race_result
from ui.app.parts.widgets import poster
from ui.app.words import names
from ui.app.words.catalogue import tr


class Stage(Flow):
    def view(self) -> Element:
        return _stage(self)

    def tools(self) -> Element:
        return _tools(self)

    def menu(self) -> list[Child]:
        return _menu(self)


def _stage(stage: Flow) -> Element:
    table, label = stage.table, stage.table.note.kind.label
    # Who is asked is lit, since in a race that is not always the one whose turn it is.
    row = score_row(stage.playback, table.waiting_for if stage.resting else (), table.seat_notes())
    printing = tr("{year} printing", year=stage.game.setup.edition)
    unusual = label or stage.game.setup.edition != STANDARD.printing  # a race keeps its room for the board
    about = bool(unusual or stage.name != "race") and h("p.about-game", " · ".join(filter(None, [label, printing])))
    return h(".stage", row, table.panel(stage.head.view), h(".body-slot", _scene(stage)), about)


def _scene(stage: Flow) -> Child:
    table, head, asking, shown = stage.table, stage.head, stage.asking, stage.head.view
    match stage.scene:
        case "paused", _:
            resume = button(".primary", "resume", tr("Continue here"), data_answer=True)
            return poster("twin", stage.title, h("p", table.halted), resume)
        case "handover", int(seat):
            secret = h("p", tr("No peeking, everyone else: line-ups are secret until all are chosen."))
            name = names.player(head.setup, seat)
            take = button(".primary", "take", tr("I’m {player}", player=name), value=seat, data_answer=True)
            return poster("prop-eyes", stage.title, owner(head.setup, seat), secret, take)
        case "draft" | "pick", _:
            hand = asking.open.player if asking.open else table.mine[0] if len(table.mine) == 1 else None
            return chooser(shown, asking, hand, head.beats[-1] if head.beats else None, _waiting(stage))
        case "results", _:
            return race_result(shown, head.beats, not table.follows)
        case "race", _:
            return _race(stage)
    return stage.ceremony.view() if stage.ceremony else None


def _waiting(stage: Flow) -> str:
    others = [names.player(stage.head.setup, seat) for seat in stage.awaited]
    return tr("Waiting for {players}…", players=names.listed(others)) if others else ""


def _steering(stage: Flow) -> Element:
    head = stage.head
    if stage.steering == "waiting":
        return h("p.waiting", _waiting(stage), data_focus=True)
    if stage.steering == "start":
        return button(".primary.go-on", "next", tr("Tap to start"), data_answer=True)
    text, hurry = tr("End replay") if head.replaying else tr("Skip"), "question"
    racing = any(piece.racing and piece.player in stage.table.mine for piece in head.view.race.pieces.values())
    if not (racing or head.replaying or head.hurry == "race"):
        text, hurry = tr("Fast-forward"), "race"
    skip = button(".skip", "skip", icon("skip"), text, value=hurry, data_focus=True)
    if stage.steering == "next":
        return h(".row", skip, button(".second.go-on", "next", tr("Next"), data_answer=True))
    return skip


def _race(stage: Flow) -> Element:
    table, asking, prompt, at_stake = stage.table, stage.asking, stage.asking.prompt, stage.direction.tension
    tip, speed = "" if at_stake.text else asking.tip, names.SPEEDS[stage.page.store.settings.speed]
    buttons = (
        button(".tool", "last-turn", icon("again"), tr("Replay"), aria_label=tr("Replay last turn"), id="last-turn"),
        button(".tool", "next-speed", icon("speed"), speed, aria_label=tr("Speed: {speed}", speed=speed), id="speed"),
    )
    return race_screen(
        stage.playback,
        race_title(stage.head.view),
        buttons,
        [prompt.view(table.shared, tip, asking.hint, asking.number) if prompt else _steering(stage)],
        marks=(prompt.marks if prompt else Marks())._replace(ghosts=table.ghosts(stage.head.view, stage.head.told)),
        named=table.named,
        said=at_stake.text,
        over=at_stake.decides and at_stake.text and h("p.stake", at_stake.text),
        notes=table.seat_notes(),
    )


def _tools(stage: Flow) -> Element:
    """On a phone, the header says which race this is."""
    view, racing = stage.head.view, stage.name == "race"
    number = (
        racing
        and view.setup.races > 1
        and tr("Race {number} of {races}", number=len(view.races), races=view.setup.races)
    )
    where = racing and h("p.which-race", number and h("b", number), names.track(view.race.track), aria_hidden="true")
    return h(".game-tools", where, stage.table.tools())


def _menu(stage: Flow) -> list[Child]:
    if stage.name not in ("race", "results"):
        return []
    return [
        button("", "powers", icon("cards"), tr("Powers")),
        button("", "log", icon("log"), tr("Log")),
        button("", "last-turn", icon("again"), tr("Replay last turn")),
        button("", "lab", icon("lab"), tr("Open the last turn in the lab")),
        *(button("", "player", owner(stage.head.setup, seat), value=seat) for seat in range(stage.head.setup.players)),
    ]
