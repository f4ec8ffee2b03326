from engine import Field, Seat
from tests.ui.app.tab import Tab

CAFE, EDITED = (Field({"name": "Café", "stars": [star]}).track() for star in (3, 4))


def test_the_set_up_outlasts_a_refresh_and_two_seats_may_not_have_one_name():
    tab = Tab("?players=2&speed=instant#hot-seat")
    tab.choose("#players-3")
    for seat, name in enumerate(("Ann", "Bob", " ann")):
        tab.type(f"#name-{seat}", name)
    tab.press("Start game")
    assert (tab.read(".fault"), tab.effects[-1]) == ("Two players are called ann. Change one.", ("select", "#name-2"))
    tab.type("#name-2", "Cy")
    tab.choose("#races-2")
    tab.choose("Two racers each")
    tab.reload()
    tab.press("Deal for everyone")
    setup = tab.game.setup
    assert (setup.seats, setup.races, setup.pairs) == ((Seat("Ann"), Seat("Bob"), Seat("Cy", "steady")), 2, True)
    assert (tab.game.position.phase != "draft", tab.store.settings.name) == (True, "")


def test_one_person_s_name_is_the_owner_s():
    tab = Tab("#setup")
    tab.type("#name-0", "Ann")
    tab.press("Start game")
    tab.go("")
    tab.press("Play now")
    assert tab.game.setup.seats[0] == Seat("Ann")


def test_a_table_for_eight_is_kept_under_a_name():
    tab = Tab("?players=8&edition=2026#setup")
    assert "revised in 2026" in tab.read()
    tab.press("Fair deck")
    tab.press("Start game")
    assert ("needs 35 racers" in tab.read(".fault"), len(tab.all("#table-options[open]"))) == (True, 1)
    tab.press("Quick game")
    tab.type("#name-7", "Hal")
    tab.choose("#leave-egg")
    tab.press("Keep this set-up")
    tab.type("#table-name", "<b>Big</b>")
    tab.submit()
    tab.choose("#players-2")
    tab.choose("#edition-2025")
    tab.press("Put them all back")
    tab.press("<b>Big</b>")
    tab.press("Start game")
    setup = tab.game.setup
    assert (setup.seats[7].name, setup.races, setup.edition, setup.left_out) == ("Hal", 1, "2026", ("egg",))
    tab.back()
    tab.press("Forget <b>Big</b>")
    tab.press("Forget")
    assert not tab.all(".kept-table")


def test_a_track_edited_in_another_tab_is_the_one_raced():
    tab = Tab("#setup")
    tab.store.tracks.keep(CAFE)
    tab.do(tab.page.refresh)
    tab.choose("Track for race 1", CAFE)
    tab.store.tracks.keep(EDITED, instead_of=CAFE)
    tab.do(tab.page.refresh)
    tab.press("Start game")
    assert tab.game.setup.tracks[0] == EDITED
