import asyncio
import json
from dataclasses import replace

import pytest

from engine import Seat, Setup, loads
from engine.bots import coaching
from engine.formats import links
from engine.formats.record import to_record
from engine.inventions.shipped import pack
from tests.engine.tables import drafted, play_at_random, resealed, table, view
from tests.ui.app.tab import Tab
from ui.app.saves.kinds import Daily, InRoom, PlayedOn
from ui.app.saves.note import Note
from ui.app.story.awards import awards
from ui.app.story.recording import Recording
from ui.app.worker import jobs

BOT = Seat("", "steady")
GAME = play_at_random(Setup((Seat("<i>Ann</i>"), BOT, BOT), races=1), 3)
RECORDING, LINK = Recording(GAME, GAME.setup), links.game_link(GAME)
CHAIN = RECORDING.chains[0].beats
REAL_JOBS = dict(jobs.JOBS)


@pytest.fixture(autouse=True)
def quick_bots(monkeypatch):
    """Playouts are what takes the time, so they are few."""
    asked = []

    def chances(request):
        asked.append(request)
        players = len(request["setup"]["seats"])
        return [float(seat == len(asked) % players) for seat in range(players)]

    monkeypatch.setitem(jobs.JOBS, "chances", chances)
    monkeypatch.setattr(jobs, "SEARCH_SECONDS", 0)
    return asked


def told(tab):
    return tab.frame.marks["told"]


def watch(game, **note):
    tab = Tab()
    tab.go(f"watch={tab.store.library.begin(game, Note(**note))}")
    return tab


def shared(tab, here=False):
    tab.press("Share")
    if here:
        tab.choose("Open at this moment")
    link = tab.attribute("[data-link]", "data-link")
    tab.press("Close")
    return links.open_replay(link.partition("#replay=")[2])


def to_the_end(tab):
    tab.type("Place in the game", tab.attribute(".slider", "max"))


def test_it_steps_scrubs_jumps_and_survives_a_refresh():
    tab = Tab(f"#{LINK}")
    assert told(tab) == RECORDING.races[0]
    for turn in RECORDING.turns[:2]:
        tab.press("On a turn")
        assert told(tab) == turn.beats[0].start
    for button, beat in (("Next beat", 0), ("Next beat", 1), ("Back a beat", 0)):
        tab.press(button)
        tab.wait(5)
        assert told(tab) == turn.beats[beat].end
    to_the_end(tab)
    assert list(map(int, tab.texts(".chip .total"))) == view(GAME).scores
    tab.press("Play")  # from the beginning, since it had ended
    tab.wait(3)
    tab.press("Pause")
    assert tab.all(".table-cards .card")
    tab.press("Jump")
    tab.press("[aria-label^=Longest]")
    tab.wait(60)
    tab.reload()
    assert (told(tab), tab.texts(".feed p")[-1]) == (CHAIN[-1].end, CHAIN[-1].text)


def test_a_swing_plays_its_turn_and_the_chart_is_worked_out_once(quick_bots):
    tab = Tab(f"#{LINK}")
    swing, counted = tab.all("ol.swings button")[-1], len(quick_bots)
    tab.press(swing)
    tab.wait(60)
    assert told(tab) == int(swing.attributes["data-value"].split()[1])
    tab.press("Open the last turn in the lab")
    tab.press("Back to the replay")
    assert (len(tab.all("[data-counted] .badges .badge")), len(quick_bots)) == (3, counted)


def test_the_chart_shows_its_progress_and_can_be_stopped_and_taken_up():
    tab, at_once = Tab(), jobs.handle
    tab.do(tab.page.worker.hold)
    tab.page.worker._send = lambda text: asyncio.get_event_loop().call_later(1, tab.page.worker._receive, at_once(text))
    tab.go(LINK)
    tab.wait(10)
    tab.press("Stop")
    done = tab.attribute(".work progress", "value")
    tab.wait(10)
    assert (int(done) > 0, tab.attribute(".work progress", "value")) == (True, done)
    tab.press("Carry on")
    tab.wait(100)
    assert (len(tab.all("[data-counted]")), tab.all(".work")) == (1, [])


def test_a_worker_that_goes_silent_is_not_said_to_have_failed_to_start():
    tab = Tab()
    tab.do(tab.page.worker.hold)
    tab.page.worker._send = lambda text: None
    tab.go(LINK)
    tab.wait(61)
    assert "have not answered for a minute" in tab.read(".work-failed")


def test_coaching_leads_from_the_final_screen_to_the_choice(monkeypatch):
    monkeypatch.setattr(coaching, "judge", lambda sight, seat, *_: (sight.questions[seat].options[0], 0.3, 0.0, 0.0))
    tab = Tab("?speed=instant")
    tab.open_game(GAME)
    tab.act("coach")
    said, choice = tab.read("#dialog [data-coached] button"), tab.find("[data-action=span]")
    tab.press(choice)
    assert (tab.screen, tab.read(".coaching button"), "Best choice" in said) == ("replay", said, True)
    tab.wait(60)
    assert told(tab) == int(choice.attributes["data-value"].split()[1])


@pytest.mark.parametrize(("link", "cause"), [(LINK[:-9], "cut short"), (LINK.lower(), "damaged"), ("lab=7-x", "newer")])
def test_a_broken_link_says_why(link, cause):
    tab = Tab(f"#{link}")
    assert (tab.screen, cause in tab.read("[role=alert]")) == ("bad-link", True)


def test_a_link_is_kept_only_when_asked_and_can_be_played_on_from():
    tab = Tab(f"#{LINK.replace('=', '%3D')}.")
    assert (tab.texts(".chip bdi")[0], shared(tab)[0].events) == ("<i>Ann</i>", GAME.events)
    assert not any(name.startswith("game:") for name in tab.store.storage.names())
    tab.press("Share")
    tab.press("Add to my games")
    assert "among your games" in tab.read("#notice")
    tab.type("Place in the game", "60")
    tab.press("Play on from here")
    tab.press("[data-action=seat][data-value='1']")
    assert (tab.game.events[:50], tab.page.screen.table.note.kind) == (GAME.events[:50], PlayedOn())
    assert [seat.bot for seat in tab.game.setup.seats] == ["steady", "", "steady"]


def test_an_unfinished_game_is_watched_and_shared_without_its_sealed_line_ups():
    game = drafted(table(3))
    game.enter(0, game.questions[0].options[2])
    tab = watch(game)
    to_the_end(tab)
    assert ("unfinished" in tab.texts(".feed p")[-1], len(tab.all(".hand .card"))) == (True, 12)
    assert shared(tab)[0].entries == game.entries[:-1]


def test_it_shows_only_what_was_seen_has_its_own_speed_and_names_its_printing():
    game = play_at_random(Setup((Seat(), BOT, BOT), races=1, edition="2026"), 3)
    seen = Recording(game, game.setup).turns[3].beats[0].start
    tab = watch(game, shown=seen)
    to_the_end(tab)
    assert (tab.texts(".chip bdi")[0], tab.read(".trail"), seen - 10 < told(tab) <= seen) == (
        "You",
        "2026 printing",
        True,
    )
    tab.press("#speed")
    assert json.loads(tab.store.storage.get("settings")) == {"replay_speed": "fast"}


@pytest.mark.parametrize(
    ("kind", "shown", "offered"),
    [
        (Daily("2027-01-31", counts=True), 80, set()),
        (InRoom(live=True), 80, set()),
        (InRoom(live=True, advice=True), 80, {"plot"}),
        (Daily("2027-01-31"), 80, {"plot", "play-on", "share"}),
        (Daily("2027-01-31", counts=True), None, {"plot", "play-on", "share"}),
    ],
)
def test_the_bans_of_a_kind_hold_until_the_game_is_seen_out(kind, shown, offered, quick_bots):
    tab = watch(GAME, kind=kind, shown=shown)
    assert {action for action in ("plot", "play-on", "share") if tab.all(f"[data-action={action}]")} == offered
    assert (bool(quick_bots), kind.label in tab.read(".trail")) == ("plot" in offered, True)


def test_a_link_to_a_moment_opens_there_every_time():
    tab = Tab()
    for _ in range(2):
        tab.go(links.game_link(GAME, CHAIN[0].start))
        assert CHAIN[0].start <= told(tab) <= CHAIN[0].end
        to_the_end(tab)
        tab.go("")


@pytest.mark.parametrize("seconds", [0, 2, 60])
def test_this_moment_is_where_the_chain_that_was_jumped_to_begins(seconds):
    tab = Tab(f"#{LINK}")
    tab.press("Jump")
    tab.press("[aria-label^=Longest]")
    tab.wait(seconds)
    assert shared(tab, here=True)[1] == CHAIN[0].start


def test_a_link_to_a_comeback_plays_all_of_it():
    games = (play_at_random(table(4, races=1), seed) for seed in range(200))
    game, award = next(
        (game, its) for game in games for its in awards(game.setup, game.events) if its.kind == "comeback"
    )
    tab = Tab(f"#{links.game_link(game, award.start)}")
    tab.wait(600)
    assert told(tab) == award.end > Recording(game, game.setup).turn_from(award.start, 1)


def test_a_game_from_newer_rules_is_watched_and_shared_but_not_played_on_from():
    tab = watch(loads(resealed(to_record(GAME) | {"rules": 99})))
    tab.press("On a turn")
    tab.press("On a turn")
    assert tab.all("[data-action=play-on][disabled]")
    tab.press("Open the last turn in the lab")
    assert "no turn to open" in tab.read("#dialog")
    tab.press("Close")
    assert shared(tab)[0].events == GAME.events


def test_a_game_with_inventions_has_its_chart_its_lab_and_play_on(monkeypatch):
    monkeypatch.setitem(jobs.JOBS, "chances", REAL_JOBS["chances"])
    monkeypatch.setattr("ui.app.screens.replay.chances.MOST_POINTS", 3)
    cast = pack().only("my-skunk", "my-diva", "my-cactus")
    games = (play_at_random(replace(table(3, races=1), cast=cast, featured=cast.ids), seed) for seed in range(20))
    game = next(game for game in games if any(event.why in cast for event in game.events))
    moment = next(index for index, event in enumerate(game.events) if event.why in cast)
    tab = Tab(f"?speed=instant#{links.game_link(game, moment)}")
    tab.wait(60)
    assert tab.all("[data-counted]")
    last = tab.texts(".feed p")[-1]
    tab.press("Open the last turn in the lab")
    assert (tab.screen, tab.texts(".feed p")[-1]) == ("lab-run", last)
    tab.back()
    tab.press("Play on from here")
    tab.press("[data-action=seat]")
    assert tab.game.setup.cast == cast
