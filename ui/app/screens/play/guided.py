"""The guided race: a real game on the real board, with loaded dice and a coach."""

from contextlib import suppress

from engine.game import Answer, Game, Invalid, Seat, Setup, View
from engine.game.luck import Luck
from engine.game.questions import Chance
from ui.app.html import Child, art, h
from ui.app.page.page import Page
from ui.app.parts.stage.solo import SoloTable
from ui.app.parts.stage.stage import Stage
from ui.app.saves.kinds import Guided
from ui.app.saves.note import Note
from ui.app.story.beats import Beat
from ui.app.words.catalogue import phrase, tr

# The newcomer, who wins whichever way the one choice goes, and two bots who have none to make.
DICE = {"alchemist": (6, 1, 6, 6, 6, 6), "banana": (4, 2, 6, 6, 6, 6), "hare": (3, 4, 3, 5)}
WELCOME = phrase("You are Alchemist. Every racer has one unfair power, and the first two across the line score.")
# What the coach says once so many events of a kind have been shown, and whether the show waits for it to be read.
LESSONS = {
    ("turn", 1): (phrase("Your turn! Roll the die, and you move that many spaces."), False),
    ("move", 1): (phrase("Well rolled. Now your rivals take their turns."), False),
    ("bonus", 1): (phrase("A power goes off by itself: Hare always moves 2 more than the die."), True),
    ("trip", 1): (phrase("Whoever passes Banana trips, and spends their next turn getting up."), True),
    ("turn", 4): (phrase("Your turn again. Roll!"), False),
    ("roll", 4): (phrase("A miserable 1. But some powers give you a choice: yours can turn it into a 4."), False),
    ("move", 4): (phrase("Tap any figure to read its power. Now race for the line!"), False),
    ("place", 1): (phrase("First place! The race ends as soon as second place is taken."), False),
    ("race-end", 1): (phrase("In a real game you draft a team for four races, and the dice are fair."), False),
}


async def open_guided(page: Page, _: str) -> None:
    """Takes it up where it was left, unless that was its end."""
    game = _lined_up()
    note = Note(Guided(), next(index for index, event in enumerate(game.events) if event.kind == "enter"))
    with suppress(Invalid):
        before, its_note = await page.store.library.open(Guided.name)
        game, note = (game, note) if its_note.seen_out(before) else (before, its_note)
    page.show(Stage(page, GuidedTable(page, game, Guided.name, note)))


class LoadedDice(Luck):
    def outcome(self, game: Game, chance: Chance) -> Answer:
        racer = list(DICE)[game.roller or 0]
        return DICE[racer][sum(event.kind == "roll" and event.racer == racer for event in game.events)]


class GuidedTable(SoloTable):
    tips = False

    def start(self) -> None:
        self.luck = LoadedDice()
        super().start()

    def reached(self, shown: int) -> None:
        super().reached(shown)
        if not self.page.store.settings.guided and any(event.kind == "race-end" for event in self.game.events[:shown]):
            self.page.store.settings.change(guided=True)

    def panel(self, shown: View) -> Child:
        return h(".coach", art("coach"), h("p", tr(self.lesson(self.shown)[0]), role="status"))

    def lesson(self, shown: int) -> tuple[str, bool]:
        """The latest, and whether the show waits just here."""
        kinds = [event.kind for event in self.game.events[:shown]]
        for end in range(shown, 0, -1):
            if found := LESSONS.get((kinds[end - 1], kinds[:end].count(kinds[end - 1]))):
                return found[0], found[1] and end == shown
        return WELCOME, False

    def next_steps(self) -> dict[str, str]:
        return {"play": tr("Play now")}

    def holds_after(self, beat: Beat) -> bool:
        return self.lesson(beat.end)[1]


def _lined_up() -> Game:
    game = Game(Setup((Seat(), Seat("", "steady"), Seat("", "steady")), races=1))
    first_seat_wins = (6, 1, 1)
    turned_up: tuple[Answer, ...] = (*first_seat_wins, *DICE, "coach", "gunk", "legs")
    for value in turned_up:
        game.enter(None, value)
    for seat, racer in enumerate(DICE):
        game.enter(seat, racer)
    for value in first_seat_wins:
        game.enter(None, value)
    return game
