"""Who should be host. Everyone works it out from the same statuses, so no ballot needs sending.

A line is shown once more than half of the voters hold it. A new host needs at least half of them, and is the one among
them with the newest log. The two groups overlap, so a change of host loses nothing that was shown.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping

from engine.room.ledger import Ledger
from engine.room.letters import Status


def enough(group: Collection[str], voters: Collection[str], half_will_do: bool) -> bool:
    count = sum(member in group for member in voters)
    return 2 * count > len(voters) or (2 * count == len(voters) and half_will_do)


def backers(host: str, statuses: Mapping[str, Status]) -> list[str]:
    return [member for member, status in statuses.items() if status.host == host]


def may_host(member: str, status: Status, ledger: Ledger) -> bool:
    if not status.seated or member in ledger.removed:
        return False
    # Between games, someone may have taken a seat that my log doesn't know of yet.
    return member in ledger.lobby.members or not ledger.playing


def candidate(statuses: Mapping[str, Status], ledger: Ledger) -> str:
    """The newest log; among equals the last host, then the lowest seat."""

    def rank(member: str) -> tuple[int, int, bool, int, str]:
        seat = ledger.lobby.seat_of(member)
        status = statuses[member]
        return status.epoch, status.length, member == ledger.host, -9 if seat is None else -seat, member

    return max((member for member in statuses if may_host(member, statuses[member], ledger)), key=rank, default="")


def strength(host: str, statuses: Mapping[str, Status], ledger: Ledger) -> tuple[int, int, int, str]:
    """When two histories meet, the one with more players behind it wins, then the one that got further.

    The epoch only breaks ties: otherwise one player who went on alone could undo everyone else's game.
    """
    behind = {host, *(member for member in backers(host, statuses) if may_host(member, statuses[member], ledger))}
    return len(behind), statuses[host].moves, statuses[host].epoch, host
