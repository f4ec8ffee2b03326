"""Steps that cost someone something. Each says what, and asks first."""

from collections.abc import Callable

from ui.app.screens.room import status
from ui.app.screens.room.session import Session
from ui.app.shell import dialogs
from ui.app.shell.dom import button, h
from ui.app.words import names
from ui.app.words.catalogue import tr


def _ask(title: str, lines: list[str], choices: dict[str, Callable[[], object]], look: str = ".danger") -> None:
    def choose(label: str) -> None:
        dialogs.close()
        choices[label]()

    buttons = (button("" if index else look, "choose", label, value=label) for index, label in enumerate(choices))
    row = h(".row", *buttons, button("", "close", tr("Cancel")))
    dialogs.show(title, *(h("p", line) for line in lines), row, actions={"choose": choose})


def go_on(session: Session) -> None:
    cost = [
        tr("The game goes on from what you see now. Any later move that the others have seen may be undone."),
        tr("If they are playing on without you, one side will lose its moves when you meet again."),
    ]
    _ask(tr("Go on without them?"), cost, {tr("Go on"): lambda: session.do(session.room.go_on)})


def remove(session: Session, seat: int) -> None:
    view, room = session.view, session.room
    member = view.chairs[seat].member

    def unseat() -> None:
        if (now_at := status.seat_of(session.view, member)) is not None:
            session.do(room.unseat, now_at)

    cost = [tr("They can’t come back until you let them in again, from the list of players.")]
    choices: dict[str, Callable[[], object]] = {tr("Remove"): lambda: session.do(room.remove, member)}
    if view.in_lobby:
        choices[tr("Just free the seat")] = unseat
    else:
        cost.append(tr("A bot plays their seat meanwhile."))
    _ask(tr("Remove {name}?", name=status.sitter(view, seat)), cost, choices)


def start_short(session: Session, start: Callable[[], None]) -> None:
    """Someone who is seated isn't here."""

    def without_them() -> None:
        for seat in reversed(status.absent(session.view)):
            session.do(session.room.unseat, seat)
        start()

    missing = names.listed(status.sitter(session.view, seat) for seat in status.absent(session.view))
    cost = [tr("Not here: {players}", players=missing), tr("If you keep a seat, a bot plays it until they are back.")]
    choices: dict[str, Callable[[], object]] = {tr("Start without them"): without_them, tr("Keep the seat"): start}
    _ask(tr("Start now?"), cost, choices, ".primary")
