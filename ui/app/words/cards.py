"""What each racer's card says. The text is the racer speaking; the notes settle the fine points."""

from typing import NamedTuple


class Card(NamedTuple):
    name: str
    text: str
    quip: str
    notes: tuple[str, ...]


CARDS: dict[str, Card] = {
    "alchemist": Card(
        "Alchemist",
        "When I roll a 1 or a 2, I may move 4 instead.",
        "Turns bad rolls into gold. And eyebrows into smoke.",
        (
            "The die still shows 1 or 2, so Inchworm and Skipper still react to a 1.",
            "If Inchworm takes the main move away, there is nothing left to turn into a 4.",
            "Coach and Gunk change the 4 as usual.",
        ),
    ),
    "baba-yaga": Card(
        "Baba Yaga",
        "Anyone who stops on my space trips. When I stop on a space, everyone else there trips.",
        "Do drop in, dearie.",
        (
            "Any stop counts: a move, a warp, a ride or being put back by Huge Baby.",
            "Going past her is safe, and so is lining up beside her on Start.",
            "A racer who is already tripped does not trip again.",
        ),
    ),
    "banana": Card(
        "Banana",
        "Anyone who passes me trips.",
        "The oldest trick in the fruit bowl.",
        (
            "To pass, a racer must begin a move behind Banana and end it ahead. Leaving its space is not passing.",
            "The racer completes the move and trips where it lands.",
            "A warp never passes anyone, but a Suckerfish ride can.",
        ),
    ),
    "blimp": Card(
        "Blimp",
        "My main move is +3 if my turn began before space 15. From space 15 on, it is -1.",
        "Starts full of hot air. Has a slow leak.",
        (
            "Space 15 is the track's second corner.",
            "Only the space where the turn began matters, even if Blimp is moved before its main move.",
            "A total of 0 is no move, and a total below 0 moves backward.",
        ),
    ),
    "centaur": Card(
        "Centaur",
        "When I pass a racer, I kick them back 2.",
        "Half athlete, half horse, all hooves.",
        (
            "Kicks go one at a time, beginning with the racer nearest Start.",
            "A kick is a move, so it sets off spaces and powers. Nobody goes behind Start.",
            "Any of Centaur's forward moves can pass, not only the main move.",
        ),
    ),
    "cheerleader": Card(
        "Cheerleader",
        "At the start of my turn, I may move everyone in last place 2. If I do, I then move 1.",
        "Give me a G! Give me an O! Give me a head start!",
        (
            "Racers tied for last all move together.",
            "If she is last herself, she moves 2 with them and then 1 more.",
            "She can cheer while tripped.",
        ),
    ),
    "coach": Card(
        "Coach",
        "Everyone on my space gets +1 to their main move. That includes me.",
        "You call that running?",
        (
            "The racer must be on his space when the main move is added up, after any reactions to the die.",
            "It works on Start, and while he is tripped.",
        ),
    ),
    "copycat": Card(
        "Copycat",
        "I have the power of the racer in the lead. If several others lead, I choose one of them.",
        "Had your idea first, just after you.",
        (
            "The power can change in mid-turn, whenever the set of other leaders changes. The original keeps working.",
            "Before-race parts are not copied, so Sisyphus gives no opening points.",
            "From Egg or Twin, Copycat gets the power they took.",
            "House ruling: Copycat has no power while alone in the lead.",
        ),
    ),
    "dicemonger": Card(
        "Dicemonger",
        "Every racer may reroll once a turn. When another racer uses my reroll, I move 1.",
        "Psst. Want to try a different number?",
        (
            "He moves, and everything that sets off happens, before the new die is rolled.",
            "He may use the reroll himself, but does not move for it.",
            "The new face stands even if it is worse. Duel dice can't be rerolled.",
        ),
    ),
    "duelist": Card(
        "Duelist",
        "When I share a space, I may duel a racer there. We both roll, and the higher moves 2. I win ties.",
        "You stood near me. This means war.",
        (
            "House ruling: a duel is offered at the start of his turn, and whenever anyone stops on his space, "
            "himself included.",
            "If he still shares a space after a duel, he may duel again, until the loop rule stops it.",
            "Duel dice are not main rolls: nobody rerolls them or reacts to them.",
        ),
    ),
    "egg": Card(
        "Egg",
        "Before the race, I draw 3 cards from the deck and take the power of one.",
        "Could be anything. Please do not shake.",
        (
            "Egg must take one of the three, and keeps it for the whole race.",
            "The power's before-race part comes too: Sisyphus brings his 4 points.",
        ),
    ),
    "flip-flop": Card(
        "Flip Flop",
        "Instead of rolling and moving, I may swap places with a racer on another space.",
        "Nice spot. I'll take it.",
        (
            "Both racers warp at once. They pass nobody, but both stop, so spaces and powers act on them.",
            "The swap replaces the main move, so a tripped Flip Flop can't do it.",
        ),
    ),
    "genius": Card(
        "Genius",
        "Before I roll, I guess the number. If I am right, I take another turn after this one.",
        "Knew you would read this.",
        (
            "Genius must guess once a turn, before the first roll. After rerolls, only the final face counts.",
            "Extra turns can earn more extra turns.",
            "House ruling: the extra turn comes before a turn that Skipper has claimed.",
        ),
    ),
    "gunk": Card(
        "Gunk",
        "Every other racer gets -1 to their main move.",
        "Don't ask what it is. It's on your shoe.",
        (
            "It works anywhere on the track, and only on main moves.",
            "It changes the distance and not the die: a 6 is still a 6 for Lackey.",
            "A total of 0 is no move, and a total below 0 moves backward.",
        ),
    ),
    "hare": Card(
        "Hare",
        "My main move is +2. But if I am alone in the lead when I would roll, I skip my main move.",
        "Plenty of time for a little nap.",
        (
            "Sharing the lead is fine: Hare rolls and gets the +2.",
            "A napping Hare rolls no die, but the turn still counts for Heckler.",
        ),
    ),
    "heckler": Card(
        "Heckler",
        "When any racer ends their turn within 1 space of where they began it, I move 2.",
        "My gran runs faster, and she's a teapot!",
        (
            "Heckler's own turns count too.",
            "A turn spent standing up from a trip counts, if the racer ends it within 1 space.",
            "Only the two ends of the turn matter, however far the racer went in between.",
        ),
    ),
    "huge-baby": Card(
        "Huge Baby",
        "Nobody can share my space, except on Start. Anyone who would is put 1 space behind me.",
        "Not big on sharing. Big on everything else.",
        (
            "It works both ways: when a racer arrives on her space, and when she arrives on theirs.",
            "Being put back is not a move. It is a stop on the space behind, and never on hers.",
            "House ruling: if Copycat gets this power in a crowd, the others stay until someone next arrives there.",
        ),
    ),
    "hypnotist": Card(
        "Hypnotist",
        "At the start of my turn, I may warp a racer from another space to mine.",
        "You are feeling very... behind.",
        (
            "The racer stops on his space, so stars, footprints, arrows and powers act on it.",
            "A warp is not a move: nobody is passed and Suckerfish can't ride it.",
            "He can do it while tripped.",
        ),
    ),
    "inchworm": Card(
        "Inchworm",
        "When another racer rolls a 1, they lose their main move and I move 1.",
        "Give an inch, and it's gone.",
        (
            "Only the final face of a main roll counts, after any rerolls.",
            "The whole main move is lost, bonuses included.",
        ),
    ),
    "lackey": Card(
        "Lackey",
        "When another racer rolls a 6, I move 2 before they move.",
        "Splendid roll, boss. Allow me to go ahead.",
        (
            "Only the final face of a main roll counts, after any rerolls.",
            "It is the die that must show 6. A total of 6 with bonuses does not count.",
        ),
    ),
    "leaptoad": Card(
        "Leaptoad",
        "When I move, I hop over spaces with other racers on them. Those spaces don't count.",
        "Mind your heads.",
        (
            "It applies to every move, forward or backward, and not only the main move.",
            "Start is never hopped, and racers told to move in the same action are not hopped either.",
            "Each space hopped is one use for Scoocher.",
        ),
    ),
    "legs": Card(
        "Legs",
        "Instead of rolling, I may take a main move of 5.",
        "Never skipped leg day. Skipped all the others.",
        (
            "Coach and Gunk change the 5 as usual.",
            "No die is rolled, so there is nothing to reroll or react to.",
            "A tripped Legs loses the main move like anyone else.",
        ),
    ),
    "lovable-loser": Card(
        "Lovable Loser",
        "At the start of my turn, I get 1 point if I am alone in last place.",
        "It's the taking part that counts. And the points.",
        (
            "A tie for last gives nothing.",
            "It works while tripped. Racers who have finished or been eliminated don't count.",
        ),
    ),
    "magician": Card(
        "Magician",
        "I may reroll my die up to twice a turn.",
        "Was this your number? No? How about this one?",
        (
            "Only the final face counts. There is no going back to an earlier one.",
            "Dicemonger's reroll comes on top, for three in all.",
        ),
    ),
    "mastermind": Card(
        "Mastermind",
        "At the start of my first turn, I name a racer. If they win, I take second place and the race ends.",
        "All according to plan. Even that.",
        (
            "He may name himself. If he then wins, he takes both prizes.",
            "He must name someone, unless a racer has already placed.",
            "He must still hold the power, and be racing or be the winner, when first place is taken.",
            "If a Copycat made the same winning call, the original takes second place.",
        ),
    ),
    "mouth": Card(
        "M.O.U.T.H.",
        "When I stop on a space with exactly one other racer, I eat them. They are out of the race.",
        "Came for the race. Stayed for the racers.",
        (
            "M.O.U.T.H. must be the one who stops. A racer who lands on it while it stands still is safe.",
            "Any stop counts, even a warp or a put-back, and it has to eat, even a teammate.",
            "With two or more other racers on the space, nobody is eaten.",
        ),
    ),
    "party-animal": Card(
        "Party Animal",
        "At the start of my turn, everyone moves 1 toward me. My main move is +1 for each other racer on my space.",
        "The race is wherever the snacks are.",
        (
            "Everyone on another space moves together, some forward and some back. It is not optional.",
            "The pull happens even while he is tripped.",
            "The bonus counts whoever is on his space when the main move is added up.",
        ),
    ),
    "rocket-scientist": Card(
        "Rocket Scientist",
        "After I roll, I may double the number. If I do, I trip after I move.",
        "Has solved take-off. Still working on landing.",
        (
            "Doubling comes first. Coach and Gunk change the total afterward.",
            "The die keeps its face: a doubled 3 is not a 6 for Lackey.",
            "The trip comes once everything the move set off is done, even if Stickler cancelled the move.",
        ),
    ),
    "romantic": Card(
        "Romantic",
        "When any racer stops on a space with exactly one other racer, I move 2.",
        "Oh, just look at those two!",
        (
            "She can be either half of the pair.",
            "Two racers arriving together on an empty space count twice, for two moves of 2.",
            "Her own move can make a new pair and set her off again.",
        ),
    ),
    "scoocher": Card(
        "Scoocher",
        "Whenever another racer uses their power, I move 1.",
        "Don't mind me. Scooch. Scooch.",
        (
            "Bonuses and penalties are uses too, such as Coach's +1 and Gunk's -1. So is every guess by Genius.",
            "A declined power is not a use. Nor are spaces, before-race parts or Copycat changing power.",
            "House ruling: when a power shapes a move, Scoocher steps after that move and not before it.",
        ),
    ),
    "sisyphus": Card(
        "Sisyphus",
        "I get 4 points before the race. When I roll a 6, I lose 1 point and warp to Start instead of moving.",
        "This time, surely.",
        (
            "Only the final face of his main roll counts, so a reroll can save him.",
            "A 6 costs a point even on Start, but a player's total never falls below 0.",
            "A Copycat gets the bad sixes and none of the opening points.",
        ),
    ),
    "skipper": Card(
        "Skipper",
        "When anyone rolls a 1, I take the next turn. Play then carries on from me.",
        "Captain's orders: me next.",
        (
            "His own 1 counts too. Only the final face of a main roll counts.",
            "The racer who rolled finishes their turn first. Those seated in between miss out.",
            "House ruling: with teams, he starts a fresh team turn, and a racer who was still waiting loses theirs.",
        ),
    ),
    "stickler": Card(
        "Stickler",
        "Other racers must reach the Finish by exact count. If a move would go too far, they don't move at all.",
        "I think you'll find it says thirty.",
        (
            "The Finish is space 30. Every kind of move is checked, not only main moves.",
            "Stickler may overshoot, and a Suckerfish may ride along when that happens.",
            "Once Stickler has finished or been eliminated, anyone may overshoot.",
        ),
    ),
    "suckerfish": Card(
        "Suckerfish",
        "When a racer moves off my space, I may ride along to where they land.",
        "Going my way? You are now.",
        (
            "A ride can go forward or backward. It is a move, so it can pass Banana.",
            "Warps and put-backs can't be ridden, and there is no ride when Suckerfish is told to move as well.",
            "At the Finish, the racer who gave the ride places first.",
        ),
    ),
    "third-wheel": Card(
        "Third Wheel",
        "At the start of my turn, I may warp to another space that has exactly two racers on it.",
        "Hey, you two! What are we doing?",
        (
            "The pair can be ahead or behind. The main move still follows, from the new space.",
            "It works while tripped.",
            "The warp is a stop, so the space and the racers there can act on it.",
        ),
    ),
    "twin": Card(
        "Twin",
        "Before the race, I may take the power that won an earlier race.",
        "That was me last time. Honest.",
        (
            "In the first race there is no earlier winner, so Twin has no power.",
            "The power's before-race part comes too: Sisyphus brings his 4 points.",
            "House ruling: if Egg or Twin won, Twin gets whatever they had borrowed. "
            "If Copycat won, Twin gets the power of copying.",
        ),
    ),
}
