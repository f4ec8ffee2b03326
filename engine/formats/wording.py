"""What can be wrong with a link."""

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
