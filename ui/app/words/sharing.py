"""Sharing links and files, what can be wrong with a link, and the way back from the lab or the guide."""

SHARE, COPY, SEND, LINK, SAVE_FILE = "Share", "Copy link", "Send…", "Link", "Save as a file"
COPIED, COPY_BY_HAND = "Copied.", "The link is selected. Copy it from there."
ONLY_HERE = "This address works only on this computer. To share it with others, send the file."
THIS_LINK, BROKEN_LINK = "this link", "That link didn’t work"
NOTHING_TOUCHED = "Your saved games are untouched."
BACK, BACK_TO = "Back", {"game": "Back to the game", "watch": "Back to the replay", "replay": "Back to the replay"}

CUT_SHORT = "it is cut short. Ask for it again, or for the file, since some chat apps trim long links"
ALTERED = "it was changed or damaged on the way. Ask for it again, or for the file"
TOO_NEW = "it was made by a newer version of Magical Athlete; update this one to open it"
OTHER_LINK = "that link does not hold a game; get one that does from Share in a replay"
NOT_A_GAME = "it does not hold a game"
TOO_LONG_TO_LINK = "this is too long for a link, so share it as a file"


def too_long(limit: int) -> str:
    return f"it is too long (the limit is {limit:,} characters)"


def inflates_too_far(limit: int) -> str:
    return f"it unpacks to more than the limit of {limit // 1000} kB"


def link_length(length: int) -> str:
    return f"{length:,} characters. If a chat app trims it, send the file instead."
