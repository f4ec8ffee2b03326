"""The moves that a season allows, and what each move and each race's finish does to it."""

from collections.abc import Iterable
from dataclasses import replace

from engine.errors import Refused
from engine.season.deal import Ticket, draft
from engine.season.offers import FAVOURS, offers
from engine.season.state import Finish, Move, Offer, Raced, Season, most_lives

RETIRE = Move("retire")


def moves(season: Season) -> list[Move]:
    """What can be chosen now, besides retiring."""
    if season.phase == "draft":
        return [Move("draft", racer) for racer in draft(season.ticket)[len(season.stable)]]
    if season.phase == "entry":
        return [Move("enter", racer) for racer in season.ready_on(season.today)]
    if season.phase == "offer":
        return [Move("take", offer.kind) for offer in offers(season)]
    if season.phase == "aim" and season.in_hand:
        return FAVOURS[season.in_hand.kind].aims(season, season.in_hand)
    return []


def play(season: Season, step: Move | Finish) -> Season:
    """Raises `Refused` for a step that can't come now."""
    if isinstance(step, Finish):
        allowed = season.phase == "race"
    else:
        allowed = season.phase != "over" if step == RETIRE else step in moves(season)
    if not allowed:
        raise Refused("Its story does not hold together.", place=f"log[{len(season.log)}]")
    after = _finish(season, step) if isinstance(step, Finish) else _move(season, step)
    return replace(after, log=(*season.log, step))


def replay(ticket: Ticket, log: Iterable[Move | Finish]) -> Season:
    season = Season.opening(ticket)
    for step in log:
        season = play(season, step)
    return season


def _move(season: Season, move: Move) -> Season:
    if move.kind == "draft":
        return replace(season, stable=(*season.stable, move.what))
    if move.kind == "enter":
        return replace(season, entered=move.what)
    if move.kind == "take":
        return _take(season, next(offer for offer in offers(season) if offer.kind == move.what), move)
    if move.kind == "aim" and (offer := season.in_hand):
        return _holding(FAVOURS[offer.kind].apply(season, offer, move), offer._replace(size=offer.size - 1))
    return replace(season, retired=True, entered="")


def _take(season: Season, offer: Offer, move: Move) -> Season:
    season = _holding(replace(season, picks=season.picks - 1, taken=(*season.taken, (season.today, offer))), offer)
    return season if season.in_hand else FAVOURS[offer.kind].apply(season, offer, move)


def _holding(season: Season, offer: Offer) -> Season:
    return replace(season, in_hand=offer if offer.size and FAVOURS[offer.kind].aims(season, offer) else None)


def _finish(season: Season, finish: Finish) -> Season:
    today, place = season.today, finish.places[0]
    lost = min(season.lives, season.cost_of(today, place))
    lives, cheers = cheered(season, season.lives - lost, season.cheers + finish.points)
    line_up, passed = (season.entered, *season.entrants(today)), season.passes(today, finish.places)
    return replace(
        season,
        raced=(*season.raced, Raced(line_up, *finish, lost, lives - season.lives + lost, passed)),
        lives=lives,
        cheers=cheers,
        entered="",
        back_on={**season.back_on, season.entered: today + 1 + season.rest_after(place)},
        picks=1 + (season.days[today].wager and place <= 2),
        golden=place <= 1 + ("agent" in season.perks),
    )


def cheered(season: Season, lives: int, cheers: int) -> tuple[int, int]:
    """The lives and the points left over once a fan club has had its say. It can give one life over the usual most."""
    if "fan-club" not in season.perks or lives <= 0:
        return lives, 0
    given, left = divmod(cheers, season.ticket.tuning.cheers)
    return min(lives + given, most_lives(season.ticket) + 1), left
