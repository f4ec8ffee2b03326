import asyncio
import re

import pytest

from engine import Game
from engine.challenge.daily import daily
from engine.challenge.league import write_link
from tests.engine.challenge.friends import reply, sent, solo
from tests.ui.app.devices import new_store
from tests.ui.app.tab import SITE, Tab
from ui.app.saves import backup
from ui.app.saves.kinds import Daily

FAST = "?speed=instant"
SEEDED = FAST + "&seed=7"  # for senders only: a friend must get the dice from the link


def send(tab, name=None):
    tab.press("Challenge a friend")
    if name:
        tab.type("Your name", name)
    link = tab.attribute("[data-link]", "data-link")
    tab.act("close")
    return link


def opened(link, store=None):
    return Tab(FAST + link.removeprefix(SITE), store=store)


def finished(link, seed, name, store=None):
    tab = opened(link, store)
    tab.play(seed=seed)
    return tab, send(tab, name)


def league(tab):
    return tab.texts(".league-table li")


@pytest.fixture(scope="module")
def challenge():
    return sent(solo(4, races=2))


@pytest.fixture
def link(challenge):
    return f"{SITE}#challenge={write_link(challenge[0].deal, [challenge[1]])}"


def test_a_friend_who_chooses_alike_plays_the_very_same_game():
    ann = Tab(SEEDED + "&races=2")
    ann.press("Play now")
    ann.play()
    bob = opened(send(ann, "<b>Ann</b>"))
    assert bob.read("h1") == "<b>Ann</b> challenges you"
    assert bob.read(".score").startswith(f"{ann.game.position.scores[0]} point")
    assert len(bob.all("#screen button")) == 1
    bob.play()
    assert bob.game.entries == ann.game.entries
    assert "very same game" in bob.read("[data-parting]")
    ann.go(send(bob, "Bob"))
    assert ann.read(".side-by-side h2") == "You and Bob are level."


def test_the_ghost_is_never_ahead_and_the_end_says_where_they_parted(challenge, link):
    hers, bob = challenge[1].game(challenge[0]), opened(link)
    picks = [event.racer for event in hers.events if event.kind == "draft" and event.player == 0]
    raced = next(event.racer for event in hers.events if event.kind == "enter" and event.player == 0)
    bob.press("Take the challenge")
    cards = bob.page.screen.cards
    assert bob.read(".ghost-news") == "After each pick, you see what Ann took."
    assert not bob.all("#undo")
    bob.press(next(card for card in bob.all("[data-answer]") if card.attributes["data-value"] != picks[0]))
    bob.press("[data-confirm]")
    assert bob.read(".ghost-news") == f"Ann had drafted {cards.name(picks[0])}."
    bob.play("pick")
    assert bob.read(".ghost-news") == f"Ann had drafted {cards.names(picks)}."
    bob.play("race")
    assert bob.read(".ghost-news") == f"Ann raced {cards.name(raced)}."
    stood = []
    while bob.screen == "race":
        stood += [int(ghost.attributes["data-ghost"]) for ghost in bob.all(".ghost")]
        bob.play("results", presses=1)
    assert stood[0] == 0 < max(stood)
    assert set(stood) <= {0, *(event.end for event in hers.events if event.racer == raced)}
    assert "after race 1" in bob.read(".ghost-news")
    bob.reload()
    bob.play()
    assert re.match(f".* your pick 1: you took .*, and Ann took {cards.name(picks[0])}", bob.read("[data-parting]"))


def test_replies_that_cross_give_one_table_and_namesakes_stay_two(link):
    (bob, one), (_, other), (cat, third) = (finished(link, n, name) for n, name in enumerate(["Bob", "Bob", "Cat"]))
    for each in (one, other, one):
        cat.go(each)
    compared = cat.read(".side-by-side")
    cat.go(send(cat))
    assert cat.read(".side-by-side") == compared
    bob.go(send(cat))
    bob.go(third)
    assert len(league(cat)) == len(league(bob)) == 4
    assert sorted(cat.texts(".league-table bdi")) == ["Ann", "Bob", "Bob (2)", "You"]
    assert bob.texts(".league-table .amount") == cat.texts(".league-table .amount")
    cat.press("Watch: Ann")
    assert cat.screen == "replay"
    cat.go("career")
    rows = [row for row in cat.texts("tr") if row.startswith(("Ann", "Bob"))]
    assert [sum(map(int, row.split()[-3:])) for row in rows] == [1, 1, 1]


def test_only_the_first_try_counts_and_nothing_is_watched_before_it_ends(link):
    bob = opened(link)
    bob.play("race")
    first = bob.address
    bob.go(link)
    assert not bob.all("[data-action=watch-result]")
    bob.press("Continue")
    assert bob.address == first
    bob.play()
    counted = send(bob)
    bob.press("Practise")
    assert bob.all("#undo")
    bob.play(seed=5)
    assert "practice" in bob.read(".finale")
    assert send(bob) == counted


def test_deleting_a_first_try_gives_no_other(link):
    bob = opened(link)
    bob.press("Take the challenge")
    game_id = bob.address.removeprefix("game=")
    bob.go("")
    bob.do(lambda: bob.page.spawn(bob.store.library.delete([game_id])))
    bob.go(link)
    bob.play()
    assert "not a first try" in opened(send(bob)).read(".to-beat")


def test_a_game_with_hints_odds_and_undo_is_marked_even_once_they_are_off():
    ann = Tab(SEEDED + "&races=1")
    ann.store.settings.change(odds=True, hints=True)
    ann.press("Play now")
    ann.store.settings.change(hints=False)
    ann.play("race")
    ann.store.settings.change(odds=False)
    ann.press("#undo")
    ann.reload()
    ann.play()
    assert "used undo, used hints, used odds" in opened(send(ann)).read(".to-beat")


def test_home_shows_a_challenge_until_it_is_finished(link):
    bob = opened(link)
    bob.go("")
    assert bob.read("#doors .primary").startswith("Challenge from Ann")
    bob.press("Play now")
    bob.go("")
    assert len(bob.all("#doors button")) == 6
    assert "Continue" in bob.read()
    bob.press(next(door for door in bob.all("#doors button") if "Ann" in door.text()))
    bob.play()
    bob.go("")
    assert "Ann" not in bob.read()


def test_with_no_storage_there_is_still_a_game_and_a_reply(link):
    store = new_store()
    store.storage.full = store.database.blocked = True
    _, answer = finished(link, 1, "Bob", store)
    assert sorted(opened(answer).texts(".league-table bdi")) == ["Ann", "Bob"]


def test_a_backup_carries_the_league_and_whose_result_is_mine(link):
    bob, answer = finished(link, 1, "Bob")
    store, data = new_store(), bob.loop.run_until_complete(backup.write(bob.store, lambda *_: None))
    asyncio.run(backup.restore(data.encode(), store, lambda *_: None))
    assert sorted(opened(link, store).texts(".league-table bdi")) == ["Ann", "You"]
    assert send(opened(link, store)) == answer


def test_a_league_holds_16_and_always_mine(challenge, link):
    bob, _ = finished(link, 1, "Bob")
    deal, ann = challenge
    others = [ann._replace(who=who, name=f"F{who}") for who in range(24)] + [reply(deal, 2)]
    for some in (others[:16], others[9:]):
        bob.go(f"challenge={write_link(deal.deal, some)}")
    assert len(league(bob)) == 16
    assert "You" in bob.read(".league-table")
    assert len(league(opened(send(bob)))) == 16


def test_a_cut_link_says_so_and_leaves_nothing(link):
    tab = opened(link[:-20])
    assert (tab.screen, tab.store.challenges.all()) == ("bad-link", [])
    assert "cut short" in tab.read()


def test_the_daily_lines_make_a_chat_that_days_league():
    ann = Tab(FAST + "#daily")
    assert re.match(r"Daily game #2588 · The twist: .* in the draft\. Par: \d+ point", ann.read(".ghost-news"))
    ann.play(seed=1)
    ann.press("Copy your result")
    lines = ann.sharing.copied[0]
    assert re.search("#2588.*Par: .*#daily=2027-01-31-", lines, re.DOTALL)
    bob = opened(lines.split()[-1])
    assert bob.screen == "challenge"
    bob.play(seed=2)
    assert "1 day in a row" in bob.attribute("#daily-lines", "value")
    ann.go(bob.attribute("#daily-lines", "value").split()[-1])
    ann.go("daily")
    assert sorted(ann.texts(".league-table bdi")) == ["Mystery Friend", "You"]

    late = new_store()
    late.clock.now += 86_400
    cat = opened(lines.split()[-1], late)
    cat.press("Take the challenge")
    cat.go("daily=2027-01-31")  # which is no way to practise first
    cat.play(seed=3)
    assert "marked" not in opened(send(cat)).read()
    cat.go("")
    assert "in a row" not in cat.read()


def test_a_day_that_an_earlier_release_dealt_with_no_twist_goes_on_and_can_be_sent():
    ann = Tab(SEEDED)
    ann.open_game(Game(daily("2026-12-31")[0]), kind=Daily("2027-01-29", True), shown=0)  # now a day for two
    ann.play()
    bob = opened(send(ann))
    bob.play()
    assert bob.game.entries == ann.game.entries


def pasted(tab):
    tab.press("Copy your result")
    return tab.sharing.copied[-1].split()[-1]


def test_the_daily_lines_carry_the_name_typed_beside_them_or_in_the_dialog():
    ann = Tab(FAST + "#daily")
    ann.play()
    ann.type("Your name", "Annie")
    assert opened(pasted(ann)).read("h1") == "Annie challenges you"
    send(ann, "Ann")
    assert (opened(pasted(ann)).read("h1"), ann.store.settings.name) == ("Ann challenges you", "Ann")


def test_a_friends_daily_game_of_yesterday_is_not_used_up_by_practice():
    ann, store = Tab(FAST + "#daily"), new_store()
    ann.play()
    store.clock.now += 86_400
    bob = opened(send(ann, "Ann"), store)
    bob.go("daily=days")
    bob.press("Take the challenge")
    bob.play("race")
    assert bob.page.screen.table.note.kind.strict
    bob.go("games")
    bob.press("[data-action=delete]")
    assert "Only the first try counts" in bob.read("#dialog")


def test_a_first_try_left_overnight_is_continued_from_home_and_the_list_of_days():
    tab = Tab(FAST + "#daily")
    tab.play("race")
    game = tab.address
    tab.store.clock.now += 86_400
    for address, control in (("", ".first .primary"), ("daily=days", "Continue")):
        tab.go(address)
        tab.press(control)
        assert tab.address == game


def test_home_offers_the_challenge_before_one_that_was_deleted(link):
    other, result = sent(solo(5, races=2))
    tab = opened(link)
    tab.store.clock.now += 10
    tab.go(f"challenge={write_link(other.deal, [result._replace(name='Cat')])}")
    tab.press("Take the challenge")
    tab.go("games")
    tab.press("[data-action=delete]")
    tab.press("Delete")
    tab.go("")
    assert "Challenge from Ann" in tab.read(".challenged")


def test_odds_seen_in_the_replay_of_an_unfinished_game_mark_it_and_the_career_knows_who_began():
    ann = Tab(SEEDED + "&races=1")
    ann.press("Play now")
    ann.play("race")
    ann.go("games")
    ann.press("Watch")
    ann.reload()
    ann.go("games")
    ann.press("Continue")
    ann.play()
    link = send(ann, "Ann")
    assert "used odds" in opened(link).read(".to-beat")
    ann.go(finished(link, 1, "Bob")[1])
    ann.go("career")
    assert "Your challenge" in ann.read()


@pytest.mark.parametrize("seed", range(1, 4))
def test_a_race_with_no_draft_gives_a_friend_the_same_dice_even_one_named_as_a_bot_is(seed):
    ann, store = Tab(f"{FAST}&seed={seed}#workshop"), new_store()
    ann.press("Race it")
    ann.play()
    store.settings.change(name=ann.game.setup.seats[1].name)
    friend = opened(send(ann, "Ann"), store)
    friend.play()
    assert (friend.game.entries, friend.game.setup.seats[0].name) == (ann.game.entries, "")
    assert "The draft" not in friend.read(".side-by-side")
    assert len(opened(send(friend)).all(".league-table li")) == 2
