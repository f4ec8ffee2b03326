"""A room on the fake network, for tests that read as little stories."""

from engine.room import Chair, Lobby, Options
from engine.room.letters import write_letter
from ui.devtools.rooms.fake import Network


class Party:
    def __init__(self, people=3, bots=0, races=2, pace=lambda events: 0.0, start=True):
        self.net = Network(1, pace=pace)
        self.wires = []
        self.net.on_send = self.wires.append
        self.net.on_step = self._play_bots
        self.people = [self.net.browser() for _ in range(people)]
        self.net.open(self.people[0]).found("P0", Lobby((), Options(races)))
        for seat, guest in enumerate(self.people[1:], 1):
            self.net.open(guest).sit(f"P{seat}")
            self.wait(lambda guest=guest: guest.room.seat is not None)
        lobby = self[0].ledger.lobby
        self[0].arrange(lobby._replace(chairs=lobby.chairs + (Chair("", "random"),) * bots))
        if start:
            self[0].start()
        self.net.run(3)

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
        (seat,) = [room.seat for room in self.rooms if room.question]
        return seat

    def wait(self, until, seconds=30):
        """Returns how long it took."""
        began = self.net.now
        assert self.net.run(seconds, until)
        return self.net.now - began

    def play(self, until, seats=range(6), seconds=3600):
        def answer_or_stop():
            if until():
                return True
            for room in self.rooms:
                if room.question and room.seat in seats:
                    room.answer(room.question.options[-1])
            return False

        return self.wait(answer_or_stop, seconds)

    def play_to(self, kind, seat):
        self.play(lambda: self[seat].question and self[seat].question.kind == kind)
        self.net.run(1)

    def finish(self):
        self.play(lambda: all(room.ledger.game.over and room.replica.shown == len(room.ledger) for room in self.rooms))
        assert len({room.ledger.digest for room in self.rooms}) == 1

    def forge(self, seat, kind, body, lines=()):
        """A letter as a changed copy of the game could write it, under its own key."""
        post = self[seat].post
        post._number += 1
        text = write_letter([post.visit, post._number, post.link, "", None, kind, body], lines)
        return f"{self.people[seat].key}.signed.{text}"

    def hand(self, wire, source, target):
        self.net.deliver(self[source].post.link, self[target].post.link, wire)

    def _play_bots(self, browser, room):
        for seat in room.bots_due:
            room.answer_for_bot(room.turn.anchor, seat, room.turn.questions[seat].options[0])
