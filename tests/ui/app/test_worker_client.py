import asyncio
import json
from itertools import chain
from random import Random

import pytest

from engine.bots import decide
from engine.bots.batch import race_many
from tests.engine.bots.positions import last_race
from tests.engine.tables import drafted, table
from tests.ui.app.tab import Tab, start_worker
from ui.app.worker import client, jobs
from ui.app.worker.client import Worker, WorkerFailed

RACES = {"track": "wild", "racers": ["hare", "legs"], "printing": "2025"}


async def failure(request):
    with pytest.raises(WorkerFailed) as caught:
        await request
    return caught.value.cause, caught.value.detail


class Thread:
    """The real `handle`, which replies only when the test lets it."""

    def __init__(self, ready=True):
        self.inbox = []
        self.worker = Worker(self.start)
        self.worker.hold()
        if ready:
            self.post('{"ready":true}')

    def start(self, post):
        self.post = post
        return self.inbox.append

    async def work(self):
        """Does everything that it is sent, and says which jobs those were."""
        done = []
        await asyncio.sleep(0.01)
        while self.inbox:
            done.append(json.loads(self.inbox[0])["job"])
            self.post(jobs.handle(self.inbox.pop(0)))
        return done

    async def serve(self, request):
        return (await asyncio.gather(request, self.work()))[0]


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    monkeypatch.setattr(client, "ANSWER_SECONDS", 60)
    monkeypatch.setattr(jobs, "SEARCH_SECONDS", 60)


@pytest.fixture
def game():
    """Steady pulls back Lackey, the first of the leaders. Champion sees that only Banana's owner can win the game."""
    return last_race({"hypnotist": 2, "lackey": 29, "blimp": 28, "banana": 29}, scores=[10, 0, 0, 10])


def test_the_worker_gives_champions_answer(game):
    async def story():
        thread = Thread()
        assert await thread.serve(thread.worker.answer(game, 0, 1)) == "banana"

    asyncio.run(story())


def test_a_line_up_comes_back_whole_and_no_sealed_one_goes_out():
    async def story():
        game, thread = drafted(table(2, races=2)), Thread()
        game.enter(1, game.questions[1].options[0])
        answer = asyncio.create_task(thread.worker.answer(game, 0, 7))
        await asyncio.sleep(0.01)
        assert json.loads(thread.inbox[0])["entries"] == []
        assert await thread.serve(answer) == decide("champion", game.sight(0), 0, Random(7))

    asyncio.run(story())


def test_steady_answers_until_the_worker_is_up(game):
    async def story():
        thread = Thread(ready=False)
        assert await thread.worker.answer(game, 0, 1) == "lackey"
        odds = asyncio.create_task(thread.worker.odds(game.setup, game.position))
        assert await thread.work() == []
        thread.post('{"ready":true}')
        assert set(await thread.serve(odds)) == set(game.position.line_up)

    asyncio.run(story())


def test_steady_answers_for_a_slow_worker_whose_late_reply_is_dropped(game, monkeypatch):
    async def story():
        thread = Thread()
        monkeypatch.setattr(client, "ANSWER_SECONDS", 0.02)
        assert await thread.worker.answer(game, 0, 1) == "lackey"
        assert len(await thread.serve(thread.worker.chances(game.setup, game.position))) == 4

    asyncio.run(story())


@pytest.mark.parametrize(("waited", "hurried"), [(0, False), (61, True)])
def test_time_spent_in_the_queue_comes_off_the_search(game, monkeypatch, waited, hurried):
    monkeypatch.setattr(jobs.champion, "answer", lambda sight, player, rng, hurry: hurry())
    request = {"id": 1, "job": "answer", "salt": 1, "waited": waited, **client._question(game.sight(0), 0)}
    assert json.loads(jobs.handle(json.dumps(request))) == {"id": 1, "result": hurried}


def test_a_worker_that_fails_leaves_nobody_waiting(game):
    async def story():
        thread = Thread()
        worker = thread.worker
        requests = asyncio.gather(worker.hint(game, 0), worker.answer(game, 0, 1))
        await asyncio.sleep(0.01)
        thread.post('{"failed":"out of memory"}')
        assert await requests == [None, "lackey"]
        assert await failure(worker.chances(game.setup, game.position)) == ("error", "out of memory")

    asyncio.run(story())


def test_a_browser_that_refuses_workers_still_plays(game):
    def refuse(post):
        raise OSError("no workers here")

    assert asyncio.run(Worker(refuse).answer(game, 0, 1)) == "lackey"
    assert asyncio.run(Worker(refuse).odds(game.setup, game.position)) is None
    assert asyncio.run(failure(Worker(refuse).chances(game.setup, game.position))) == ("start", "no workers here")


def test_a_worker_that_never_came_up_could_not_start(game, monkeypatch):
    async def story():
        assert await failure(Thread(ready=False).worker.chances(game.setup, game.position)) == ("start", "")
        thread = Thread(ready=False)
        thread.post('{"failed":"404"}')
        assert await failure(thread.worker.chances(game.setup, game.position)) == ("start", "404")

    monkeypatch.setattr(client, "SILENCE_SECONDS", 0.02)
    asyncio.run(story())


@pytest.mark.parametrize(("seconds", "sizes"), [(60, [5]), (-1, [1] * 5)])
def test_the_clock_sizes_the_pieces_of_long_work_and_leaves_the_result_alone(monkeypatch, seconds, sizes):
    async def story():
        return [found async for found in Worker(start_worker).races("race-many", 5, 7, **RACES)]

    monkeypatch.setattr(jobs, "MOMENT_SECONDS", seconds)
    pieces = asyncio.run(story())
    assert [len(piece) for piece in pieces] == sizes
    assert list(chain(*pieces)) == [race_many("wild", RACES["racers"], 1, 1, seed) for seed in range(7, 12)]


def test_a_silent_worker_is_given_up_until_it_speaks_again(game, monkeypatch):
    async def story():
        monkeypatch.setattr(client, "SILENCE_SECONDS", 0.02)
        thread = Thread()
        assert await failure(thread.worker.chances(game.setup, game.position)) == ("silent", "")
        monkeypatch.setattr(client, "SILENCE_SECONDS", 60)
        await thread.work()
        assert await thread.serve(thread.worker.answer(game, 0, 1)) == "banana"

    asyncio.run(story())


def test_a_bots_move_goes_first_and_a_cancelled_request_is_never_sent(game):
    async def story():
        thread = Thread()
        worker = thread.worker
        requests = [
            worker.ask("race-many", races=5, seed=0, **RACES),
            worker.chances(game.setup, game.position),
            worker.odds(game.setup, game.position),
            worker.hint(game, 0),
            worker.answer(game, 0, 1),
        ]
        tasks = [asyncio.create_task(request) for request in requests]
        await asyncio.sleep(0.01)
        tasks.pop(1).cancel()
        assert await thread.work() == ["race-many", "answer", "hint", "odds"]
        assert (await asyncio.gather(*tasks))[2].worths[0][0] == "banana"

    asyncio.run(story())


def test_coaching_comes_back_through_the_worker(game):
    async def story():
        thread = Thread()
        game.enter(0, "lackey")
        found = await thread.serve(thread.worker.coach(game, 0))
        assert (found.best, found.costliest.chosen, found.costliest.other) == (None, "lackey", "banana")

    asyncio.run(story())


def test_one_bad_request_does_not_cost_the_worker(game):
    async def story():
        thread = Thread()
        cause, detail = await thread.serve(failure(thread.worker.ask("race-many", track="moon")))
        assert (cause, "moon" in detail) == ("error", True)
        assert await thread.serve(thread.worker.answer(game, 0, 1)) == "banana"

    asyncio.run(story())


def test_it_ends_when_idle_but_not_while_a_game_holds_it_and_starts_again_when_asked(game):
    tab = Tab()
    worker = tab.page.worker
    tab.do(worker.hold, 10 * client.IDLE_SECONDS)
    assert worker.state == "ready"
    tab.do(lambda: tab.page.go("setup"), client.IDLE_SECONDS - 1)
    assert worker.state == "ready"
    tab.wait(2)
    assert worker.state == "cold"

    asked = []
    tab.do(lambda: asked.append(asyncio.ensure_future(worker.odds(game.setup, game.position))), 1)
    assert asked[0].result().keys() == {"hypnotist", "lackey", "blimp", "banana"}
    tab.wait(client.IDLE_SECONDS)
    assert worker.state == "cold"


def test_it_ends_with_a_game_against_champions(monkeypatch):
    monkeypatch.setattr(jobs, "SEARCH_SECONDS", 0)
    tab = Tab("?players=2&races=1&bots=champion&speed=instant&seed=1")
    tab.press("Play now")
    assert tab.page.worker.state == "ready"
    tab.play()
    assert tab.page.worker.state == "cold"
