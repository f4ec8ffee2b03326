"""An action: one move or warp, or several made together, and all that it sets off, depth first."""

import sys
from collections.abc import Collection, Iterable, Sequence
from typing import TypeAlias

from engine.race.power import Arrivals, Listeners
from engine.race.racer import Racer
from engine.race.state import State
from engine.race.track import FINISH, START

# A turn's effects can all nest, at several calls each. Python-to-Python calls use no C stack, so this is safe.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 200_000))

Uses: TypeAlias = tuple[Racer, ...]  # who made each use that shaped an action; answered once it is done


class Race(State):
    """Set `director` (and `events`, to hear the story), then play it with the functions of `turn`."""

    __slots__ = ()

    def move(self, racer: Racer, distance: int, why: str, by: Racer | None = None, uses: Uses = ()) -> None:
        origin = racer.at
        space = origin + distance
        listeners = self.listeners
        if space > FINISH:
            if listeners.cancels_overshoot:
                self.move_together({racer: distance}, why, by, uses)
                return
            space = FINISH
        if space < START or not distance or "hops" in racer.hooks or (listeners.rides and self._has_rider(racer)):
            self.move_together({racer: distance}, why, by, uses)
            return
        # Most moves are one racer with nothing to hop, cancel or ride.
        if self.events is not None:
            self.tell("move", racer, why, by, distance, origin, space)
        racer.at = space
        if space == FINISH or (listeners.minds_moves and self._anyone_minds(racer, origin)):
            self._settle({racer: origin}, (racer,), uses)
            return
        # And most of those meet nobody, which leaves only these steps of `_settle`.
        if space > racer.best:
            racer.best = space
            self.last_headway = self.turns
        if listeners.watch_lead and (space >= self.front or origin >= self.front):
            self.check_lead()
        if space in self.track.special and self._act_on_space(racer):
            self._follow_arrow(racer)
        if uses and self.listeners.on_use:
            for user in uses:
                self.used(user)

    def _anyone_minds(self, mover: Racer, origin: int) -> bool:
        space = mover.at
        for owner in self.listeners.minds_moves:
            if owner.minds == "passing":
                for other in self.racing if owner is mover else (owner,):
                    if origin < other.at < space or space < other.at < origin:
                        return True
            elif owner is mover:
                # An arrow may lead to company.
                if space in self.track.arrows or self.count_on(space) > 1 or owner.minds == "everything":
                    return True
            elif owner.at == space or (
                owner.minds != "company" and (self.count_on(space) > 1 or owner.minds == "everything")
            ):
                return True
        return False

    def _has_rider(self, mover: Racer) -> bool:
        for rider in self.listeners.rides:  # noqa: SIM110 (a generator costs several times as much)
            if rider.at == mover.at and rider is not mover:
                return True
        return False

    def move_together(self, told: dict[Racer, int], why: str, by: Racer | None, uses: Uses = ()) -> None:
        """`told` gives each racer's distance, in priority order."""
        destinations: dict[Racer, int] = {}
        cancels: Uses = ()
        for racer, distance in told.items():
            hops = racer.power.hops(self, racer, distance, told) if "hops" in racer.hooks else 0
            space = racer.at + distance + (hops if distance > 0 else -hops)
            if space < START:
                space = START
            if space > FINISH and (stickler := self._canceller(racer)):
                self.tell("cancel", racer, stickler.power.id, stickler, distance, racer.at, space)
                cancels += (stickler,)
            elif space == racer.at:
                self.tell("stay", racer, why, by, distance, space, space)
            else:
                destinations[racer] = min(FINISH, space)
                if hops:
                    self.tell("hop", racer, racer.power.id, racer, hops)
                    uses += (racer,) * hops
        rides = self._offer_rides(told, destinations) if self.listeners.rides else {}

        arrivals: Arrivals = {}
        for racer, space in destinations.items():
            if self.events is not None:
                self.tell("move", racer, why, by, told[racer], racer.at, space, bool(arrivals))
            arrivals[racer], racer.at = racer.at, space
        for rider, space in rides.items():
            self.tell("move", rider, rider.power.id, rider, space - rider.at, rider.at, space, True)
            arrivals[rider], rider.at = rider.at, space
        self._settle(arrivals, tuple(arrivals), (*uses, *cancels, *rides) if cancels or rides else uses)

    def warp(self, destinations: dict[Racer, int], why: str, by: Racer) -> None:
        arrivals: Arrivals = {}
        for racer in self.in_priority(destinations):
            if destinations[racer] != racer.at:
                self.tell("warp", racer, why, by, 0, racer.at, destinations[racer], bool(arrivals))
                arrivals[racer], racer.at = racer.at, destinations[racer]
        self._settle(arrivals, (), ())

    def used(self, user: Racer) -> None:
        if self.listeners.on_use:
            racer = self.listeners.on_use[0]
            if len(self.listeners.on_use) > 1:
                for racer, power in [(racer, racer.power) for racer in self.in_priority(self.listeners.on_use)]:
                    if racer is not user and racer.racing:
                        power.on_use(self, racer, user)
            elif racer is not user:
                racer.power.on_use(self, racer, user)

    def _canceller(self, mover: Racer) -> Racer | None:
        for racer in self.in_priority(self.listeners.cancels_overshoot):
            if racer.power.cancels_overshoot(racer, mover):
                return racer
        return None

    def _offer_rides(self, told: Collection[Racer], destinations: dict[Racer, int]) -> dict[Racer, int]:
        rides = {}
        riders = self.listeners.rides
        for rider in self.in_priority(riders) if len(riders) > 1 else riders:
            if rider not in told:
                for mover, space in destinations.items():
                    if mover.at == rider.at and rider.power.rides(self, rider, mover, space):
                        rides[rider] = space
                        break
        return rides

    def _settle(self, arrivals: Arrivals, movers: Sequence[Racer], uses: Uses) -> None:
        """From the Finish onward: everyone has landed. Only `movers` can pass."""
        for racer in arrivals:
            if racer.at == FINISH:
                arrivals = self._finish(arrivals)
                break
        listeners = self.listeners
        if listeners.puts_back:
            uses += self._put_back(arrivals)

        on_special = False
        for racer in arrivals:
            if racer.at > racer.best:
                racer.best = racer.at
                self.last_headway = self.turns
            if racer.at in self.track.special:
                on_special = True

        noted = {}
        for owner in listeners.note:
            if targets := owner.power.note(self, owner, arrivals, movers):
                noted[owner] = (owner.power, targets)
        if listeners.watch_lead:
            self.check_lead()
        if on_special:
            self._act_on_spaces(arrivals)
        if noted:
            for owner in self.in_priority(noted) if len(noted) > 1 else noted:
                power, targets = noted[owner]
                for target in targets:
                    if owner.racing and target.racing:
                        power.trigger(self, owner, target)
        if uses and self.listeners.on_use:
            for user in uses:
                self.used(user)

    def _finish(self, arrivals: Arrivals) -> Arrivals:
        for racer in arrivals:
            if racer.at == FINISH:
                self.place(racer, "finish")
        self.check_survivor()
        return {racer: origin for racer, origin in arrivals.items() if racer.racing}

    def _put_back(self, arrivals: Arrivals) -> Uses:
        uses: Uses = ()
        owners: Sequence[Racer] = self.listeners.puts_back
        if len(owners) > 1:
            owners = sorted(originals_first(self.in_priority(owners)), key=lambda racer: -racer.at)
        for owner in owners:
            if pushed := owner.power.puts_back(self, owner, arrivals):
                uses += (owner,)
                for racer in pushed:
                    self.tell("put-back", racer, owner.power.id, owner, -1, racer.at, racer.at - 1, racer != pushed[0])
                    arrivals.setdefault(racer, racer.at)
                    racer.at -= 1
        return uses

    def _act_on_spaces(self, arrivals: Iterable[Racer]) -> None:
        on_arrows = []
        for racer in arrivals:
            if self._act_on_space(racer):
                on_arrows.append((racer, racer.at))
        for racer, space in on_arrows:
            if racer.racing and racer.at == space:
                self._follow_arrow(racer)

    def _act_on_space(self, racer: Racer) -> bool:
        """Says whether there is an arrow to follow."""
        if racer.at in self.track.stars:
            self.award(racer, 1, "star")
        elif racer.at in self.track.footprints:
            self.trip(racer, "footprints")
        return racer.at in self.track.arrows

    def _follow_arrow(self, racer: Racer) -> None:
        if self.begin("arrow", racer):
            self.move(racer, self.track.arrows[racer.at], "arrow")
            self.done()

    # Leaving the race

    def place(self, racer: Racer, why: str) -> None:
        watchers = self.listeners.on_first_place
        prize = self.prizes[len(self.finished)]
        self.finished.append(racer)
        self.scores[racer.player] += prize
        self.last_headway = self.turns
        self.retire(racer)
        self.tell("place", racer, why, None, len(self.finished))
        if prize:
            self.tell("points", racer, "prize", None, prize)
        if len(self.finished) == 2:
            self.end("second")
        if watchers:
            for watcher in originals_first(self.in_priority(watchers)):
                watcher.power.on_first_place(self, watcher, racer)

    def eliminate(self, racer: Racer, why: str, by: Racer) -> None:
        self.eliminated.append(racer)
        self.retire(racer)
        self.tell("eliminate", racer, why, by)
        self.check_survivor()
        self.check_lead()

    def retire(self, racer: Racer) -> None:
        if racer.racing:  # or it is taking its second place
            racer.racing = False
            self.racing = self.racing.copy()
            self.racing.remove(racer)
            self.listeners.remove(racer)
            if racer in self.listeners.watch_lead:
                self.listeners = Listeners(self.racing)

    def check_survivor(self) -> None:
        if len(self.racing) == 1:
            self.place(self.racing[0], "survivor")
            self.end("survivor")

    def check_lead(self) -> None:
        if watchers := self.listeners.watch_lead:
            leaders = self.leaders()
            self.front = leaders[0].at if leaders else START
            for watcher in self.in_priority(watchers) if len(watchers) > 1 else watchers:
                watcher.own.watch_lead(self, watcher, leaders)


def originals_first(racers: Sequence[Racer]) -> Sequence[Racer]:
    return sorted(racers, key=lambda racer: racer.power is not racer.own) if len(racers) > 1 else racers
