"""What each offer, perk and league says of itself."""

from typing import NamedTuple

from engine.race.track import ARROWS, FOOTPRINTS, PLAIN
from engine.season.state import Offer, Season
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import Phrases, phrase, tr, tr_n

TITLES = Phrases(
    {
        "recruit": phrase("Sign {racer}"),
        "trade": phrase("Trade for {racer}"),
        "poach": phrase("Poach"),
        "scratch": phrase("A quiet word"),
        "wake": phrase("Strong coffee"),
        "life": phrase("Second wind"),
        "first": phrase("Pole position"),
        "wager": phrase("Double or nothing"),
        "move": phrase("Change of venue"),
        "boost": phrase("Springboard"),
        "trap": phrase("Booby trap"),
        "clear": phrase("New broom"),
        "masseur": phrase("Masseur"),
        "encore": phrase("Encore"),
        "bronze": phrase("Bronze medal"),
        "fan-club": phrase("Fan club"),
        "sponsor": phrase("Sponsor"),
        "groundskeeper": phrase("Groundskeeper"),
        "agent": phrase("Agent"),
    }
)
TEXTS = {
    "recruit": phrase("{racer} joins your stable, ready to run."),
    "trade": phrase("{price} leaves your stable. {racer} joins it, ready to run."),
    "poach": phrase("One of the next race’s rival racers joins your stable. Not a boss’s."),
    "wager": phrase("The next race pays double, and two offers for the top two. Missing them costs two lives."),
    "move": phrase("Move a coming race to {track}, even a boss’s."),
    "masseur": phrase("From now on, a racer who runs rests for one day, not two."),
    "encore": phrase("From now on, a racer who wins needs no rest."),
    "bronze": phrase("From now on, third place costs no life."),
    "fan-club": phrase("From now on, every {cheers} points win you a life, even one more than you began with."),
    "sponsor": phrase("From now on, every prize is doubled. Your fan club will be thrilled."),
    "groundskeeper": phrase("From now on, each offer that puts up or takes off signs does one more."),
    "agent": phrase("From now on, second place brings a winner’s offers too."),
}
LEAGUE_NAMES = Phrases(
    {
        1: phrase("Village League"),
        2: phrase("County League"),
        3: phrase("Royal League"),
        4: phrase("Wizards’ League"),
        5: phrase("League of Marvels"),
    }
)
HARDSHIPS = Phrases(
    {
        "last-away": phrase("You go last in every race."),
        "best-of-taste": phrase("Rivals enter only their best racers."),
        "two-lives": phrase("You have two lives, and can’t win one back."),
        "outright": phrase("You must win the bosses’ races outright."),
    }
)
MATCHUPS = {
    "gains": phrase("Good company for {mine}"),
    "suffers": phrase("Bad company for {mine}"),
    "spoils": phrase("{mine} spoils this plan"),
    "feeds": phrase("{mine} helps this racer"),
}
FINISHES = Phrases(
    {1: phrase("First place"), 2: phrase("Second place"), 3: phrase("Third place"), 4: phrase("Last place")}
)


class Pitch(NamedTuple):
    title: str
    text: str


def pitch(offer: Offer, season: Season, cards: Cards) -> Pitch:
    racer = cards.name(offer.what) if offer.kind in ("recruit", "trade") else ""
    title = tr(TITLES.english[offer.kind], racer=racer)
    if offer.kind not in TEXTS:
        return Pitch(title, _counted(offer))
    price, track = offer.price and cards.name(offer.price), names.track(offer.what) if offer.kind == "move" else ""
    return Pitch(
        title, tr(TEXTS[offer.kind], racer=racer, price=price, track=track, cheers=season.ticket.tuning.cheers)
    )


def _counted(offer: Offer) -> str:
    n = offer.size
    if offer.kind == "scratch":
        return tr_n(
            "Make {n} rival swap the racer they mean to enter.",
            "Make {n} rivals swap the racers they mean to enter.",
            n,
        )
    if offer.kind == "wake":
        return tr_n("Wake {n} resting racer.", "Wake {n} resting racers.", n)
    if offer.kind == "life":
        return tr_n("Win back {n} life.", "Win back {n} lives.", n)
    if offer.kind == "first":
        return tr_n("You go first in the next {n} race.", "You go first in the next {n} races.", n)
    if offer.what == PLAIN:
        return tr_n("Take {n} sign off a coming track.", "Take {n} signs off coming tracks.", n)
    if offer.what == FOOTPRINTS:
        return tr_n(
            "Put footprints on {n} space of a coming track.", "Put footprints on {n} spaces of coming tracks.", n
        )
    arrow = f"{ARROWS[offer.what]:+}".replace("-", "−")
    return tr_n(
        "Put {n} arrow of {arrow} on a coming track.", "Put {n} arrows of {arrow} on coming tracks.", n, arrow=arrow
    )
