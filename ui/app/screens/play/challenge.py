"""A challenge's table: its own luck and bots, the sender's game as a ghost, and the two side by side at the end."""

from contextlib import suppress
from functools import cached_property

from engine import Game, Invalid
from engine.challenge.challenge import Challenge
from engine.game import Answer, View
from ui.app.html import Child, art, h, image
from ui.app.page.page import Page
from ui.app.parts.challenge.league import side_by_side, standings
from ui.app.parts.stage.solo import SoloTable
from ui.app.saves.note import Note
from ui.app.story.ghost import Ghost
from ui.app.words import challenges, names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr


class ChallengeTable(SoloTable):
    def __init__(self, page: Page, game: Game, game_id: str, note: Note) -> None:
        """Raises `Invalid` if the note's deal can't be read."""
        super().__init__(page, game, game_id, note)
        self.challenge, self.kept = Challenge.of(note.kind.deal), page.store.challenges
        self.luck, self.league = self.challenge.luck, self.kept.get(note.kind.deal)
        self.ghost: Ghost | None = None
        self.friend = ""
        if game.setup.rules != self.challenge.setup.rules:  # a day as an earlier release dealt it, with no twist
            self.deal = ""
        elif sender := self.league.result(self.league.ghost):
            with suppress(Invalid):
                self.ghost = Ghost(sender.game(self.challenge), self.challenge.seat)
                self.friend = challenges.friend(sender.name)

    def start(self) -> None:
        super().start()
        self._count_first_try()

    def refresh(self) -> None:
        super().refresh()
        if self.game.over:
            self.league = self.kept.get(self.league.deal)

    def reached(self, shown: int) -> None:
        super().reached(shown)
        self._count_first_try()

    def panel(self, shown: View) -> Child:
        if not self.ghost or shown.phase == "over":
            return None
        racers, text = self._news(self.ghost, shown)
        figures = (image(Cards.of(shown.setup)[racer].figure) for racer in racers)
        return h("p.ghost-news", *figures, not racers and art("prop-eyes"), h("span", text), role="status")

    def ghosts(self, shown: View, told: int) -> dict[str, tuple[int, str]]:
        stands = self.ghost.beside(shown, self.game.events[:told]) if self.ghost else {}
        return {racer: (space, self.friend) for racer, space in stands.items()}

    def finale(self) -> Child:
        practice = not self.note.kind.strict and h("p", tr("That was practice. Only the first try counts."))
        return h(".finale", self._beside, self._league(), practice)

    def next_steps(self) -> dict[str, str]:
        league = {"league": tr("The league")} if self.league.results else {}
        return {"practise": tr("Practise"), **league, "challenge": tr("Challenge a friend")}

    def on_league(self) -> None:
        self.page.go(f"challenge={self.kept.get(self.league.deal).data()}")

    def on_practise(self) -> None:
        self.page.go(f"game={self.page.store.challenge_game(self.challenge)}")

    def enter_result(self, challenge: Challenge) -> None:
        super().enter_result(challenge)
        self.league = self.kept.get(self.league.deal)

    async def _decide(self, seat: int) -> Answer:
        if not self.deal:
            return await super()._decide(seat)
        return self.challenge.answer(self.game, self.game.questions[seat], self.game.choosing)

    def _count_first_try(self) -> None:
        """Only once it has been seen, since the league shows its score."""
        if self.deal and self.note.kind.strict and self.game.over and self.shown >= len(self.game.events):
            with suppress(Invalid):  # too long for a link, which "Challenge a friend" will say
                self.enter_result(self.challenge)

    def _news(self, ghost: Ghost, shown: View) -> tuple[list[str], str]:
        """What the friend did at the last choice or race that I have seen the end of."""
        cards, name, race = Cards.of(shown.setup), self.friend, len(shown.races)
        if shown.phase == "race":
            racers = ghost.racers(race)
            return racers, tr("{name} raced {racers}.", name=name, racers=cards.names(racers))
        if run := race - (shown.phase == "line-up"):
            racers, pieces = ghost.racers(run), ghost.end.races[run - 1].pieces
            ends = names.series(
                tr("{asker}: {question}", asker=cards.name(r), question=names.state(pieces[r])) for r in racers
            )
            total = names.points(ghost.total(run))
            return racers, tr(
                "{name} had {points} after race {number} ({racers}).", name=name, points=total, number=run, racers=ends
            )
        if picked := ghost.picks[: len(shown.hands[ghost.seat])]:
            return picked, tr("{name} had drafted {racers}.", name=name, racers=cards.names(picked))
        return [], tr("After each pick, you see what {name} took.", name=name)

    @cached_property
    def _beside(self) -> Child:
        return side_by_side(self.game, self.ghost, self.friend) if self.ghost else None

    def _league(self) -> Child:
        """With only two results, the side by side has said it all."""
        more = len(self.league.results) > 1 + bool(self.ghost)
        return more and h("section.panel.form", h("h2", tr("The league")), standings(self.league))
