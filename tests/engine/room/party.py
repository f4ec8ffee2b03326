"""A room on the fake network, for tests that read as little stories."""

from engine.room import RoomOptions
from engine.room.messages import write_message
from ui.devtools.rooms.fake import Network, no_time


class Party:
    def __init__(
        self, people=3, bots=0, pace=no_time, start=True, screen=False, seed=1, unrouted=(), relays=6, **options
    ):
        net = self.net = Network(seed, pace=pace)
        self.wires, net.relays = [], relays
        net.on_send, net.on_step = self.wires.append, self._play_bots
        self.people = [net.browser(routed=seat not in unrouted) for seat in range(people)]
        self.screen = net.browser() if screen else None
        net.open(self.screen or self.people[0]).found(None if screen else "P0", RoomOptions(**{"races": 2, **options}))
        for seat, person in enumerate(self.people):
            if not person.room:
                net.open(person).sit(f"P{seat}")
            self.wait(lambda person=person: person.room.view.seat is not None, 120)
        for _ in range(bots):
            self[0].add_bot("random")
        if start:
            self[0].start()
            self.wait(lambda: all(room.view.game for room in self.rooms), 120)
        net.run(3)

    def __getitem__(self, seat):
        return self.people[seat].room

    @property
    def rooms(self):
        return [browser.room for browser in self.net.browsers if browser.room and not browser.frozen]

    @property
    def host(self):
        (host,) = [room for room in self.rooms if room.hosting]
        return host

    @property
    def asked(self):
        """The seat of the one person who has a question."""
        (seat,) = [room.view.seat for room in self.rooms if room.question]
        return seat

    def entries(self, seat):
        return self[seat].view.game.entries

    def arrive(self, name=None):
        browser = self.net.browser()
        self.net.open(browser)
        if name is not None:
            browser.room.sit(name)
        self.net.run(6)
        return browser

    def wait(self, until, seconds=30):
        """Returns how long it took."""
        began = self.net.now
        assert self.net.run(seconds, until)
        return self.net.now - began

    def play(self, until, seats=range(8), seconds=3600):
        def answer_or_stop():
            if until():
                return True
            for room in self.rooms:
                if room.question and room.question.player in seats:
                    room.answer(room.question.options[-1])
            return False

        return self.wait(answer_or_stop, seconds)

    def play_for(self, seconds):
        end = self.net.now + seconds
        self.play(lambda: self.net.now >= end)

    def play_to(self, kind, seat):
        self.play(lambda: self[seat].question and self[seat].question.kind == kind)
        self.net.run(1)

    def finish(self):
        self.play(lambda: all(room.view.game.over for room in self.rooms))
        assert len({room.view.game.entries for room in self.rooms}) == 1

    def forge(self, seat, kind, body, lines=()):
        """A message as a changed copy of the game could write it, under its own key."""
        router = self[seat].router
        router._number += 1
        text = write_message([router.visit, router._number, router.link, "", None, kind, body], lines)
        return f"{self.people[seat].key}.signed.{text}"

    def hand(self, wire, source, target):
        self.net.deliver(self[source].router.link, self[target].router.link, wire)

    def _play_bots(self, browser, room):
        for seat in room.bots_due:
            room.answer_for_bot(room.asking.anchor, seat, room.asking.questions[seat].options[0])
            self.net.later(0.05, lambda: self.net.step(browser))


def starts_with(entries, start):
    return entries[: len(start)] == start
