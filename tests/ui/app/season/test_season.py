"""The season's screens."""

from pathlib import Path
from random import Random

import pytest

from engine import View
from engine.race import Event
from engine.season.deal import Ticket
from engine.season.manager import Manager
from engine.season.match import run_race
from engine.season.offers import FAVOURS
from engine.season.raceday import finish_of
from engine.season.rules import moves, play
from engine.season.saved import log_to_json, season_link
from engine.season.state import Finish, Season
from engine.season.tuning import TUNING, TUNINGS
from tests.browser.scenes import race_of
from tests.ui.app.devices import new_store
from tests.ui.app.tab import Tab
from ui.app.parts.players.seats import rival_picture
from ui.app.saves.seasons import SavedDay, SavedSeason
from ui.app.words.cards import Cards
from ui.app.words.names import BOT_NAMES
from ui.app.words.season.troupe import PERSONAS, after_race, before_race

ROOT = Path(__file__).parents[4]
WIN = Finish((1, 2, 3, 4), 4)


def new_tab(address="season", seed=1, **more):
    return Tab(f"?speed=instant&seed={seed}#{address}", **more)


def phase(tab):
    return tab.attribute(".season", "data-phase") if tab.screen == "season" else tab.screen


def choose(tab, which=0):
    tab.press(tab.all("[data-answer]")[which])
    tab.press("[data-confirm]")


def play_to(tab, *wanted):
    while phase(tab) not in wanted:
        assert phase(tab) != "season-story"
        tab.play(until="season-story", presses=1)
    return tab


def staged(until, seed=0, league=1, finish=WIN):
    """The first season from this seed on that reaches such a moment, every race having that finish."""
    while True:
        season = Season.opening(Ticket(seed, league))
        while season.phase != "over" and not until(season):
            season = play(season, finish if season.phase == "race" else moves(season)[0])
        if until(season):
            return season
        seed += 1


def opened(season):
    store = new_store()
    days = tuple(SavedDay("mild", raced.places, raced.line_up[1:], "replay=") for raced in season.raced)
    store.seasons.keep(
        SavedSeason(season.ticket, log_to_json(season), season.phase == "over", season.won, season.points, days)
    )
    return new_tab(f"season=my-{season.ticket.id}", store=store)


def test_a_whole_season_ends_in_a_story_with_replays_a_picture_and_a_link():
    tab = new_tab()
    tab.play(until="season-story", seed=1)
    (saved,) = tab.store.seasons.all()
    assert len(tab.all(".chapters li")) == len(saved.days) > 1
    assert tab.loop.run_until_complete(tab.store.library.listing()).games == []
    story = tab.read()
    tab.reload()
    assert tab.read() == story

    tab.press("Share")
    assert tab.sharing.drawings[0].label.startswith(tab.read("h1"))
    friend = new_tab(tab.attribute("[data-link]", "data-link").partition("#")[2], seed=99)
    friend.press("Play this season")
    assert friend.read(".season-cards") == new_tab().read(".season-cards")

    tab.press("Close")
    tab.press("[data-action=watch]")
    assert tab.address == saved.days[0].link + "&mine"
    assert ("You" in tab.read(), "Player 1" in tab.read()) == (True, False)
    assert tab.screen == "replay"
    tab.press("Share")
    assert "Add to my games" in tab.read("#dialog")
    tab.go("career")
    assert "Seasons 1" in tab.read(".tiles")
    tab.go(season_link(saved.ticket))
    assert tab.read() == story
    tab.press("New season")
    assert phase(tab) == "draft"
    assert tab.store.seasons.latest().ticket != saved.ticket


@pytest.mark.parametrize("kind", sorted(set(FAVOURS) - {"sponsor"}))
def test_each_offer_can_be_read_and_taken(kind):
    finish = WIN if kind in ("poach", "masseur", "encore", "bronze") else Finish((3, 1, 2, 4), 0)
    season = staged(lambda season: ("take", kind, 0, 0) in moves(season), finish=finish)
    tab = opened(season)
    assert "{" not in tab.read()
    which = [move.what for move in moves(season)].index(kind)
    choose(tab, which)
    if phase(tab) == "aim":
        tab.press("Other offers")
        assert tab.store.seasons.latest().log == log_to_json(season)
        choose(tab, which)
    if not tab.all("[data-answer]"):  # there is no sign to take off this day's track
        tab.press(".calendar .boss")
    assert play_to(tab, "entry").page.screen.season.taken[-1][1].kind == kind


def test_a_racer_shows_where_a_sign_would_help_it_most():
    def holds_a_springboard(season):
        return season.in_hand and season.in_hand.kind == "boost" and "legs" in season.ready_on(season.today)

    season = staged(holds_a_springboard, finish=Finish((2, 1, 3, 4), 1))
    tab = opened(season)
    tab.wait(1)
    (tip,) = (node for node in tab.all(".space-grid button") if "Legs" in node.attributes["aria-label"])
    assert ": best for " in tip.attributes["aria-label"]
    assert tip.css('img[src*="legs"]')
    tab.press(tip)
    tab.press("[data-confirm]")
    assert tab.page.screen.season.log[-1].space == int(tip.css_first("small").text())


@pytest.mark.parametrize(
    ("league", "places", "cause"),
    [
        (1, (2, 1, 3, 4), "had to be beaten."),
        (1, (3, 3, 1, 2), "You ended level with"),
        (5, (2, 3, 1, 4), "That race had to be won."),
    ],
)
def test_the_story_says_why_a_boss_ended_the_season(league, places, cause):
    season = staged(lambda season: season.today == 3 and season.phase == "race", league=league)
    assert cause in opened(play(season, Finish(places, 0))).read(".season-end")


def test_a_rival_does_not_greet_me_alike_twice_running():
    for rival in PERSONAS:
        first, second = (before_race(rival, "Hare", False, met, 0, 0, 3).text for met in (0, 1))
        assert first != second
        assert "Hare" in second


def test_only_two_days_entrants_and_the_bosses_are_shown():
    tab = opened(staged(lambda season: season.phase == "entry"))
    shown = []
    for day in range(8):
        tab.press(f'.calendar [data-value="{day}"]')
        shown.append(len(tab.all(".entrants [data-action=card]")))
    assert shown == [3, 3, 0, 1, 0, 0, 0, 1]


def test_a_win_opens_the_next_league_and_fills_the_cabinet():
    tab = opened(staged(lambda season: season.won))
    assert "Now open: County League. You go last in every race." in tab.read()
    tab.press("New season")
    assert tab.texts("#league option") == ["Village League", "County League"]
    assert "You go last" in tab.read(".notes")
    tab.choose("League", "1")
    assert [season.ticket.league for season in tab.store.seasons.all()] == [1, 1]
    tab.press("Cabinet")
    assert tab.texts(".heading .tag") == ["2 of 8", "1 of 12"]
    assert sum(tab.store.seasons.records().values()) == 24
    tab.press("[data-action=rival]")
    assert "them 0" in tab.read("#dialog")


def test_giving_up_ends_the_season():
    tab = opened(staged(lambda season: season.today == 2))
    tab.act("menu")
    tab.press("Give up this season")
    tab.press("Give up this season")
    assert tab.read("h1") == "Out on day 2"


def test_a_friends_season_leaves_mine_waiting():
    tab = new_tab()
    choose(tab)
    tab.go(season_link(Ticket(5, 3)))
    assert "will wait" in tab.read()
    tab.press("Play this season")
    assert [(each.ticket.seed, len(each.log)) for each in tab.store.seasons.all()] == [(5, 0), (1, 1)]


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        (season_link(Ticket(5))[:-6], "cut short"),
        (season_link(Ticket(5, 1, TUNING + 1)), "newer version"),
        (season_link(Ticket(5, 9)), "1 to 5"),
        ("season=my-x", "3 items"),
    ],
)
def test_a_bad_link_says_why(address, cause):
    tab = new_tab(address)
    assert tab.screen == "bad-link"
    assert cause in tab.read()


def test_each_rival_has_a_name_words_and_a_portrait_in_five_moods():
    assert [name.lower() for name in BOT_NAMES] == list(PERSONAS) == list(TUNINGS[TUNING].rivals)
    for rival in PERSONAS:
        for mood in ("calm", "glad", "sad", "smug", "shocked"):
            path, _, view = rival_picture(rival, mood).partition("#")
            assert f'<view id="{view}"' in (ROOT / "ui" / path).read_text()


def test_what_the_rivals_say_after_a_race_is_true_of_it():
    spoken = set()
    for seed in range(25):
        season = staged(lambda season: season.phase == "race", seed)
        game, rivals = run_race(season, Manager(Random(seed))), season.days[0].rivals
        places, racers = finish_of(game).places, game.setup.fixture.entrants
        pieces = View(game.setup, game.events).race.pieces
        for at, line in enumerate(after_race(game, rivals, places, boss=False)):
            seat = 1 + rivals.index(line.rival)
            spoken.add(line.mood)
            if at == 0:
                assert (line.mood == "glad") == (places[seat] < places[0])
                assert Cards.of(game.setup).name(racers[0]).rstrip(".") in line.text
            if "short" in line.text:
                assert line.text.startswith(f"{30 - pieces[racers[seat]].at} space")
    assert spoken >= {"glad", "sad", "shocked"}


def test_selecting_a_racer_marks_whom_it_helps_or_spoils():
    def meets(season):
        return (
            season.phase == "entry" and not season.raced and "legs" in season.stable and "lackey" in season.entrants(0)
        )

    tab = opened(staged(meets, seed=5235))
    assert not tab.all(".entrants .tag")
    tab.press('.stall[title="Legs"]')
    assert "Lackey Legs spoils this plan" in tab.read(".entrants")


def test_a_namesake_of_a_rival_goes_unnamed():
    tab = play_to(new_tab(), "entry")
    tab.store.settings.change(name=tab.page.screen.season.days[0].rivals[0].title())
    assert play_to(tab, "race").game.setup.seats[0].name == ""


def test_the_day_says_where_bonus_points_came_from_and_home_leads_back_to_the_season():
    tab = play_to(new_tab(), "offer")
    assert tab.read(".outcome p") == "You gain 4 points. +3 prize, +1 from a star"
    tab.go("")
    assert tab.read(".first .primary") == "Continue Season, Day 2 of 8"
    tab.store.clock.now += 60
    tab.press("Play now")
    tab.go("")
    assert "Season" not in tab.read(".first .primary")
    tab.go("season")
    play_to(tab, "race").store.clock.now += 60
    tab.go("")
    tab.press("Play now")
    tab.store.clock.now += 60
    tab.go("season")
    tab.play(until="season", presses=1)
    tab.go("")
    assert "Season" in tab.read(".first .primary")


def test_a_friends_season_opens_no_other_league_and_leads_back_to_mine():
    tab = play_to(new_tab(), "entry")
    mine = tab.read(".stable")
    tab.go(season_link(Ticket(5, 5)))
    tab.press("Play this season")
    assert [option.attributes["value"] for option in tab.all("option")] == ["1", "5"]
    play_to(tab, "offer").act("about")
    tab.press("Give up this season")
    assert "You gave up." in tab.read()
    tab.press("Back to my season")
    assert (phase(tab), tab.read(".stable")) == ("entry", mine)
    tab.go("season=cabinet")
    assert "Under way" in tab.read()


def test_a_day_states_every_goal_that_it_has():
    boss = opened(staged(lambda season: season.phase == "entry" and season.days[season.today].boss))
    assert "Top two, or lose a life" in boss.read(".tags")
    bronze = opened(staged(lambda its: its.phase == "race" and its.safe_place == 3 and not its.days[its.today].boss))
    assert "finish in the top three" in bronze.read()


def test_racers_who_are_both_out_are_not_neck_and_neck():
    game = race_of("coach", "legs", "mouth", "gunk")
    game.events += [Event("eliminate", racer, why="mouth", by="mouth") for racer in ("coach", "legs")]
    assert "both out" in after_race(game, ("pip", "tuk", "mungo"), (3, 3, 1, 2), boss=True)[0].text
