"""The sentence for each kind of beat, and the rule behind it."""

from collections.abc import Sequence

from engine.game import View
from engine.game.setup import PRIZES
from engine.race import FINISH, Event
from engine.race.turn import STALEMATE_TURNS
from ui.app.words import names
from ui.app.words.cards import CARDS

# In these, {racer} is who it happened to and {by} who caused it.
MOVES = {
    "main": "{racer} moves {distance}",
    "arrow": "The arrow on {start} sends {racer} {way}",
    "centaur": "{by} gallops past and kicks {racer} {distance}",
    "cheerleader": "{by} cheers {racer} on {distance} from last place",
    "dicemonger": "{by} is paid for the reroll and moves {distance}",
    "duelist": "{racer} wins the duel and moves {distance}",
    "heckler": "{by} jeers at that short turn and moves {distance}",
    "inchworm": "{by} takes the 1 and moves {distance}",
    "lackey": "{by} runs ahead of the 6 and moves {distance}",
    "romantic": "{by} swoons at a pair sharing a space and moves {distance}",
    "scoocher": "{user}’s power went off, so {holder} scooches {distance}",
}
CHEERS_HERSELF = "{by} follows the cheer and moves {distance}"
PARTY = "{by} pulls everyone 1 toward the party"
OTHER_MOVE = "{by} moves {racer} {distance}"
BY_CAUSE = {
    ("warp", "flip-flop"): "{by} swaps places with {last}, and lands on {end}.",
    ("warp", "hypnotist"): "{by} entrances {racer}, who warps to {end}.",
    ("warp", "sisyphus"): "{by} tumbles all the way back to Start.",
    ("warp", "third-wheel"): "{by} warps in on the pair on {end}.",
    ("trip", "footprints"): "{racer} trips on the footprints.",
    ("trip", "banana"): "{racer} passes {by}, slips and trips.",
    ("trip", "baba-yaga"): "{racer} shares a space with {by}, and trips.",
    ("trip", "rocket-scientist"): "{by} comes down from the rocket with a crash, and trips.",
    ("trip", "scenario"): "{racer} begins tripped.",
    ("take", "scenario"): "{racer} begins with the power of {cards}.",
    ("points", "scenario"): "{racer}’s player begins with {points}.",
    ("place", "scenario"): "{racer} has already taken {place} place.",
    ("eliminate", "scenario"): "{racer} is already out of the race.",
    ("points", "star"): "{racer} lands on a star: {points}.",
    ("points", "lovable-loser"): "{holder} is alone in last place: {points}.",
    ("lose-move", "hare"): "{by} is alone in the lead, and naps through the main move.",
    ("lose-move", "inchworm"): "{racer} rolled a 1, and loses the main move to {by}.",
    ("lose-move", "sisyphus"): "{by} rolled a 6, and the boulder slips: no main move.",
    ("roll", "reroll"): "{racer} rerolls: {number}.",
    ("roll", "duelist"): "{racer} rolls {number} in the duel.",
    ("take", "egg"): "{racer} hatches with the power of {cards}.",
    ("take", "twin"): "{racer} takes the power of {cards}, an earlier winner.",
    ("place", "finish"): "{racer} crosses the line in {place} place{prize}!",
    ("place", "survivor"): "{racer} is the last one racing, and takes {place} place{prize}!",
    ("place", "mastermind"): "{holder} named the winner, and takes {place} place{prize}!",
    ("race-end", "stalemate"): f"Stalemate! Nobody has got any farther for {STALEMATE_TURNS} turns, so the race ends.",
    ("loop", "arrow"): "Loop cut: the arrow has already sent {racer} from here.",
}
BY_KIND = {
    "batch": "New cards are turned up: {cards}.",
    "draw": "{by} draws {cards}.",
    "stand": "{racer} gets up, and misses the main move.",
    "name": "{by} names {racer} as the winner-to-be.",
    "predict": "{by} predicts a {number}.",
    "roll": "{racer} rolls {number}.",
    "duel": "{by} challenges {racer} to a duel.",
    "extra-turn": "{by} was right, and earns an extra turn.",
    "claim": "A 1! {by} claims the next turn.",
    "hop": "{by} hops over {spaces} for free.",
    "cancel": "{by} insists on an exact finish, so {racer}’s move of {number} is cancelled.",
    "warp": "{by} warps {racer} to {end}.",
    "put-back": "No room beside {by}: {everyone} back to {end}.",
    "trip": "{racer} trips.",
    "lose-move": "{racer} loses the main move.",
    "eliminate": "{by} eats {racer}! {racer} is out of the race.",
    "place": "{racer} takes {place} place{prize}!",
    "loop": "Loop cut: {holder} has already done that with everyone on these spaces.",
    "race-end": "The race is over.",
}
STARTERS = {
    "roll-off": "the roll-off decides",
    "eliminated": "a racer was eaten last race",
    "last": "farthest behind last race",
    "fewer-points": "fewer points last race",
}
RULE_OF_KIND = {
    **dict.fromkeys(("roll-off", "drafter"), "roll-off"),
    **dict.fromkeys(("batch", "draft"), "draft"),
    **dict.fromkeys(("sealed", "enter"), "line-up"),
    **dict.fromkeys(("place", "race-end"), "finish"),
    **dict.fromkeys(("stand", "trip"), "trip"),
    "race": "prizes",
    "starter": "starter",
    "turn": "turn",
    "roll": "roll",
    "loop": "loop",
    "game-end": "game",
}
RULE_OF_CAUSE = {"main": "main-move"} | {key: key for key in ("star", "footprints", "arrow", "survivor", "stalemate")}


def rule_behind(group: Sequence[Event]) -> str:
    first = group[0]
    if first.kind == "loop" or (first.kind, first.why) == ("roll", "main"):
        return first.kind
    return first.why if first.why in CARDS else RULE_OF_CAUSE.get(first.why) or RULE_OF_KIND.get(first.kind, "action")


def sentence(view: View, group: Sequence[Event], face: int) -> str:
    """`view` is the table before the beat, and `face` the last main roll."""
    first = group[0]
    text = _of_the_game(view, group) or _with_variants(view, group, face)
    text = text or _fill(BY_CAUSE.get((first.kind, first.why)) or BY_KIND.get(first.kind, "{racer} acts."), group)
    return text.replace("..", ".")  # M.O.U.T.H. brings its own full stop


def _of_the_game(view: View, group: Sequence[Event]) -> str:
    first, setup = group[0], view.setup
    match first.kind:
        case "roll-off":
            return "Roll-off: " + ", ".join(f"{names.player(setup, e.player)} {e.number}" for e in group) + "."
        case "drafter":
            return f"{names.does(setup, first.player, 'draft')} first."
        case "draft":
            return f"{names.does(setup, first.player, 'draft')} {names.racer(first.racer)}."
        case "race":
            return race_title(len(view.races) + 1, first.why)
        case "sealed":
            return f"{names.whose(setup, first.player)} line-up is sealed."
        case "enter":
            return f"On the track: {names.listed([names.racer(event.racer) for event in group])}."
        case "starter":
            return f"{names.does(setup, first.player, 'start')} ({STARTERS.get(first.why, STARTERS['roll-off'])})."
        case "turn":
            return f"{names.whose(setup, view.race.pieces[first.racer].player)} turn: {names.racer(first.racer)}"
        case "game-end":
            return verdict(view)
    return ""


def _with_variants(view: View, group: Sequence[Event], face: int) -> str:
    first = group[0]
    match first.kind:
        case "distance" | "bonus":
            return _sum(group, face)
        case "move":
            return _moves(group)
        case "stay" if first.why == "main":
            return _fill("{racer} has a main move of {number}, and stays on {start}.", group)
        case "stay":
            return _fill("{by} would move {racer} back, but nobody goes behind Start.", group)
        case "reroll" if first.by == first.racer:
            return _fill("{by} waves away the {number} for a reroll.", group)
        case "reroll":
            return _fill("{racer} trades the {number} with {by} for a reroll.", group)
        case "take" if first.why == "copycat" and first.by:
            return _fill("{racer} copies the leader, and now has the power of {cards}.", group)
        case "take" if first.why == "copycat":
            return _fill("{racer} is alone in the lead, with nobody to copy.", group)
        case "points" if (first.kind, first.why) not in BY_CAUSE:
            return _fill("{holder} pockets {points}." if first.number > 0 else "{holder} drops {points}.", group)
    return ""


def _sum(group: Sequence[Event], face: int) -> str:
    total, parts = face, [str(face)]
    for event in group:
        by = names.holder(event.by, event.why)
        if event.kind == "bonus":
            total += event.number
            parts.append(f"{event.number:+} {by}")
        else:
            total = event.number
            parts = [f"{total} from {by}" if event.why == "legs" else f"{face}, made {total} by {by}"]
    return f"{', '.join(parts)}: {total}"


def _moves(group: Sequence[Event]) -> str:
    riders = [event for event in group if event.together and event.why != group[0].why]
    movers = [event for event in group if event not in riders]
    first = movers[0]
    if first.why == "party-animal":
        text = _fill(PARTY, movers) + ": " + ", ".join(f"{names.racer(e.racer)} to {e.end}" for e in movers)
    else:
        own_cheer = first.why == "cheerleader" and first.number == 1
        text = _fill(CHEERS_HERSELF if own_cheer else MOVES.get(first.why, OTHER_MOVE), movers)
        text += f", to {names.listed(list(dict.fromkeys(names.space(event.end) for event in movers)))}"
    if riders:
        text += f". {names.listed([names.holder(event.racer, event.why) for event in riders])} hitches a ride"
    return text + ("!" if first.end == FINISH else ".")


def _fill(template: str, group: Sequence[Event]) -> str:
    first, last = group[0], group[-1]
    everyone = names.listed(list(dict.fromkeys(names.racer(event.racer) for event in group)))
    return template.format(
        racer=everyone if first.kind == "move" else names.racer(first.racer),
        everyone=everyone + (" go" if len(group) > 1 else " goes"),
        last=names.racer(last.racer),
        holder=names.holder(first.racer, first.why),
        by=names.holder(first.by, first.why),
        user=names.racer(first.by),
        number=first.number,
        distance=first.number if first.number >= 0 else f"back {-first.number}",
        way=f"{'ahead' if first.number >= 0 else 'back'} {abs(first.number)}",
        spaces=names.count(first.number, "occupied space"),
        points=names.count(abs(first.number), "point"),
        place=names.PLACES.get(first.number, ""),
        prize=f", for {names.count(last.number, 'point')}" if last.why == "prize" else "",
        start=names.space(first.start),
        end=names.space(first.end),
        cards=names.listed([names.racer(card) for card in first.cards]),
    )


def race_title(number: int, track: str) -> str:
    return f"Race {number}: {names.TRACK_NAMES.get(track, '')}"


def prizes(number: int) -> str:
    first, second = PRIZES[number - 1]
    return f"First place earns {first} points, second {second}."


def verdict(view: View) -> str:
    winners, points = view.winners, names.count(max(view.scores), "point")
    if len(winners) == 1:
        return f"{names.does(view.setup, winners[0], 'win')} with {points}!"
    return f"{names.listed([names.player(view.setup, seat) for seat in winners])} share the win, with {points} each!"
