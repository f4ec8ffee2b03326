import re

import pytest

from engine import Field
from engine.inventions import Cast
from engine.inventions.shipped import pack
from engine.room import limits
from tests.ui.rooms.party import Party


def seats(tab):
    return tab.texts(".room-players li bdi")


def test_play_with_friends_opens_a_room_at_once_whose_one_loud_button_sends_the_link():
    party = Party("Ann")
    tab = party.open("")
    tab.press("Play with friends")
    assert re.fullmatch("room=[0-9a-f]{32}", tab.address)
    assert (tab.screen, tab.invite, tab.texts("#screen .primary")) == ("lobby", tab.address, ["Send…"])
    party.open(tab.invite).join("Bob")
    party.until(lambda: seats(tab) == ["Player 1", "Bob"])
    assert tab.texts("#screen .primary") == ["Start game"]


def test_one_shared_device_and_the_big_screen_are_ways_to_play_with_friends():
    (ann,) = Party("Ann")
    invite = ann.invite
    ann.press("Play on a big screen")
    assert (ann.mode, ann.invite, ann.speaker.despite_silent_switch) == ("big-screen", invite, True)
    (bob,) = Party("Bob")
    bob.press("Share this device")
    assert bob.screen == "setup"


def test_the_invite_is_copied_or_sent_and_a_refusal_of_either_is_told():
    (ann,) = Party("Ann")
    link = f"https://example.test/#{ann.invite}"
    ann.press("Copy link")
    ann.press("Send…")
    assert (ann.sharing.copied, ann.sharing.sent, ann.read(".room-invite [role=status]")) == (
        [link],
        [(link, None)],
        "",
    )
    ann.sharing.works = False
    ann.press("Send…")
    assert "Copy the link instead" in ann.read(".room-invite")
    ann.sharing.has_sheet = False
    ann.press("Copy link")
    assert (ann.effects[-1], ann.texts("#screen .primary")) == (("select", "[data-link]"), ["Copy link"])


def test_the_hosts_options_reach_the_guests_and_the_game():
    party = ann, bob = Party("Ann", "<b>Bob</b>")
    assert "Waiting for Ann to start the game…" in bob.read(".footer")
    track = ann.store.tracks.keep(Field({"name": "<i>Loop</i>", "stars": [3], "footprints": [], "arrows": {}}).track())
    ann.do(ann.page.refresh)
    ann.choose("Track for race 1", track)
    for choice in ("2026", "3 min", "Allow odds and hints"):
        ann.choose(choice)
    ann.press("Add a bot")
    ann.choose("Who plays seat 3", "champion")
    party.wait(3)
    for line in ("1 race: <i>Loop</i>.", "The 2026 printing.", "has 3 min", "hints are allowed", "Champion bot"):
        assert line in bob.read()
    edited = Field({"name": "Edited", "stars": [4], "footprints": [], "arrows": {}}).track()
    ann.store.tracks.keep(edited, track)
    party.start()
    setup = bob.game.setup
    assert (setup.edition, setup.tracks[0], setup.seats[1].name) == ("2026", edited, "<b>Bob</b>")


def test_a_bot_keeps_its_name_when_the_seats_move_up():
    party = ann, bob = Party("Ann", "Bob")
    ann.press("Add a bot")
    ann.press("Add a bot")
    ann.press("Remove Mungo")
    party.wait(3)
    assert seats(ann) == seats(bob) == ["Ann", "Bob", "Zazz"]


def test_alone_i_can_start_at_once_and_bots_fill_the_table():
    party = Party("Ann")
    assert "3 bots will fill the table" in party[0].read(".footer")
    assert [seat.bot for seat in party.start()[0].game.setup.seats] == ["", "steady", "steady", "steady"]


def test_someone_is_removed_only_after_a_question_and_can_be_let_back_in():
    party = ann, _, cy = Party("Ann", "Bob", "Cy")
    ann.press("Remove Cy")
    ann.press("Cancel")
    party.wait(2)
    assert cy.screen == "lobby"
    ann.press("Remove Cy")
    ann.press("Remove")
    party.until(lambda: cy.trouble == "removed")
    ann.press("Let back in")
    party.until(lambda: seats(cy) == ["Ann", "Bob", "Cy"])
    ann.press("Remove Cy")
    ann.press("Just free the seat")
    party.until(lambda: seats(cy) == ["Ann", "Bob"] and cy.all("[data-action=join]"))


@pytest.mark.parametrize(("choice", "players"), [("Start without them", 2), ("Keep the seat", 3)])
def test_starting_while_someone_is_offline_asks_about_their_seat(choice, players):
    party = ann, _, cy = Party("Ann", "Bob", "Cy")
    cy.online = False
    party.until(lambda: "Not here: Cy" in ann.read(".footer"))
    ann.press("Start game")
    ann.press(choice)
    party.until(lambda: ann.screen == "draft")
    assert ann.game.setup.players == players


def test_use_as_the_big_screen_asks_before_it_gives_up_a_seat():
    party = ann, bob = Party("Ann", "Bob")
    bob.press("Use as the big screen")
    party.wait(2)
    assert ("You give up your seat" in bob.read("#dialog"), seats(ann)) == (True, ["Ann", "Bob"])
    bob.press("Use as the big screen")
    party.until(lambda: seats(ann) == ["Ann"] and bob.mode == "big-screen")


def test_chat_stays_text_is_limited_and_a_line_being_typed_survives_the_start():
    party = ann, bob = Party("Ann", "Bob")
    bob.type("Message", "<img src=x> hi")
    bob.act("say")
    bob.press("Boo!")
    party.wait(1)
    assert (ann.texts("[role=log] p"), ann.all("[role=log] img[src=x]")) == (["Bob <img src=x> hi", "Bob Boo!"], [])
    for _ in range(5):
        ann.press("Ha!")
    ann.type("Message", "more")
    ann.act("say")
    assert ("Wait a moment" in ann.read(".room-chat"), ann.attribute("#chat-line", "value")) == (True, "more")
    ann.type("Message", "")
    bob.type("Message", "wait for m")
    party.start()
    assert (bob.attribute("#dialog #chat-line", "value"), ann.page.dialog) == ("wait for m", None)
    assert ("focus", "#chat-line") in bob.effects


def invent(tab, name):
    return tab.store.racers.keep(pack().get("my-cactus")._replace(name=name))


def test_each_may_bring_one_racer_which_everyone_sees_and_the_host_can_turn_down():
    party = ann, bob, cy, screen = Party("Ann", "Bob", "Cy", big_screen=True)
    first, second, third = invent(bob, "<i>Spike</i>"), invent(bob, "Prickle"), invent(cy, "Thorn")
    ann.press("Bring a racer")
    assert ann.texts("#dialog .primary") == ["Invent a racer"]
    ann.press("Close")
    bob.press("Bring a racer")
    bob.press(f'[data-value="{second.id}"]')
    bob.press("Take it back")
    for tab, racer in ((bob, first), (cy, third)):
        tab.press("Bring a racer")
        tab.press(f'[data-value="{racer.id}"]')
        party.wait(2)
    assert ann.texts(".room-brought .card-name") == screen.texts(".brought") == ["<i>Spike</i>", "Thorn"]
    assert cy.texts(".room-brought button") == ["Take it back"]
    ann.press(ann.all("[data-action=decline]")[1])
    party.until(lambda: "turned it down" in cy.read(".room-brought"))
    assert (screen.texts(".brought"), ann.texts(".room-brought button")) == (
        ["<i>Spike</i>"],
        ["Turn it down", "Allow it"],
    )
    party.start()
    assert [list(tab.game.setup.cast) for tab in party] == [[first]] * 4
    party.until(lambda: "<i>Spike</i>" in cy.texts(".card-name"))


def test_guests_are_told_of_the_hosts_invented_racers_and_the_host_of_options_too_large_to_send(monkeypatch):
    party = ann, bob = Party("Ann", "Bob")
    form, racer = ann.page.screen.form, invent(ann, "Spike")
    ann.do(lambda: ann.page.call(lambda: form._edit(pack=True, racers=Cast((racer,)))))
    party.until(lambda: "not from the box. Invented racers: Spike." in bob.read())
    monkeypatch.setattr(limits, "REQUEST_BYTES", 100)
    ann.choose("2026")
    assert "too much for a room" in ann.read("#notice")


def bring(party, tab, racer):
    tab.press("Bring a racer")
    tab.press(f'[data-value="{racer.id}"]')
    party.wait(2)


def invented(tab, name):
    return tab.store.racers.keep(pack().get("my-cactus")._replace(name=name))


def test_a_brought_racer_is_raced_as_last_edited_and_one_turned_down_stays_so():
    party = ann, bob = Party("Ann", "Bob")
    rude, old = invented(bob, "Rude"), invented(bob, "Old")
    bring(party, bob, rude)
    ann.press("Turn it down")
    party.wait(2)
    bring(party, bob, old)
    bob.press("Take it back")
    bring(party, bob, rude)
    assert "turned it down" in ann.read(".room-brought")
    bring(party, bob, old)
    bob.store.racers.keep(old._replace(name="New"), old.id)
    bob.do(bob.page.refresh, 2)
    assert [racer.name for racer in party.start()[0].game.setup.cast] == ["New"]


def test_the_host_is_told_when_the_draft_cannot_hold_every_invented_racer():
    party = ann, bob, _ = Party("Ann", "Bob", "Cy")
    for number in range(6):
        invented(ann, f"R{number}")
        ann.do(ann.page.refresh, 1)
        ann.choose(f"R{number}")
    party.wait(1)
    assert ann.read(".footer p") == ""
    bring(party, bob, invented(bob, "Seventh"))
    assert "only some of the invented racers" in ann.read(".footer p")
