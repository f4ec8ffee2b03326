"""`room-trial lane` on the fake network's clock, with people who answer the moment that they have seen everything."""

import pytest

from engine.game.luck import SeatLuck
from engine.room import RoomOptions
from ui.app.story.beats import Narrator
from ui.app.story.pace import total_seconds
from ui.devtools.rooms.fake import Conditions, Network

REACTION = 0.15


class Viewer:
    def __init__(self, net, routed, seed):
        self.net, self.browser = net, net.browser(routed=routed)
        self.room = net.open(self.browser)
        self.room._hosting._luck = SeatLuck(seed)
        self.narrator, self.seen, self.busy_until = None, 0, 0

    def has_seen_the_end(self):
        net, room, game = self.net, self.room, self.room.ledger.game
        if game is None:
            return False
        if room.core.shown == len(room.ledger) and len(game.events) > self.seen:
            self.narrator, self.seen = self.narrator or Narrator(game.setup), len(game.events)
            showing = total_seconds(self.narrator.until(game.events, self.seen))
            self.busy_until = max(self.busy_until, net.now) + showing + REACTION
        if room.question and net.now >= self.busy_until:
            room.answer(room.question.options[0])
            net.step(self.browser)
        return game.over and self.seen == len(game.events) and net.now >= self.busy_until


def play(people, last_is_routed, seed=0):
    net = Network(seed, Conditions(lane_delay=(0.03, 0.08)), tick=0.25)
    viewers = [Viewer(net, last_is_routed or seat < people - 1, seed) for seat in range(people)]
    host = viewers[0].room
    host.found("Host", RoomOptions(races=1))
    for viewer in viewers[1:]:
        viewer.room.sit("Guest")
    assert net.run(30, lambda: len(host.lobby.members) == people)
    net.run(3)
    host.start()
    began = net.now
    assert net.run(600, lambda: all([viewer.has_seen_the_end() for viewer in viewers]))  # noqa: C419
    return net.now - began


@pytest.mark.parametrize("people", [2, 4])
def test_a_game_by_the_lane_takes_at_most_half_as_long_again(people):
    assert 1 < play(people, False) / play(people, True) <= 1.5
