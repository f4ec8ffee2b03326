"""What rooms say."""

from engine.room import Lobby, Options
from engine.room.limits import PEOPLE
from ui.app.words import names

TITLE, OPENING, CONNECTING = "Play with friends", "Opening the room…", "Looking for the room…"
INVITE, INVITE_LINK, COPY, SHARE, COPIED = "Invite your friends", "Invite link", "Copy link", "Share", "Link copied."
COPY_BY_HAND, QR_CODE = "The link is selected: copy it from there.", "The invite link as a QR code"
ONLY_HERE = "This link only works on this computer. For phones on your Wi-Fi, run magical-athlete serve --lan."
YOUR_NAME, JOIN, WATCH_INSTEAD = "Your name", "Join", "Just watch"
PLAYERS, THE_GAME, ADD_BOT, REMOVE = "Players", "The game", "Add a bot", "Remove"
LEVELS = {level: name.removesuffix(" bot") for level, name in names.BOT_LEVELS.items()}
ADVICE, YOU, HOST, OFFLINE, BOT_PLAYS = "Allow odds and hints", "you", "host", "offline", "bot plays"
CHAT, MESSAGE, SEND, ROOM, NO_CHAT = "Chat", "Message", "Send", "Room", "Nothing said yet."
TOO_CHATTY, WATCHER = "That’s a lot at once. Wait a moment.", "Someone"
# An emote is a remark that a racer acts out.
EMOTES = {
    "Go!": "cheerleader",
    "Ha!": "flip-flop",
    "Nice!": "romantic",
    "Eek!": "egg",
    "Oh no": "lovable-loser",
    "Boo!": "heckler",
}
PRESS_JOIN, TAKING_A_SEAT = "Press Join to take a seat.", "Taking a seat…"
UNDER_WAY = "A game is under way. Join to watch it, and take a seat in the next."
SEATS_FULL = "All six seats are taken, so you will watch. You get a seat if one comes free."
WATCHING, YOUR_MOVE = "You are watching.", "Your move"
REMATCH_READY, REMATCH_ASKED = "The room is ready for a rematch.", "Waiting for the room to set up a rematch…"
NO_MORE_GAMES = "This room has held all the games it can. Make a new room to play on."
RECONNECTING, HOST_QUIET = "Reconnecting…", "The host has gone quiet. Another player will take over in a moment."
YOU_HOST, TIMED_OUT = "You are now the host.", "Your time ran out, so a bot made that one choice."
REWOUND = (
    "The room was split, and both sides played on. The game now follows the other side, so some moves were undone."
)
HOT_SEAT, GO_ON, WAKE, NEW_ROOM = "Play on one device", "Go on without them", "Wake it", "Make a new room"
PLAY_HERE, OPEN_RECORD = "Continue here", "Open the game"
TIME_LIMIT = "Each choice has 75 seconds. After that a bot makes it, and the seat stays yours."
REMOVE_WARNING = "A bot will play their seat for the rest of this game, and they can’t come back to it."

# What happened, and what to try.
TROUBLES = {
    "no-relay": (
        "No relay can be reached",
        "Players find each other through a relay. Check your connection, or try another network. We keep trying.",
    ),
    "no-route": (
        "There is no route between your devices",
        "Someone is there, but a network blocks the way. Try the same Wi-Fi, mobile data, or switching off a VPN. "
        "The site’s owner can cure it with a TURN server.",
    ),
    "nobody": (
        "Nobody is in this room",
        "Ask your friend to keep the game open on their screen, or to send a new link: a room expires after 12 hours. "
        "We keep looking.",
    ),
    "no-host": ("The room has no host just now", "It goes on once enough of its players are back. We keep looking."),
    "full": ("This room is full", f"It holds {PEOPLE} people, watchers included. You get in when someone leaves."),
    "version": (
        "Someone here has another version of the game",
        "Both of you should reload the page, and press Update if it is offered.",
    ),
    "idle": ("This room is resting", "Nothing has happened for a while, so nobody can come in until it is woken."),
    "cut-off": ("This invite link is cut off", "Part of it is missing. Ask for it again, and copy the whole link."),
    "insecure": (
        "Rooms need a secure address",
        "Open the game over https or on localhost. On your own Wi-Fi, magical-athlete serve --lan does that.",
    ),
    "no-webrtc": ("This browser has WebRTC switched off", "Rooms need it. Switch it on, or try another browser."),
    "expired": ("This room has expired", "A room lasts 12 hours. Any game played in it is kept among your games."),
    "removed": ("The host has removed you from this room", "Any game that you played in it is kept among your games."),
    "elsewhere": ("This room is now open in another tab", "Your seat has moved there. Only one tab can play it."),
}


def not_set_up(cause: str) -> tuple[str, str]:
    return "Rooms can’t start", f"{cause}. Check your connection and reload, or tell the site’s owner."


def stranded(missing: list[str]) -> tuple[str, str]:
    return (
        f"Waiting for {names.listed(missing) or 'the others'} to come back",
        "Too few are here to go on safely. If the others are playing on without you, what you play now may be undone.",
    )


def player(lobby: Lobby, seat: int) -> str:
    name, bot, _ = lobby.chairs[seat]
    return name or (names.BOT_NAMES[seat] if bot else f"Player {seat + 1}")


def member(lobby: Lobby, who: str, name: str = "") -> str:
    seat = lobby.seat_of(who)
    return f"{name or WATCHER} (watching)" if seat is None else player(lobby, seat)


def isolated(name: str) -> str:
    """So that a right-to-left name doesn't turn the sentence round it."""
    return name if name.isascii() else f"\u2068{name}\u2069"


def summary(options: Options, players: int) -> list[str]:
    tracks = ", ".join(names.TRACK_NAMES[track] for track in options.tracks[: options.races])
    pairs = options.pairs and players == 3
    lines = [
        f"{names.count(options.races, 'race')}: {tracks}.",
        "Two racers each." * pairs,
        "Fixed team order." * (options.fixed_order and (pairs or players == 2)),
        f"Left out: {names.listed([names.racer(card) for card in options.left_out])}." * bool(options.left_out),
        "Odds and hints are allowed." if options.advice else "No odds or hints.",
    ]
    return [line for line in lines if line]


def bots_will_fill(count: int) -> str:
    return f"If you start now, {names.count(count, 'bot')} will fill the table."


def host_starts(name: str) -> str:
    return f"Waiting for {isolated(name)} to start the game…"


def new_host(name: str) -> str:
    return f"{isolated(name)} is now the host."


def timed_out(name: str) -> str:
    return f"Time ran out, so a bot chose for {isolated(name)}."


def sealed(cards: tuple[str, ...]) -> str:
    return f"Sealed: {names.listed([names.racer(card) for card in cards])}"


def watchers(count: int) -> str:
    return f"{count} watching"


def remove(name: str) -> str:
    return f"Remove {isolated(name)}"


def seconds(left: int) -> str:
    return f"{left} s"


def hurry(left: int) -> str:
    return f"{left} seconds left to choose."


def unread(count: int) -> str:
    return f"{CHAT} ({count})" if count else CHAT


def expires(seconds_left: float) -> str:
    hours, minutes = round(seconds_left / 3600), max(1, round(seconds_left / 60))
    left = names.count(hours, "hour") if minutes >= 90 else names.count(minutes, "minute")
    return f"Anyone with the link can come in. The room expires in {left}."
