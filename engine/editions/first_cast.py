"""The racers of the first release. Short links and the daily deal count on this list, so a new racer stays off it."""

FIRST_CAST = (
    *("alchemist", "baba-yaga", "banana", "blimp", "centaur", "cheerleader", "coach", "copycat", "dicemonger"),
    *("duelist", "egg", "flip-flop", "genius", "gunk", "hare", "heckler", "huge-baby", "hypnotist", "inchworm"),
    *("lackey", "leaptoad", "legs", "lovable-loser", "magician", "mastermind", "mouth", "party-animal"),
    *("rocket-scientist", "romantic", "scoocher", "sisyphus", "skipper", "stickler", "suckerfish", "third-wheel"),
    "twin",
)
