"""Ready-made scenarios: the famous tangles, and one to show off each racer. Their choices are left to be asked."""

from engine import Scenario
from engine.game import Field
from ui.app.screens.lab.edits import playable
from ui.app.words import lab as say
from ui.app.words.tangles import TANGLES

# "racer:space ... / dice / turns". The first racer starts, and "wild" in front picks the Wild Wilds.
BLANK = "huge-baby:2 banana:6 scoocher:4"
SET_UPS = {
    "baby-on-banana": "huge-baby:2 banana:6 / 4",
    "arrow-loop": "wild banana:8 huge-baby:12 / 3",
    "scoocher-loop": "hare:0 scoocher:6 huge-baby:7 / 1",
    "tow": "lovable-loser:2 scoocher:24 suckerfish:24",
    "honeymoon": "romantic:20 suckerfish:20 legs:9 / 2",
    "endless-duel": "duelist:29 hare:29 stickler:20 / 6 1 2",
    "both-prizes": "mastermind:27 hare:22 legs:25 / 4",
    "who-is-next": "genius:3 coach:9 skipper:6 hare:1 / 1 3 2 / 3",
    "bad-guest": "hypnotist:4 baba-yaga:13 blimp:9",
    "dinner-party": "party-animal:8 mouth:9 hare:14 / 3",
    "one-hop-too-many": "leaptoad:26 coach:28 stickler:20 / 4",
    "kicked-onto-a-star": "wild centaur:2 banana:3 lackey:7 / 6",
}
DEMOS = {
    "alchemist": "alchemist:3 coach:9 / 1",
    "baba-yaga": "baba-yaga:2 hare:6 legs:6 / 4",
    "banana": "coach:2 banana:4 / 5",
    "blimp": "blimp:13 coach:4 / 2 3 4 / 3",
    "centaur": "centaur:3 hare:5 legs:6 / 5",
    "cheerleader": "cheerleader:6 coach:2 legs:2 / 3",
    "coach": "banana:4 coach:4 / 3",
    "copycat": "copycat:3 hare:10 coach:6 / 3",
    "dicemonger": "coach:3 dicemonger:6 / 1 6",
    "duelist": "duelist:5 hare:5 / 4 4 3",
    "egg": "egg:3 banana:12 / 3",
    "flip-flop": "flip-flop:2 hare:19 coach:8",
    "genius": "genius:3 coach:6",
    "gunk": "coach:3 gunk:9 / 4",
    "hare": "hare:3 coach:5 / 4 1 / 3",
    "heckler": "banana:3 heckler:6 / 1",
    "huge-baby": "coach:2 huge-baby:6 / 3",
    "hypnotist": "hypnotist:3 hare:21 coach:9 / 4",
    "inchworm": "coach:3 inchworm:6 / 1",
    "lackey": "coach:3 lackey:6 / 6",
    "leaptoad": "leaptoad:2 coach:3 hare:5 / 3",
    "legs": "legs:3 coach:3",
    "lovable-loser": "lovable-loser:1 hare:8 / 2",
    "magician": "magician:3 coach:6 / 1 2 6",
    "mastermind": "mastermind:4 coach:28 banana:12 / 2 3 / 2",
    "mouth": "mouth:2 hare:6 legs:10 / 4",
    "party-animal": "party-animal:6 coach:5 hare:7 legs:14 / 2",
    "rocket-scientist": "rocket-scientist:3 coach:6 / 6",
    "romantic": "banana:2 coach:5 romantic:9 / 3",
    "scoocher": "hare:2 coach:2 gunk:12 scoocher:4 / 3",
    "sisyphus": "sisyphus:18 coach:9 / 6",
    "skipper": "banana:3 coach:5 skipper:8 / 1 4 / 2",
    "stickler": "coach:27 stickler:20 / 5",
    "suckerfish": "hare:4 suckerfish:4 coach:15 / 5",
    "third-wheel": "third-wheel:2 coach:14 banana:14 / 3",
    "twin": "twin:3 banana:12 / 3",
}
EARLIER_WINNERS = ("hare", "legs")


def blank() -> Scenario:
    return _scenario("", BLANK)


def tangle(key: str) -> Scenario:
    return _scenario(TANGLES[key].question, SET_UPS[key])


def demo(racer: str) -> Scenario:
    return _scenario(say.try_out(racer), DEMOS[racer])


def _scenario(name: str, set_up: str) -> Scenario:
    racers, dice, turns = (*set_up.removeprefix("wild").split("/"), "", "")[:3]
    written = {
        "name": name,
        "track": "wild" if set_up.startswith("wild") else "mild",
        "racers": [dict(zip(("racer", "at"), entrant.split(":"), strict=True)) for entrant in racers.split()],
        "dice": dice.split(),
        "turns": turns or 1,
        "earlier_winners": EARLIER_WINNERS if "twin" in racers else (),
    }
    return playable(Scenario.read(Field(written)))
