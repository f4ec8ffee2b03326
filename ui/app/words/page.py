"""The page's labels and messages. Home's are in index.html, which must show before Python does."""

from engine.game.view import Piece, RaceView
from ui.app.words import names

CLOSE, DISMISS, HOME, RELOAD, CANCEL = "Close", "Dismiss", "Home", "Reload", "Cancel"
START = "START"

# Playing
DRAFT, SCORES, POWERS, LOG, LINE_UP = "The draft", "Scores", "Powers", "Log", "The line-up"
TAP_A_CARD = "Your pick. Tap a card, then confirm."
PICK_ONE = "Choose your racer in secret."
PICK_TWO = "Choose two racers in secret."
PICK_ORDER = "Choose two racers in secret, in the order they will take their turns."
CONFIRM, DEAL, ROLL = "Confirm", "Deal for me", "Roll"
SKIP, FAST_FORWARD, TAP_TO_GO = "Skip", "Fast-forward", "Tap to start"
LAST_TURN, LAST_TURN_SHORT, END_REPLAY = "Replay last turn", "Replay", "End replay"
NEXT_RACE, FINAL_SCORES, REMATCH, DOWNLOAD = "Next race", "Final scores", "Rematch", "Download game"
RIVALS, STILL_TO_RACE, FINE_PRINT, LANDS_HERE = "Your rivals still have", "Still to race", "Fine print", "Lands here"
HAND_OVER = "No peeking, everyone else: line-ups are secret until all are chosen."
BY_RACE, LONGEST_CHAIN, WATCH_IT, DICE = "Points by race", "Longest chain", "Watch it again", "The dice"
NO_CHAIN = "Not one power went off. Remarkable."
PLAYER, RACER, RESULT, POINTS, TOTAL, AVERAGE = "Player", "Racer", "Result", "Points", "Total", "Avg"
FAIR_DIE = "A fair die averages 3.5."
WATCH, LAB, GUIDE, IN_THE_GUIDE = "Watch", "Rules lab", "Racer guide", "More in the racer guide"
LAB_SHORT, OPEN_IN_LAB = "Lab", "Open the last turn in the lab"
WHY, HOUSE = "Why?", "Includes a House ruling"
STANDING = "When this power offers me a choice"
STANDING_ANSWERS = {"ask": "Ask", "always": "Always", "never": "Never"}
TAKEN_OVER, RESUME = "This game is now open in another tab, or was deleted there.", "Continue here"
PAUSED = "Paused"
TIPS = {
    "draft": "Tip: every racer you draft will run one race, so pick powers that look unfair.",
    "line-up": "Tip: each racer runs once, and later races pay more.",
}
ROLL_TIPS = (
    "Tip: the first two across the line win points.",
    "Tip: tap any figure to read its power.",
    "Tip: tap the board to skip a turn’s show.",
)

# Set-up
SETUP, PLAYERS, RACES, START_GAME, PERSON = "Set up a game", "Players", "Races", "Start game", "Person"
HOT_SEAT = "Seat more than one person to share this device."
TABLE_OPTIONS, LEFT_OUT, PUT_BACK = "Table options", "Leave racers out", "Put them all back"
PAIRS = "Two racers each (three players)"
FIXED_ORDER = "Fixed team order: set it before the race, and both race from round one"

# Settings
MENU, SPEED, THEME, HELP, ASSISTS = "Menu", "Speed", "Theme", "How to play", "Help from the bots"
SPEEDS = {"tap": "Tap by tap", "slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "Instant"}
THEMES = {"auto": "Auto", "light": "Light", "dark": "Dark"}
ODDS, HINTS, SHOW_TIPS = "Show each racer’s odds", "Show a hint on every choice", "Show first-game tips"
NO_ASSISTS = "The host has not allowed these in this room."
STANDING_LIST = "Standing answers"

# My games
MY_GAMES, OPEN_FILE, CONTINUE, OPEN, DELETE, SAVE_FILE = (
    "My games",
    "Open a file",
    "Continue",
    "Open",
    "Delete",
    "Download",
)
NO_GAMES = "No games yet. Every game you start is kept here, on this device."
SET_ASIDE = "Set aside"
UNWATCHED, WATCH_ON = "Ending not yet seen", "Continue to the end"
DELETE_TITLE, DELETE_WARNING = (
    "Delete this game?",
    "It will be gone from this device. Download it first to keep a copy.",
)
STORAGE_FULL = "This browser’s storage is full, so the game is not being saved. Delete old games, or download this one."
STORAGE_BLOCKED = "This browser blocks storage, so a refresh would lose the game. You can play on, and download it."
CRASHED = "Something tripped"
CRASHED_TEXT = "That was our fault, not yours. Your game is kept. If you report this, please attach its record."
DETAILS = "Details for a bug report"

HOW_TO_PLAY = (
    ("alchemist", "Draft", "Take turns picking racers. Each has one unfair power, and runs in one race."),
    ("egg", "Line up", "Before each race, secretly choose who runs. All are revealed together."),
    ("dicemonger", "Roll", "Roll the die and move. Powers go off by themselves, or ask you first."),
    ("prop-trophy", "Score", "The first two across the line win points, and the race ends. Most points wins the game."),
)
WILD_SPACES, ALL_RULES, KEYS = "On the Wild Wilds", "The rules in more detail", "Keyboard and touch"
KEYS_TEXT = (
    "Tab moves between controls, and Enter or Space presses one. The focus goes to Roll whenever it is your turn. "
    "Tap a figure or a player to read its power, and tap the board to skip a turn’s show."
)
LICENCES = "Licences of this site’s code and type"
CREDITS = (
    "An unofficial fan implementation. Magical Athlete was designed by Takashi Ishida, "
    "and this edition by Richard Garfield. It is published by CMYK."
)


def sentence(cause: str) -> str:
    return f"{cause[:1].upper()}{cause[1:]}{'' if cause.endswith(('.', '?')) else '.'}"


def cannot_open(what: str, cause: str) -> str:
    return sentence(f"{what} can’t be opened: {cause}")


def cannot_open_game(cause: str) -> str:
    return cannot_open("this game", cause)


def cannot_open_file(name: str, cause: str) -> str:
    return cannot_open(f"“{name}”", cause)


def bad_presets(faults: list[str]) -> str:
    return sentence("part of the address was ignored. " + "; ".join(faults))


def piece_state(piece: Piece) -> str:
    if piece.places:
        return names.listed([names.PLACES.get(place, "") for place in piece.places]) + " place"
    return "eaten" if piece.eliminated else names.space(piece.at) + (", tripped" if piece.tripped else "")


def board_summary(race: RaceView) -> str:
    racers = "; ".join(f"{names.racer(racer)}: {piece_state(piece)}" for racer, piece in race.pieces.items())
    return f"{names.TRACK_NAMES[race.track]}. {racers}."


def has_power(power: str) -> str:
    return f"as {names.racer(power)}"


def named(racer: str) -> str:
    return f"named {names.racer(racer)}"


def about(racer: str) -> str:
    return f"About {names.racer(racer)}"


def odds(first: float, second: float) -> str:
    return f"1st {names.percent(first)} · 2nd {names.percent(second)}"


def worth(chance: float, best: bool) -> str:
    return f"{'Best: ' if best else ''}{names.percent(chance)} to win"


def chain(length: int) -> str:
    return f"Chain ×{length}"


def race_of(number: int, races: int, track: str) -> str:
    return f"Race {number} of {races}: {names.TRACK_NAMES[track]}"


def race_number(number: int) -> str:
    return f"Race {number}"


def race_result(number: int) -> str:
    return f"Race {number} result"


def waiting_for(players: list[str]) -> str:
    return f"Waiting for {names.listed(players)}…"


def addressed(player: str, text: str) -> str:
    return f"{player}: {text}"


def pass_to(player: str) -> str:
    return f"Pass the device to {player}"


def i_am(player: str) -> str:
    return f"I’m {player}"


def confirm_cards(drafting: bool, cards: list[str]) -> str:
    return f"{'Draft' if drafting else 'Race'} {names.listed([names.racer(card) for card in cards])}"


def picks_made(picks: int, total: int) -> str:
    return f"Pick {min(picks + 1, total)} of {total}"


def chain_summary(length: int, race: int, racer: str) -> str:
    return f"{names.count(length, 'effect')} in one turn of {names.racer(racer)}’s, in race {race}."


def and_more(count: int) -> str:
    return f"…and {count} more."


def seat_name(seat: int) -> str:
    return f"Name of player {seat + 1}"


def seat_kind(seat: int) -> str:
    return f"Who plays seat {seat + 1}"


def left_out(count: int) -> str:
    return f"{LEFT_OUT} ({count})" if count else LEFT_OUT


def progress(race: int, races: int, over: bool) -> str:
    return "Finished" if over else f"Race {race} of {races}" if race else "Drafting"


def continue_game(race: int, races: int) -> str:
    return f"Continue: {progress(race, races, False).lower()}"


def speed_is(speed: str) -> str:
    return f"{SPEED}: {SPEEDS[speed]}"
