"""The racer guide's labels and messages."""

from ui.app.words import names

ALL_RACERS, TRY_IT = "All racers", "Try it in the lab"
SEARCH, SEARCH_HINT, ORDER, TABLE = "Search the racers", "Search: a name, or “trip”", "Order", "Table size"
ORDERS = {"name": "A to Z", "mild": "Best on the Mild Mile", "wild": "Best on the Wild Wilds"}
FINE_PRINT, STRENGTH, PLAYERS = "Fine print", "How often it wins", "Players"
BEST, WORST = "Best company", "Worst company"
COMPANY_NOTE = "How its share of wins changes with that rival in the race, at tables of 3 to 6."
NO_COMPANY = "No rival makes a clear difference."
TWO_PLAYERS = "Two players race two racers each."

LINE_UP, TRACK, ADD_RACER, CANCEL, RACING = "Race a line-up", "Track", "Add a racer", "Cancel", "Races run"
RACER, FIRST, SECOND, POINTS = "Racer", "First", "Second", "Points"
NO_WORKER = "This browser could not start the bots, so the races can’t be run."


def remove(racer: str) -> str:
    return f"Remove {names.racer(racer)}"


def players(count: int) -> str:
    return names.count(count, "player")


def found(count: int) -> str:
    return names.count(count, "racer") if count else "No racer matches that."


def wins(share: float) -> str:
    return f"Wins {names.percent(share)}"


def source(races: int) -> str:
    return f"From {races:,} races of random line-ups, played by the steady bot."


def strength_note(races: int) -> str:
    return f"The upright line marks an even share. {TWO_PLAYERS} {source(races)}"


def change(share: float) -> str:
    return f"{100 * share:+.0f}".replace("-", "−")


def with_rival(share: float, change_by: float) -> str:
    return f"wins {names.percent(share)} ({change(change_by)})"


def race_it(races: int) -> str:
    return f"Race this line-up {races:,} times"


def raced(done: int, races: int, stopped: bool) -> str:
    if done < races:
        return f"Stopped after {done:,} races." if stopped else f"{done:,} of {races:,} races…"
    return (
        f"{races:,} races by the steady bot, each racer starting as often. Points are the mean, with prizes of 4 and 2."
    )
