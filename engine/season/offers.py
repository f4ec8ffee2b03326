"""What can be offered between days. A kind says when it is dealt, what it can be aimed at, and what it does."""

from collections.abc import Iterator
from dataclasses import replace

from engine.race.track import PLAIN
from engine.season.state import Move, Offer, Season, most_lives
from engine.season.tracks import VENUES, free_spaces, signs_of, venue_of, with_sign
from engine.season.tuning import DAYS

SHOWN = 3


class Favour:
    """A kind of offer. One with no `aims` takes effect as it is taken; any other, once for each of its `size`."""

    def deal(self, season: Season, offer: Offer) -> Offer | None:
        """Fills in its details, or gives None if it would be of no use now."""
        return offer if self.aims(season, offer) else None

    def aims(self, season: Season, offer: Offer) -> list[Move]:
        return []

    def apply(self, season: Season, offer: Offer, aim: Move) -> Season:
        raise NotImplementedError


def _free_agent(season: Season, grade: str, offer: Offer) -> str:
    """One whom nobody is known to be entering."""
    busy = {*season.stable, *season.sold, *(racer for day in season.in_sight for racer in season.entrants(day))}
    racers = season.ticket.shuffled(season.ticket.tuning.grades[grade], offer.kind, len(season.taken))
    return next((racer for racer in racers if racer not in busy), "")


def _has_room(season: Season) -> bool:
    return len(season.stable) < season.ticket.tuning.stalls


def _known_entrants(season: Season) -> list[Move]:
    """All but a boss's."""
    days = season.in_sight
    return [Move("aim", racer, day) for day in days for racer in season.entrants(day)[season.days[day].boss :]]


class Recruit(Favour):
    def deal(self, season: Season, offer: Offer) -> Offer | None:
        racer = _free_agent(season, "star" if offer.size > 1 else "good", offer)
        return Offer(offer.kind, 1, racer) if racer and _has_room(season) else None

    def apply(self, season: Season, offer: Offer, aim: Move) -> Season:
        return replace(season, stable=(*season.stable, offer.what))


class Trade(Favour):
    """A fresh star for the racer who has just run."""

    def deal(self, season: Season, offer: Offer) -> Offer | None:
        racer, price = _free_agent(season, "star", offer), season.raced[-1].line_up[0]
        return offer._replace(what=racer, price=price) if racer and price in season.stable else None

    def apply(self, season: Season, offer: Offer, aim: Move) -> Season:
        stable = tuple(offer.what if racer == offer.price else racer for racer in season.stable)
        return replace(season, stable=stable, sold=(*season.sold, offer.price))


class Poach(Favour):
    def aims(self, season: Season, offer: Offer) -> list[Move]:
        return [aim for aim in _known_entrants(season) if aim.day == season.today and _has_room(season)]

    def apply(self, season: Season, offer: Offer, aim: Move) -> Season:
        return replace(season, stable=(*season.stable, aim.what))


class Scratch(Favour):
    def aims(self, season: Season, offer: Offer) -> list[Move]:
        return _known_entrants(season)

    def apply(self, season: Season, offer: Offer, aim: Move) -> Season:
        return season.on_day(aim.day, scratched=(*season.days[aim.day].scratched, aim.what))


class Wake(Favour):
    def deal(self, season: Season, offer: Offer) -> Offer | None:
        resting = len(self.aims(season, offer))
        return offer._replace(size=min(offer.size, resting)) if resting else None

    def aims(self, season: Season, offer: Offer) -> list[Move]:
        return [Move("aim", racer) for racer in season.stable if season.resting(racer)]

    def apply(self, season: Season, offer: Offer, aim: Move) -> Season:
        return replace(season, back_on={**season.back_on, aim.what: 0})


class Life(Favour):
    def deal(self, season: Season, offer: Offer) -> Offer | None:
        missing = most_lives(season.ticket) - season.lives
        return offer._replace(size=min(offer.size, missing)) if missing > 0 else None

    def apply(self, season: Season, offer: Offer, aim: Move) -> Season:
        return replace(season, lives=season.lives + offer.size)


class StartFirst(Favour):
    def deal(self, season: Season, offer: Offer) -> Offer | None:
        useful = not season.days[season.today].first
        return offer._replace(size=min(offer.size, len(season.coming))) if useful else None

    def apply(self, season: Season, offer: Offer, aim: Move) -> Season:
        for day in season.coming[: offer.size]:
            season = season.on_day(day, first=True)
        return season


class Wager(Favour):
    """The next day pays double, and two offers for a top-two place; missing it costs two lives."""

    def deal(self, season: Season, offer: Offer) -> Offer | None:
        return offer if season.today < DAYS - 1 and not season.days[season.today].wager else None

    def apply(self, season: Season, offer: Offer, aim: Move) -> Season:
        return season.on_day(season.today, wager=True)


class MoveRace(Favour):
    """A coming day is raced on a track that is not in the calendar."""

    def deal(self, season: Season, offer: Offer) -> Offer | None:
        booked = {venue_of(day.track) for day in season.days}
        venues = season.ticket.shuffled(season.ticket.tuning.venues, offer.kind, len(season.taken))
        return offer._replace(what=next(VENUES[venue] for venue in venues if venue not in booked))

    def aims(self, season: Season, offer: Offer) -> list[Move]:
        return [Move("aim", day=day) for day in season.coming]

    def apply(self, season: Season, offer: Offer, aim: Move) -> Season:
        return season.on_day(aim.day, track=offer.what)


class Signs(Favour):
    """Puts a sign on coming tracks. `PLAIN` takes one off."""

    def deal(self, season: Season, offer: Offer) -> Offer | None:
        sign = season.ticket.shuffled(season.ticket.tuning.signs[offer.kind], offer.kind, len(season.taken))[0]
        return super().deal(season, Offer(offer.kind, offer.size + ("groundskeeper" in season.perks), sign))

    def aims(self, season: Season, offer: Offer) -> list[Move]:
        def spaces(track: str) -> list[int]:
            signed = [space for space, sign in signs_of(track).items() if sign != PLAIN]
            return signed if offer.what == PLAIN else free_spaces(track, offer.what)

        return [Move("aim", "", day, space) for day in season.coming for space in spaces(season.days[day].track)]

    def apply(self, season: Season, offer: Offer, aim: Move) -> Season:
        return season.on_day(aim.day, track=with_sign(season.days[aim.day].track, aim.space, offer.what))


class Perk(Favour):
    """It lasts for the season. `Season` and `rules` ask for each by name."""

    def __init__(self, days: int, needs: str = "") -> None:
        self.days, self.needs = days, needs  # the fewest days in which it can pay off; a perk that it builds on

    def deal(self, season: Season, offer: Offer) -> Offer | None:
        useful = len(season.coming) >= self.days and self.needs in ("", *season.perks)
        return offer if useful and offer.kind not in season.perks else None

    def apply(self, season: Season, offer: Offer, aim: Move) -> Season:
        return replace(season, perks=(*season.perks, offer.kind))


FAVOURS: dict[str, Favour] = {
    "recruit": Recruit(),
    "trade": Trade(),
    "poach": Poach(),
    "scratch": Scratch(),
    "wake": Wake(),
    "life": Life(),
    "first": StartFirst(),
    "wager": Wager(),
    "move": MoveRace(),
    "boost": Signs(),
    "trap": Signs(),
    "clear": Signs(),
    "masseur": Perk(3),
    "encore": Perk(2),
    "bronze": Perk(1),
    "fan-club": Perk(3),
    "sponsor": Perk(2, needs="fan-club"),
    "groundskeeper": Perk(4),
    "agent": Perk(4),
}


def offers(season: Season) -> list[Offer]:
    """The three on the table."""
    dealt: dict[str, Offer] = {}
    for offer in _dealt(season):
        dealt.setdefault(offer.kind, offer)
        if len(dealt) == SHOWN:
            break
    return list(dealt.values())


def _dealt(season: Season) -> Iterator[Offer]:
    tuning = season.ticket.tuning
    barred = [kind for hardship in season.ticket.hardships for kind in tuning.barred.get(hardship, ())]
    for pile in (tuning.golden_offers * season.golden, tuning.offers):
        for kind, size in season.ticket.shuffled(pile, "offers", season.today, season.picks):
            if kind not in barred and (offer := FAVOURS[kind].deal(season, Offer(kind, size))):
                yield offer
