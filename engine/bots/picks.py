"""Plays a draft or a line-up on, with rivals who choose much as the steady bot does."""

from collections.abc import Sequence
from random import Random
from typing import cast

from engine.bots.forecast import DOUBT, Forecast, Plan, Worths, appeal, jitter
from engine.bots.playouts import SameLuck, draw_luck, starter
from engine.bots.search import Tryout
from engine.game import Answer, Position, Setup
from engine.game.steps import new_race
from engine.race import begin_race, play_out

BLUFF = 0.1  # points of noise on the champion's own plans, so that a person can't read its line-ups
GUESSES = 24


class Draft:
    """One way the rest of the draft could go: which cards turn up, and how the players rank them."""

    def __init__(self, setup: Setup, position: Position, appeals: Worths, rng: Random) -> None:
        self.setup, self.position = setup, position
        self.deck = rng.sample(position.deck, len(position.deck))
        guess, whim = jitter([appeals], list(appeals), rng, DOUBT / 2)[0], {card: rng.random() for card in appeals}
        self.likings = [{"steady": appeals, "random": whim}.get(seat.bot, guess) for seat in setup.seats]

    def hands(self, next_pick: str = "") -> list[list[str]]:
        setup, position = self.setup, self.position
        hands, deck = [hand.copy() for hand in position.hands], self.deck
        face_up = position.face_up.copy()
        for pick in range(position.picks, setup.picks):
            if not face_up:
                face_up, deck = deck[: setup.batch_size], deck[setup.batch_size :]
            player = setup.drafter(position.first_drafter or 0, pick)
            card = next_pick if next_pick in face_up else max(face_up, key=self.likings[player].__getitem__)
            face_up.remove(card)
            hands[player].append(card)
        return hands


def draft_tryout(setup: Setup, position: Position, player: int) -> Tryout:
    forecast = Forecast(setup, position)
    appeals, own_appeals = appeal(forecast.worths), appeal(forecast.worths_for(player))

    def tryout(options: Sequence[Answer], rng: Random) -> list[float]:
        draft, results = Draft(setup, position, appeals, rng), []
        draft.likings[player] = own_appeals
        worths = {whim: jitter(forecast.worths, list(appeals), rng, whim) for whim in dict.fromkeys(forecast.whims)}
        for option in options:
            hands = draft.hands(cast(str, option))
            plans = [
                forecast.arrange(hand, worths[forecast.whims[seat]])
                for seat, hand in enumerate(hands)
                if seat != player
            ]
            hand = hands[player]
            plans.insert(player, forecast.arrange(hand, forecast.edges(player, hand, [plans]), mates=True))
            results.append(forecast.chances(position.scores, forecast.points(plans))[player])
        return results

    return tryout


class LineUp:
    """A player's line-ups, each with the best plan for the racers that it leaves in hand."""

    def __init__(self, setup: Setup, position: Position, player: int, options: Sequence[Answer], rng: Random) -> None:
        self.setup, self.position, self.player = setup, position, player
        self.forecast = forecast = Forecast(setup, position)
        hand = position.hands[player]
        watched = any(seat.bot in ("", "champion") for at, seat in enumerate(setup.seats) if at != player)
        guesses = [self._guess_rivals(rng) for _ in range(GUESSES)]
        self.edges = jitter(forecast.edges(player, hand, guesses), hand, rng, BLUFF * watched)
        self.plans: dict[Answer, Plan] = {}
        for team in cast(Sequence[tuple[str, ...]], options):
            rest = [card for card in hand if card not in team]
            self.plans[team] = forecast.arrange([*team, *rest], self.edges, first=1, mates=True)

    def promise(self, option: Answer) -> float:
        """The points that its plan should gain on the mean rival, going by the ratings alone."""
        total = 0.0
        for race, edges in enumerate(self.edges):
            team = self.forecast.team(self.plans[option], race)
            total += sum(edges[card] for card in team) + self.forecast.bond(race, team[0], team[-1])
        return total

    def tryout(self, options: Sequence[Answer], rng: Random) -> list[float]:
        """Runs the coming race, and forecasts the later ones."""
        forecast, player = self.forecast, self.player
        rivals, luck, first, results = (
            self._guess_rivals(rng),
            draw_luck(self.setup, rng),
            starter(self.position, rng),
            [],
        )
        for option in options:
            plans = [*rivals[:player], self.plans[option], *rivals[player:]]
            race = new_race(self.setup, self.position, [c for plan in plans for c in forecast.team(plan, 0)], first)
            race.director = SameLuck(self.setup, luck, rng)
            begin_race(race)
            play_out(race)
            points = forecast.points(plans, 1)
            for racer in race.racers:  # they ran by habit
                points[racer.player] += forecast.skill(racer.player, 0, racer.id)
            results.append(forecast.chances(race.scores, points, 1)[player])
        return results

    def _guess_rivals(self, rng: Random) -> list[Plan]:
        hands = self.position.hands
        return [
            self.forecast.plan(hand, rng, self.forecast.whims[seat])
            for seat, hand in enumerate(hands)
            if seat != self.player
        ]
