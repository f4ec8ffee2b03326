"""Works out what is wrong with a room, soon enough to say so within 15 seconds, and what to try."""

from engine.room import RoomView
from engine.room.limits import PEOPLE
from ui.app.screens.room.status import name_of
from ui.app.words import names
from ui.app.words.catalogue import phrase, tr

NO_RELAY_AFTER, NO_ROUTE_AFTER, NOBODY_AFTER = 8, 10, 11
NO_ROUTE_FOR = 120  # whoever it was has given up by then

TROUBLES = {
    "no-relay": (
        phrase("No relay can be reached"),
        phrase("Players find each other through a relay. Check your connection, or try another network."),
    ),
    "no-route": (
        phrase("There is no route between your devices"),
        phrase("Someone is there, but a network blocks the way. Try the same Wi-Fi, mobile data, or no VPN."),
    ),
    "nobody": (
        phrase("Nobody is in this room"),
        phrase("Ask your friend to open the game, or to send a new link: a room lasts 12 hours. We keep looking."),
    ),
    "no-host": (phrase("The room has no host just now"), phrase("It goes on once enough of its players are back.")),
    "stranded": (
        phrase("Waiting for {players} to come back"),
        phrase("Too few are here to go on safely. The game and its clock wait."),
    ),
    "full": (phrase("This room is full"), phrase("It holds {most} people. You get in when someone leaves.")),
    "version": (
        phrase("Someone here has an older version of the game"),
        phrase("Ask them to reload the page, and to press Update if it is offered."),
    ),
    "update": (
        phrase("This room needs a newer version of the game"),
        phrase("Reload the page, and press Update if it is offered. Your games are kept."),
    ),
    "idle": (phrase("This room is resting"), phrase("Nobody can come in until it is woken.")),
    "cut-off": (phrase("This invite link is cut off"), phrase("Ask for it again, and copy the whole link.")),
    "insecure": (
        phrase("Rooms need a secure address"),
        phrase("Open the game over https or on localhost. On your own Wi-Fi, magical-athlete serve --lan does that."),
    ),
    "no-webrtc": (phrase("This browser has WebRTC switched off"), phrase("Switch it on, or try another browser.")),
    "not-set-up": (phrase("Rooms can’t start"), phrase("Check your connection and reload, or tell the site’s owner.")),
    "expired": (phrase("This room has expired"), phrase("A room lasts 12 hours. Its games are kept among yours.")),
    "removed": (phrase("You have been removed from this room"), phrase("Your games in it are kept among yours.")),
    "moved": (phrase("Your seat has moved to another device"), phrase("Carry on there.")),
    "released": (
        phrase("This room was made by an older version"),
        phrase("Its games are kept among yours, and an unfinished one goes on here. To play apart, make a new room."),
    ),
    "elsewhere": (phrase("This room is now open in another tab"), phrase("Only one tab can play your seat.")),
}


def describe(trouble: str, view: RoomView | None = None) -> tuple[str, str]:
    """A heading, and what to try."""
    missing = names.listed(name_of(view, one.member) for one in view.missing) if view else ""
    title, advice = TROUBLES["no-host" if trouble == "stranded" and not missing else trouble]
    return tr(title, players=missing), tr(advice, most=PEOPLE)


def diagnose(view: RoomView, here_for: float, offline_for: float, offered_for: float | None) -> str:
    """A key of `TROUBLES`, or nothing. `offered_for`: since someone began to look for a route to us."""
    held_up = view.in_lobby or view.state != "running"
    offered = offered_for if view.alone else None
    if view.resting:
        return "idle"
    if view.other_version and held_up:
        return "update" if view.other_version == "newer" else "version"
    if view.turned_away and view.alone:
        return "full"
    if offline_for >= NO_RELAY_AFTER and held_up and (view.in_lobby or view.alone):
        return "no-relay"
    if offered is not None and NO_ROUTE_AFTER <= offered < NO_ROUTE_FOR and held_up:
        return "no-route"
    if view.state == "stranded":
        return "stranded"
    if view.seat is None and view.state == "connecting" and here_for >= NOBODY_AFTER:
        return "no-host" if not view.alone else "nobody" if offered is None or here_for >= NOBODY_AFTER + 3 else ""
    return ""
