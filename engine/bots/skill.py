"""The points that the champion gains over habit in one race, by track and racer, as `benchmark skill` finds them.

Ratings are of racers who go by habit, so without these the champion would undervalue those that it plays best.
Left out are gains under 0.2, and those of racers whose only choice is a reroll from Dicemonger.
"""

SKILL = {
    "mild": {
        "cheerleader": 0.2,
        "copycat": 0.2,
        "egg": 0.5,
        "flip-flop": 1.3,
        "genius": 0.2,
        "hypnotist": 0.6,
        "mastermind": 0.2,
        "rocket-scientist": 0.2,
        "suckerfish": 0.2,
    },
    "wild": {
        "alchemist": 0.3,
        "cheerleader": 0.5,
        "copycat": 1.1,
        "dicemonger": 0.7,
        "duelist": 0.4,
        "egg": 0.6,
        "flip-flop": 2.0,
        "genius": 0.4,
        "hypnotist": 1.8,
        "legs": 0.4,
        "magician": 0.8,
        "mastermind": 0.5,
        "rocket-scientist": 0.6,
        "suckerfish": 0.9,
        "twin": 0.6,
    },
}
