"""The rules in brief, for the page's help and for the beats that link to it. The full text is docs/rules.md."""

from collections.abc import Container
from typing import NamedTuple

from engine.race import Event
from ui.app.words.catalogue import phrase as _
from ui.app.words.catalogue import tr
from ui.app.words.printing import OTHERWISE, Printed, Reading


class Passage(NamedTuple):
    english_title: str
    english_text: Printed
    house: bool = False  # The entry holds a ruling of ours, made where the box is silent or its printings disagree.
    reading: Reading = Reading()

    @property
    def title(self) -> str:
        return tr(self.english_title)

    @property
    def text(self) -> str:
        return self.reading.read(self.english_text)


RULES = {
    "game": Passage(
        _("The game"),
        _(
            "Draft a team of odd athletes and run them in up to four races. Roll, move, and let the powers collide. "
            "Whoever has the most points at the end wins, and tied players win together."
        ),
    ),
    "roll-off": Passage(
        _("Rolling for first"),
        _(
            "Everyone involved rolls one die and the highest number wins. If the top is tied, only those players go "
            "again."
        ),
    ),
    "draft": Passage(
        _("The draft"),
        _(
            "Cards are turned face up and players take turns picking one, there and back around the table. You end up "
            "with one racer for each race, or two when you race in teams."
        ),
    ),
    "big-table": Passage(
        _("Seven or eight players"),
        _(
            "The board game is for up to six. Seven or eight play by the same rules, with 14 or 16 cards "
            "turned up at a time."
        ),
        house=True,
    ),
    "line-up": Passage(
        _("The line-up"),
        _(
            "Before a race, secretly pick a racer you have not used yet, or two when you race in teams. The picks are "
            "shown together and go on Start. Each racer runs only once in the game."
        ),
    ),
    "starter": Passage(
        _("Who starts"),
        {
            1: _(
                "The highest roll starts the first race. After that it is whoever had a racer put out first in the "
                "last race, or else whoever was left farthest back, the earliest seat if tied (our ruling). With "
                "two players it is whoever scored least in the last race, and a tie is rolled for."
            ),
            OTHERWISE: _(
                "The highest roll starts the first race. After that it is whoever had a racer put out first in the "
                "last race, or else whoever was left farthest back, the earliest seat if tied (our ruling). With "
                "two racers each it is whoever scored least in the last race, and a tie is rolled for."
            ),
        },
        house=True,
    ),
    "prizes": Passage(
        _("Prizes"),
        _(
            "First and second place score 3 and 1 in the first race, 4 and 2 in the next two, and 5 and 3 in the "
            "fourth. Stars and some powers score on top. Your total can't drop below 0."
        ),
    ),
    "track": Passage(
        _("The tracks"),
        _(
            "Every track has 29 spaces between Start and the Finish. The Mild Mile has nothing on it. "
            "The Wild Wilds, and tracks of your own, have stars, footprints and arrows, which act whenever a "
            "racer stops on them."
        ),
    ),
    "star": Passage(
        _("Stars"), _("Stop on a star and you score 1 point, however you got there. It pays again on every visit.")
    ),
    "footprints": Passage(
        _("Footprints"), _("Stop on footprints and you trip, however you got there. Running over them is safe.")
    ),
    "arrow": Passage(
        _("Arrows"),
        _(
            "Stop on an arrow and it sends you forward or back by its number. That is a new move and can set off "
            "powers, but it is not a main move."
        ),
    ),
    "turn": Passage(
        _("A turn"),
        _(
            "First use your start-of-turn power, if you have one. Then roll and make your main move. The turn is over "
            "once everything you set off has played out."
        ),
    ),
    "roll": Passage(
        _("The roll"),
        _(
            "Roll one die and take any rerolls you want, of those on offer at that moment. Powers react only "
            "to the face you end up with. Bonuses and penalties change how far you go, never what the die "
            "shows."
        ),
    ),
    "main-move": Passage(
        _("The main move"),
        _(
            "This is the move you roll for on your own turn, with every bonus and penalty added in. At a total of 0 "
            "you stay put, and below 0 you go backward."
        ),
    ),
    "move": Passage(
        _("Moves"),
        _(
            "A move takes a racer a number of spaces forward or back, never farther back than Start. A racer who would "
            "end up on the same space has neither moved nor stopped."
        ),
    ),
    "stop": Passage(
        _("Stopping"),
        _(
            "A racer stops on the space where a move or a warp ends, on anyone's turn. "
            "Running over a space is not stopping, and nor is staying where you are."
        ),
    ),
    "share": Passage(
        _("Sharing a space"),
        _("Racers share a space whenever they stand on the same one, however they got there. Start counts too."),
    ),
    "lead": Passage(
        _("Lead and last"),
        _(
            "The racer nearest the Finish is in the lead, and the one nearest Start is last. "
            "Several can tie for either, and those who have finished or been eaten don't count."
        ),
    ),
    "warp": Passage(
        _("Warps"),
        _(
            "A warp lifts a racer straight to another space. They stop there, so the space and its racers can act on "
            "them. It is not a move, so it passes nobody and can't be ridden."
        ),
    ),
    "pass": Passage(
        _("Passing"),
        {
            "2025": _(
                "You pass a racer when you begin a move behind them and end it ahead of them. Leaving their space "
                "or landing on it does not count."
            ),
            "2026": _(
                "You pass a racer when you begin a move on one side of them and end it on the other, forward or "
                "backward. Leaving their space or landing on it does not count."
            ),
        },
    ),
    "trip": Passage(
        _("Tripping"),
        _(
            "A tripped racer spends their next main move getting up, and rolls no die. Their power keeps working and "
            "others can still move them. Tripping again while down costs nothing more."
        ),
    ),
    "priority": Passage(
        _("Which power goes first"),
        _(
            "When several powers go off at once, the racer taking the turn goes first, then the rest clockwise. With "
            "teams, that racer's teammate comes second."
        ),
    ),
    "action": Passage(
        _("Chain reactions"),
        _(
            "After a move or a warp, spaces act first, then the powers it set off, then Scoocher. Each of these plays "
            "out in full, with whatever it sets off, before the next begins."
        ),
    ),
    "put-back": Passage(
        _("Put back"),
        _(
            "Anyone who would share a space with Huge Baby, other than Start, is put on the space behind her. They "
            "stop there and never on her space. Being put back is not a move."
        ),
    ),
    "finish": Passage(
        _("The Finish"),
        _(
            "Reach or pass the Finish to take the best place still open. As soon as second place is taken the race is "
            "over, even in the middle of a chain."
        ),
    ),
    "survivor": Passage(
        _("Last racer standing"),
        _(
            "If only one racer is still racing, they take the best place still open and the race is over. That can "
            "leave second place empty."
        ),
    ),
    "elimination": Passage(
        _("Elimination"),
        _(
            "A racer who is put out, as by M.O.U.T.H., leaves the race, with no more turns and no power. Points "
            "already scored are kept."
        ),
    ),
    "next-turn": Passage(
        _("Who goes next"),
        {
            "2025": _(
                "Play goes clockwise unless someone cuts in. An extra turn for Genius comes first, then a turn "
                "claimed by Skipper, then a teammate who is still waiting."
            ),
            "2026": _(
                "Play goes clockwise unless someone cuts in. An extra turn for Genius comes first, then a turn "
                "claimed by Skipper, then a teammate who is still waiting. When the same 1 sets off both Genius "
                "and Skipper, her extra turn is cancelled."
            ),
        },
        house=True,
    ),
    "teams": Passage(
        _("Teams"),
        {
            "2025": _(
                "Your two racers take their turns back to back, in the order you choose, and powers treat them as "
                "rivals. In a standard two-player race, only one of them goes on your first turn. When Skipper "
                "cuts in, his team starts a fresh turn and anyone still waiting misses out (our ruling)."
            ),
            "2026": _(
                "Your two racers take their turns back to back, in the order you lined them up, and powers treat "
                "them as rivals. Both race from the first round. When Skipper cuts in, his team starts a fresh "
                "turn and anyone still waiting misses out (our ruling)."
            ),
        },
        house=True,
    ),
    "loop": Passage(
        _("Loops"),
        {
            2: _(
                "Some chains would go round forever. When an effect sets itself off again with everyone on the same "
                "spaces, the repeat is skipped, so a loop runs once. A chain that keeps getting somewhere is never cut."
            ),
            OTHERWISE: _(
                "Some chains would go round forever. When an effect sets itself off again with everyone on the same "
                "spaces, the repeat is skipped, so a loop runs once. A chain that keeps getting somewhere goes on, "
                "up to 500 such effects in one turn (our ruling)."
            ),
        },
    ),
    "loop-memory": Passage(
        _("After a loop"),
        _(
            "Once a loop has been cut, the rest of that turn is stricter. No arrow, duel, Centaur kick, Romantic move "
            "or Scoocher step that was under way, or comes later, happens twice with everyone on the same spaces."
        ),
        house=True,
    ),
    "stalemate": Passage(
        _("Stalemate"),
        _(
            "If 60 turns go by and no racer gets farther than they have already been, the race is called off. A place "
            "already won still scores, and the others stay empty."
        ),
        house=True,
    ),
    "scoocher-timing": Passage(
        _("When Scoocher steps"),
        _(
            "When a power shapes a move, as a bonus, a hop or a ride does, Scoocher steps after that move and all it "
            "set off. For any other power, Scoocher steps as soon as that power has played out."
        ),
        house=True,
    ),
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
    "game-end": "game",
}
RULE_OF_CAUSE = {"main": "main-move"} | {key: key for key in ("star", "footprints", "arrow", "survivor", "stalemate")}


def rule_behind(powers: Container[str], event: Event) -> str:
    """A key of `RULES`, or the id of a power."""
    if event.kind == "loop" or (event.kind, event.why) == ("roll", "main"):
        return event.kind
    return event.why if event.why in powers else RULE_OF_CAUSE.get(event.why) or RULE_OF_KIND.get(event.kind, "action")
