"""The way to other players, as a service. `ui/net/carrier.py` has the real one, and the tests have a stand-in."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, Protocol, TypeAlias

if TYPE_CHECKING:
    from engine.room import Room
    from engine.room.clocks import Pace
    from ui.app.saves.rooms import RoomStore


class Connection(Protocol):
    """Carries one room's messages. Its times are those of its `clock`."""

    room: Room
    has_a_way: bool  # WebRTC, or relays that may carry the game
    on_step: Callable[[], None]  # the room may have changed
    on_fault: Callable[[], None]  # called while handling an exception of our own
    began: float
    online_at: float  # when a relay last answered
    sighted_at: float | None  # since when someone has been at the relays, without getting through

    @property
    def clock(self) -> Callable[[], float]: ...
    @property
    def relays(self) -> tuple[tuple[str, str], ...]:
        """Each one's address and state."""

    def qr_code(self, text: str) -> Sequence[Sequence[bool]]: ...
    async def run(self) -> None: ...
    def step(self) -> None:
        """Sends what the room has to send. Call it after each of the room's verbs."""

    def close(self) -> None: ...


# Given the room's secret. It raises `Invalid` if the site's files won't do.
Connect: TypeAlias = Callable[[str, "RoomStore", "Pace"], Awaitable[Connection]]
