"""The sight gags. A racer's description names the one that goes with its power."""

from typing import NamedTuple

from ui.app.parts.race.board.sprites import Act, bite, burst, fetch, give, stick, stream, swat, throw, underfoot


class Gag(NamedTuple):
    prop: str  # static/art/gag-PROP.svg
    act: Act  # how it gets from the power's holder to the other racer
    pose: str = "flourish"  # the holder's
    hit: str = "perked"  # the other racer's
    gait: str = ""  # of a racer that it moves, if not the usual one
    wake: str = ""  # a prop that such a racer leaves behind it
    # Whom it answers, where the event names only the holder: the racer whose "turn" it is, or the last to "move".
    answers: str = ""


GAGS = {
    "": Gag("pow", give),  # until a new racer has its own
    "anchor": Gag("anchor", throw, "throw", "squashed", answers="turn"),
    "balloons": Gag("balloons", give, "bounce", gait="soar"),
    "boulder": Gag("boulder", throw, "nap", gait="tumble", wake="boulder"),
    "broom": Gag("broom", swat, "throw", "squashed"),
    "bulb": Gag("bulb", give, "swell"),
    "carrot": Gag("carrot", give, "crouch", gait="dash", wake="puff"),
    "cherries": Gag("cherries", burst, "flip"),
    "coin": Gag("coin", fetch, "wiggle", answers="turn"),
    "gulp": Gag("jaw", bite, "chomp"),
    "gust": Gag("gust", stream, "swell", gait="soar", wake="gust"),
    "hat": Gag("hat", give, "flip"),
    "hatch": Gag("shell", burst, "wiggle"),
    "hearts": Gag("heart", stream, "swell", wake="heart", answers="move"),
    "kick": Gag("horseshoe", throw, "buck", "rattled", gait="tumble"),
    "leap": Gag("lily", underfoot, "crouch", gait="soar", wake="lily"),
    "mask": Gag("mask", fetch, "flip", "rattled"),
    "peel": Gag("peel", underfoot, "wiggle", "rattled"),
    "platter": Gag("platter", give, "bounce", gait="dash", answers="turn"),
    "plunger": Gag("plunger", stick, "wiggle", "rattled", gait="dash"),
    "pompoms": Gag("pompom", stream, "bounce", wake="pompom"),
    "potion": Gag("potion", give, "wiggle", wake="coin"),
    "rattle": Gag("rattle", swat, "swell", "squashed", gait="tumble"),
    "red-card": Gag("card", swat, "throw", "rattled"),
    "rocket": Gag("flame", burst, "crouch", gait="soar", wake="flame"),
    "rosette": Gag("rosette", give, "wiggle"),
    "scooch": Gag("claw", fetch, "wiggle", gait="dash"),
    "slime": Gag("slime", throw, "throw", "squashed", wake="slime"),
    "spiral": Gag("spiral", stream, "swell", "rattled"),
    "sprint": Gag("shoe", give, "crouch", gait="dash", wake="puff"),
    "swap": Gag("swap", give, "flip", gait="tumble"),
    "swords": Gag("swords", give, "throw", "rattled", gait="dash"),
    "tape": Gag("tape", fetch, "crouch", "squashed", answers="turn"),
    "target": Gag("target", give, "wiggle", "rattled"),
    "tomato": Gag("tomato", throw, "throw", "squashed", answers="turn"),
    "tyre": Gag("tyre", underfoot, "wiggle", gait="dash", wake="tyre"),
    "whistle": Gag("whistle", stream, "swell"),
}
ROLLING = ("boulder", "tyre")  # wakes that roll along, instead of being left behind
NAP = Gag("zzz", give, "nap")  # for a racer whose own power takes its move away
