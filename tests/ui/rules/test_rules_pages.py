import pytest

from engine.bots.ratings import strength
from engine.inventions.shipped import pack
from tests.browser.scenes import race_of
from tests.ui.app.tab import Tab
from tests.ui.rooms.party import Party
from ui.app.screens.rules import many_races
from ui.app.words import names
from ui.app.words.tangles import TANGLES

SEARCH = "Search the racers and rules"


@pytest.fixture
def tab(monkeypatch):
    monkeypatch.setattr(many_races, "RACES", 40)
    return Tab("?speed=instant#rules")


def racers(tab):
    return [node.attributes["data-value"] for node in tab.all(".guide .card")]


def test_it_opens_from_the_header_on_a_search_and_an_argument_to_settle():
    tab = Tab("?edition=2026")
    tab.act("rules")
    assert (tab.screen, tab.texts(".topic[open] > summary")) == ("rules", ["How to play"])
    assert (len(racers(tab)), len(tab.all(".tangles button"))) == (36 + len(pack()), len(TANGLES))
    tab.press(".settle")
    assert (tab.screen, tab.page.screen.scenario.edition) == ("lab", "2026")
    tab.press("Back to the rules")
    assert tab.screen == "rules"


@pytest.mark.parametrize(
    ("address", "screen", "heading"),
    [
        ("guide", "guide", "Rules"),
        ("guide=Huge%20Baby.", "guide-racer", "Huge Baby"),
        ("guide=my-skunk/2026", "guide-racer", "Skunk"),
        ("guide=printings", "guide-printings", "The 2025 and 2026 printings"),
        ("guide=nobody/1999", "guide", "Rules"),
        ("lab", "lab", "Settle an argument"),
    ],
)
def test_every_address_opens(address, screen, heading):
    tab = Tab(f"#{address}")
    assert (tab.screen, tab.read("h1"), bool(tab.read("#notice"))) == (screen, heading, "nobody" in address)


def test_one_search_finds_rules_racers_and_tangles_and_back_finds_it_again(tab):
    tab.type(SEARCH, "trip")
    assert ("trip" in tab.texts(".found h2")[0].lower(), "banana" in racers(tab)) == (True, True)
    assert "What if Huge Baby lands on Banana?" in tab.read(".found .tangle")
    tab.type(SEARCH, "zebra")
    assert tab.read(".guide > [role=status]") == "Nothing matches that."
    tab.type(SEARCH, "LEAP toad")
    tab.press(".card")
    assert tab.address == "guide=leaptoad"
    tab.press("See it in action")
    assert "Leaptoad hops over" in tab.read(".log")
    tab.press("Back to the rules")
    tab.back()
    assert racers(tab) == ["leaptoad"]


@pytest.mark.parametrize(
    ("query", "said"), [("baby banana", "and she trips."), ("skunk hare", "When Skunk meets Hare")]
)
def test_two_names_show_what_happens_when_they_meet(tab, query, said):
    tab.type(SEARCH, query)
    assert said in tab.read(".meeting")
    tab.press("Try it in the lab")
    assert tab.screen == "lab-run"


@pytest.mark.parametrize("printing", ["2025", "2026"])
def test_ratings_are_those_of_the_printing_that_is_read(tab, printing):
    tab.choose(printing)
    tab.choose("Order", "wild")
    tab.choose("Players", "6")
    shares = [strength(racer, "wild", 6, printing).first for racer in racers(tab)[:36]]
    assert shares == sorted(shares, reverse=True)
    tab.press(".card[data-value=hare]")
    assert tab.texts("tbody tr:nth-child(5) .meter")[1] == names.percent(strength("hare", "wild", 6, printing).first)
    assert ("stays down" in tab.read(".notes")) == (printing == "2026")


def test_a_difference_between_the_printings_is_played_both_ways(tab):
    tab.press("What changed between 2025 and 2026?")
    (hare,) = (panel for panel in tab.all(".difference") if "A tripped Hare" in panel.text())
    tab.press(hare.css("button")[1])
    assert ("He stays down" in tab.read(".ending"), len(tab.all("[data-racer=hare][data-tripped]"))) == (True, 1)
    tab.press("Try 2025")
    assert ("Standing up" in tab.read(".ending"), tab.all("[data-racer=hare][data-tripped]")) == (True, [])
    tab.press("Back to the rules")
    assert tab.screen == "guide-printings"


@pytest.mark.parametrize("racer", ["hare", "my-skunk"])
def test_a_line_up_is_raced_and_found_as_it_was_left(tab, racer):
    tab.go(f"guide={racer}")
    tab.press("Add a racer")
    tab.press("Diva")
    tab.press("Race this line-up 1,000 times")
    firsts = tab.texts(".heats .meter")
    assert (len(firsts), 97 <= sum(int(text[:-1]) for text in firsts) <= 103) == (5, True)
    tab.press("See it in action")
    tab.back()
    assert tab.texts(".heats .meter") == firsts
    tab.choose("Wild Wilds")
    assert not tab.all(".heats table")


def test_my_own_racers_are_looked_up_and_put_on_the_bench_however_many_there_are(tab):
    for number in range(61):
        mine = tab.store.racers.keep(pack().get("my-skunk")._replace(name=f"Pong{number}"))
    tab.reload()
    tab.type(SEARCH, "pong60")
    tab.press(".card")
    tab.press("See it in action")
    assert "Pong60" in tab.read(".log")
    tab.go("lab")
    tab.press("Add a racer")
    tab.press("Pong60")
    assert list(tab.page.screen.scenario.cast) == [mine]


def test_over_a_game_it_is_a_dialog_and_the_game_stays(tab):
    game_id = tab.open_game(race_of("coach", "banana", "gunk"))
    tab.act("rules")
    tab.type(SEARCH, "gunk")
    tab.press(".card")
    assert (tab.read("#dialog-title"), tab.screen, tab.address) == ("Gunk", "race", f"game={game_id}")
    tab.act("rules")
    tab.press(".settle")
    tab.press("Back to the game")
    assert tab.screen == "race"


def test_in_a_room_it_keeps_the_seat_and_the_lab_takes_a_new_tab():
    tab = Party("Ann", "Bob")[1]
    address = tab.address
    tab.act("rules")
    tab.press(".settle")
    assert (tab.screen, tab.address, tab.location.tabs) == ("lobby", address, ["lab"])
