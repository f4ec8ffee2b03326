import asyncio
import json
from random import Random

import pytest

from engine.bots import decide
from tests.engine.bots.positions import last_race
from tests.engine.tables import drafted, table
from ui.app.shell import thinker as thinking
from ui.app.shell import worker as working
from ui.app.shell.thinker import Thinker


class Worker:
    """The real `handle`, which replies only when the test lets it."""

    def __init__(self, ready=True):
        self.inbox = []
        self.thinker = Thinker(self.start)
        self.thinker.warm()
        if ready:
            self.post('{"ready":true}')

    def start(self, post):
        self.post = post
        return self.inbox.append

    async def work(self):
        """Does everything that it is sent, and says which jobs those were."""
        jobs = []
        await asyncio.sleep(0.01)
        while self.inbox:
            jobs.append(json.loads(self.inbox[0])["job"])
            self.post(working.handle(self.inbox.pop(0)))
        return jobs

    async def serve(self, request):
        return (await asyncio.gather(request, self.work()))[0]


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    monkeypatch.setattr(thinking, "ANSWER_SECONDS", 60)
    monkeypatch.setattr(working, "SEARCH_SECONDS", 60)


@pytest.fixture
def game():
    """Steady pulls back Lackey, the first of the leaders. Champion sees that only Banana's owner can win the game."""
    return last_race({"hypnotist": 2, "lackey": 29, "blimp": 28, "banana": 29}, scores=[10, 0, 0, 10])


def test_the_worker_gives_champions_answer(game):
    async def story():
        worker = Worker()
        assert await worker.serve(worker.thinker.answer(game, 0, 1)) == "banana"

    asyncio.run(story())


def test_a_line_up_comes_back_whole_and_no_sealed_one_goes_out():
    async def story():
        game, worker = drafted(table(2, races=2)), Worker()
        game.enter(1, game.questions[1].options[0])
        answer = asyncio.create_task(worker.thinker.answer(game, 0, 7))
        await asyncio.sleep(0.01)
        assert json.loads(worker.inbox[0])["entries"] == []
        assert await worker.serve(answer) == decide("champion", game.sight(0), 0, Random(7))

    asyncio.run(story())


def test_steady_answers_until_the_worker_is_up(game):
    async def story():
        worker = Worker(ready=False)
        assert await worker.thinker.answer(game, 0, 1) == "lackey"
        odds = asyncio.create_task(worker.thinker.odds(game.setup, game.position))
        assert await worker.work() == []
        worker.post('{"ready":true}')
        assert set(await worker.serve(odds)) == set(game.position.line_up)

    asyncio.run(story())


def test_steady_answers_for_a_slow_worker_whose_late_reply_is_dropped(game, monkeypatch):
    async def story():
        worker = Worker()
        monkeypatch.setattr(thinking, "ANSWER_SECONDS", 0.02)
        assert await worker.thinker.answer(game, 0, 1) == "lackey"
        assert len(await worker.serve(worker.thinker.chances(game.setup, game.position))) == 4

    asyncio.run(story())


@pytest.mark.parametrize(("waited", "hurried"), [(0, False), (61, True)])
def test_time_spent_in_the_queue_comes_off_the_search(game, monkeypatch, waited, hurried):
    monkeypatch.setattr(working.champion, "answer", lambda sight, player, rng, hurry: hurry())
    request = {"id": 1, "job": "answer", "salt": 1, "waited": waited, **thinking._question(game.sight(0), 0)}
    assert json.loads(working.handle(json.dumps(request))) == {"id": 1, "result": hurried}


def test_a_worker_that_fails_leaves_nobody_waiting(game):
    async def story():
        worker = Worker()
        thinker = worker.thinker
        requests = asyncio.gather(thinker.hint(game, 0), thinker.answer(game, 0, 1))
        await asyncio.sleep(0.01)
        worker.post('{"failed":"out of memory"}')
        assert await requests == [None, "lackey"]
        assert await thinker.race_many("mild", ["hare", "legs"], 1, 5, 0) is None

    asyncio.run(story())


def test_a_browser_that_refuses_workers_still_plays(game):
    def refuse(post):
        raise OSError("no workers here")

    assert asyncio.run(Thinker(refuse).answer(game, 0, 1)) == "lackey"
    assert asyncio.run(Thinker(refuse).odds(game.setup, game.position)) is None


def test_a_silent_worker_is_given_up_until_it_speaks_again(game, monkeypatch):
    async def story():
        monkeypatch.setattr(thinking, "SILENCE_SECONDS", 0.02)
        worker = Worker()
        assert await worker.thinker.chances(game.setup, game.position) is None
        monkeypatch.setattr(thinking, "SILENCE_SECONDS", 60)
        await worker.work()
        assert await worker.serve(worker.thinker.answer(game, 0, 1)) == "banana"

    asyncio.run(story())


def test_a_bots_move_goes_first_and_a_cancelled_request_is_never_sent(game):
    async def story():
        worker = Worker()
        thinker = worker.thinker
        requests = [
            thinker.race_many("wild", ["hare", "legs"], 1, 5, 0),
            thinker.chances(game.setup, game.position),
            thinker.odds(game.setup, game.position),
            thinker.hint(game, 0),
            thinker.answer(game, 0, 1),
        ]
        tasks = [asyncio.create_task(request) for request in requests]
        await asyncio.sleep(0.01)
        tasks.pop(1).cancel()
        assert await worker.work() == ["race-many", "answer", "hint", "odds"]
        assert (await asyncio.gather(*tasks))[2].worths[0][0] == "banana"

    asyncio.run(story())


def test_coaching_comes_back_through_the_worker(game):
    async def story():
        worker = Worker()
        game.enter(0, "lackey")
        found = await worker.serve(worker.thinker.coach(game, 0))
        assert (found.best, found.costliest.chosen, found.costliest.other) == (None, "lackey", "banana")

    asyncio.run(story())


def test_one_bad_request_does_not_cost_the_worker(game):
    async def story():
        worker = Worker()
        assert await worker.serve(worker.thinker.race_many("moon", ["hare", "legs"], 1, 5, 0)) is None
        assert await worker.serve(worker.thinker.answer(game, 0, 1)) == "banana"

    asyncio.run(story())
