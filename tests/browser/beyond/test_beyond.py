"""Replays, the rules lab and the racer guide, as a player meets them."""

import json

from playwright.sync_api import expect

from engine import Field, Scenario, Seat, Setup, dumps, loads
from engine.formats import links
from tests.browser.play import scores, wait_for_python
from tests.browser.scenes import (
    DESKTOP,
    PHONE,
    axe_violations,
    downloaded,
    layout_faults,
    on_screen,
    open_game,
    places,
    press,
    race_of,
    reseated,
    throw,
)
from tests.engine.tables import SAMPLES, drafted, play_at_random, table, view
from ui.app.story.recording import Recording

GAME = play_at_random(Setup((Seat("<i>Ann</i>"), Seat("", "steady"), Seat("", "steady")), races=1), 3)
LINK = links.game_link(GAME)


def go(page, fragment, screen):
    page.evaluate(
        """(to) => new Promise((gone) => {
          addEventListener("hashchange", () => gone(), {once: true});
          location.hash = to;
        })""",
        fragment,
    )
    on_screen(page, screen)


def at_event(page, told):
    expect(page.locator("body")).to_have_attribute("data-told", str(told))


def saved_games(page):
    code = """import json
from ui.app.shell.device import library
json.dumps({game.id: (await library.find(game.id)).record for game in await library.summaries()})"""
    return json.loads(page.evaluate("(code) => magicalAthlete.pyodide.runPythonAsync(code)", code))


def open_file(page, content, name="mine.json"):
    page.set_input_files("input[type=file]", {"name": name, "mimeType": "text/plain", "buffer": content})


def last_beat(page):
    return page.locator(".feed p").last


def test_a_replay_steps_scrubs_jumps_charts_and_survives_a_refresh(page):
    recording = Recording(GAME, GAME.setup)
    open_game(page, GAME)
    press(page, "Watch")
    at_event(page, recording.races[0])
    for turn in recording.turns[:2]:
        press(page, "On a turn")
        at_event(page, turn.beats[0].start)
    for button, beat in (("Next beat", 0), ("Next beat", 1), ("Back a beat", 0)):
        press(page, button)
        at_event(page, turn.beats[beat].end)
    page.get_by_role("slider").press("End")
    at_event(page, len(GAME.events))
    assert scores(page) == view(GAME).scores

    press(page, "Play")  # from the beginning, since it had ended
    press(page, "Pause")
    assert int(page.get_attribute("body", "data-told")) < len(GAME.events)
    press(page, "Jump")
    page.get_by_role("button", name="Longest chain").click()
    chain = recording.chains[0].beats[-1]
    at_event(page, chain.end)
    page.reload()
    wait_for_python(page)
    expect(last_beat(page)).to_have_text(chain.text)

    page.wait_for_selector("[data-counted]")
    swing = page.locator("ol.swings button").last
    swing.click()
    at_event(page, swing.get_attribute("data-value").split()[1])
    assert swing.get_attribute("data-value") == page.locator(".badges .badge").last.get_attribute("data-value")
    final = page.locator(".chances tbody tr").last.locator("td").all_text_contents()
    assert [seat for seat, share in enumerate(final) if share != "0%"] == view(GAME).winners
    page.wait_for_selector("[data-coached]")
    choice = page.locator(".coaching button").first  # Ann played at random, so some choice of hers stands out
    expect(choice).to_contain_text("percentage points")
    choice.click()
    at_event(page, choice.get_attribute("data-value").split()[1])
    press(page, "Back to the game")
    on_screen(page, "final")


def test_a_shared_link_opens_without_touching_my_games_and_can_be_played_on_from(page):
    mine = open_game(page, race_of("coach", "banana", "gunk"))
    go(page, "games", "games")
    before = saved_games(page)
    for broken, cause in ((LINK[:-9], "cut short"), (LINK.lower(), "changed or damaged"), ("lab=7-x", "newer version")):
        go(page, broken, "bad-link")
        expect(page.get_by_role("alert").last).to_contain_text(cause)
    go(page, LINK.replace("=", "%3D") + ".", "replay")
    expect(page.locator(".chip bdi").first).to_have_text("<i>Ann</i>")
    press(page, "Share")
    assert links.read_game(page.get_attribute("[data-link]", "data-link").encode()).events == GAME.events
    assert loads(downloaded(page, lambda: press(page, "Save as a file"))).events == GAME.events
    assert saved_games(page) == before

    press(page, "Close")
    page.get_by_role("slider").fill("60")
    press(page, "Play on from here")
    page.locator("dialog").get_by_role("button", name="Pip").click()
    page.wait_for_selector("[data-screen=race] [data-answer]")
    games = saved_games(page)
    assert games.pop(mine) == before[mine]
    (new,) = map(loads, games.values())
    assert (new.events[:50], [seat.bot for seat in new.setup.seats]) == (GAME.events[:50], ["steady", "", "steady"])


def test_a_link_is_copied_or_else_selected_and_the_share_sheet_is_accepted_cancelled_or_absent(page):
    open_game(page, GAME)
    page.evaluate("""() => {
      navigator.clipboard.writeText = async (text) => { window.copied = text; };
      navigator.share = async ({url}) => { window.sent = url; };
    }""")
    press(page, "Watch")
    press(page, "Share")
    link, said = page.get_attribute("[data-link]", "data-link"), page.locator("dialog [role=status]")
    press(page, "Send…")
    press(page, "Copy link")
    expect(said).to_have_text("Copied.")
    assert page.evaluate("() => [window.copied, window.sent]") == [link, link]

    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error('denied')); }")
    press(page, "Copy link")
    expect(said).to_contain_text("The link is selected")
    assert page.locator("[data-link]").evaluate("(field) => field.selectionEnd - field.selectionStart") == len(link)

    for name, text in (("AbortError", ""), ("NotAllowedError", "could not be sent")):
        page.evaluate("(name) => { navigator.share = () => Promise.reject(new DOMException('', name)); }", name)
        press(page, "Send…")
        expect(said).to_contain_text(text) if text else expect(said).to_be_empty()
    press(page, "Close")
    page.evaluate("() => { delete navigator.share; delete Navigator.prototype.share; }")
    press(page, "Share")
    expect(page.locator("dialog .row button")).to_have_text(["Copy link", "Save as a file"])


def test_an_unfinished_game_is_watched_and_shared_without_its_sealed_line_ups(page):
    game = drafted(table(3))
    game.enter(0, game.questions[0].options[2])
    open_game(page, game)
    go(page, "games", "games")
    press(page, "Watch")
    page.get_by_role("slider").press("End")
    expect(last_beat(page)).to_contain_text("unfinished")
    assert page.locator(".hand .card").count() == 12
    press(page, "Share")
    assert links.read_game(page.get_attribute("[data-link]", "data-link").encode()).entries == game.entries[:-1]


def test_a_replay_shows_only_what_was_seen_has_its_own_speed_and_knows_who_you_are(page):
    solo = reseated(GAME, Seat(), *GAME.setup.seats[1:])
    seen = Recording(solo, solo.setup).turns[3].beats[0].start
    saved = {"game:seen": dumps(solo), "note:seen": json.dumps({"shown": seen})}
    page.evaluate(
        "(all) => Object.keys(all).map((key) => localStorage.setItem(`magical-athlete:${key}`, all[key]))", saved
    )
    go(page, "watch=seen", "replay")
    expect(page.locator(".chip bdi").first).to_have_text("You")
    page.get_by_role("slider").press("End")
    expect(last_beat(page)).to_contain_text("unfinished")
    assert seen - 10 < int(page.get_attribute("body", "data-told")) <= seen
    page.click("#speed")
    assert json.loads(page.evaluate("() => localStorage['magical-athlete:settings']")) == {"replay_speed": "fast"}

    go(page, links.game_link(solo.until(60)), "replay")
    expect(page.locator(".chip bdi").first).to_have_text("Player 1")
    press(page, "Share")
    press(page, "Add to my games")
    expect(page.locator("#notice")).to_contain_text("among your games")
    go(page, "games", "games")
    page.get_by_role("button", name="Watch").first.click()
    expect(page.locator(".chip bdi").first).to_have_text("Player 1")


def test_the_last_turn_opens_in_the_lab_is_saved_as_a_report_and_leads_back(page):
    game = throw(race_of("coach", "banana", "gunk", people=3), 4, 3)
    open_game(page, game)
    spaces = places(page)
    press(page, "Open the last turn in the lab")
    expect(page.locator(".ending")).to_contain_text("report")
    assert places(page) == spaces
    press(page, "Save or share")
    report = json.loads(downloaded(page, lambda: press(page, "Save as a file")))
    assert Scenario.read(Field(report)).play().result["at"] == spaces
    press(page, "Close")
    press(page, "Edit the set-up")
    page.get_by_label("Space of Gunk").select_option("9")
    press(page, "Back to the game")
    page.wait_for_selector("[data-screen=race] .roll")
    assert places(page) == spaces


def test_from_a_room_or_an_unsaved_game_the_lab_opens_in_a_new_tab(page):
    for unsaved in (True, False):
        open_game(page, throw(race_of("coach", "banana", "gunk", people=3), 4))
        page.wait_for_selector(".roll")
        if unsaved:
            page.evaluate("() => { window.setItem = Storage.prototype.setItem; }")
            page.evaluate("""() => { Storage.prototype.setItem = () => atob("!"); }""")
            press(page, "Roll")
            page.wait_for_selector(".notice")
            page.evaluate("() => { Storage.prototype.setItem = setItem; }")
        else:
            page.evaluate("() => history.replaceState(null, '', '#room=0123')")
        with page.context.expect_page() as opened:
            press(page, "Open the last turn in the lab")
        opened.value.wait_for_url("**#lab=1-*", wait_until="commit")
        opened.value.close()
        expect(page.locator("[data-screen=race] .roll")).to_be_visible()


def test_a_position_is_set_up_by_touch_and_keys_and_what_is_missing_is_asked(page):
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    press(page, "Rules lab")
    page.locator(".tray").get_by_role("button", name="Add a racer").click()
    press(page, "Legs")
    page.locator(".board").get_by_text("9", exact=True).click(force=True)
    page.get_by_label("Space of Scoocher").press("ArrowUp")
    press(page, "Legs goes earlier")
    press(page, "Add a 4")
    assert places(page) == {"huge-baby": 2, "banana": 6, "legs": 9, "scoocher": 3}
    press(page, "See what happens")
    press(page, "Next turn")
    press(page, "1")
    press(page, "Next turn")
    page.get_by_role("button", name="Take 5").click()
    expect(page.locator("[data-racer=legs]")).to_have_attribute("data-at", "14")
    press(page, "Undo the last die, choice or turn")
    press(page, "Roll instead")
    press(page, "2")
    expect(last_beat(page)).to_have_text("Legs moves 2, to space 11.")
    page.locator(".transport .why").click()
    expect(page.locator("#dialog-title")).to_have_text("The main move")

    press(page, "Close")
    press(page, "Edit the set-up")
    press(page, "Add a 6")
    expect(page.locator("[data-action=remove-die]")).to_have_count(1)
    page.go_back()
    on_screen(page, "lab-run")
    page.go_back()
    on_screen(page, "lab")
    assert places(page) == {"huge-baby": 2, "banana": 6, "legs": 9, "scoocher": 3}
    page.get_by_label("Space of Banana").select_option("2")
    expect(page.locator(".footer .fault")).to_contain_text("nobody shares a space with Huge Baby")


def test_a_tangle_gives_its_ruling_only_if_it_came_about_and_saves_with_its_question_open(page):
    go(page, "lab", "lab")
    press(page, "Famous tangles")
    press(page, "What if Hypnotist summons Baba Yaga?")
    page.wait_for_selector(".options")
    press(page, "Save or share")
    saved = Scenario.read(Field(json.loads(downloaded(page, lambda: press(page, "Save as a file")))))
    assert (saved.turns, saved.play().result["acted"]) == (1, ["hypnotist"])
    press(page, "Close")
    press(page, "Nobody")
    press(page, "3")
    expect(page.locator(".ending")).to_contain_text("doesn’t come about")
    press(page, "Show me")
    expect(page.locator(".ending")).to_contain_text("She stops on his space, so he trips.")


def test_scenario_files_open_however_they_were_saved_and_faults_are_named(page):
    go(page, "lab", "lab")
    open_file(page, b'{"racers": ["hare", "bananna"]}')
    expect(page.locator("#notice")).to_contain_text('did you mean "banana"?')
    text = (SAMPLES / "scenario.json").read_text(encoding="utf-8").replace("\n", "\r\n")
    open_file(page, f'[{{"name": "<b>Other</b>", "racers": []}},{text}]'.encode("utf-16"))
    expect(page.locator(".scenario-list button").first).to_have_text("1. <b>Other</b>")
    page.locator(".scenario-list button").last.click()
    expect(page.locator(".ending")).to_contain_text("what the file expects")
    assert places(page) == {"egg": 13, "scoocher": 4, "huge-baby": 17}
    assert links.open_scenario(page.url.partition("#lab=")[2]).play().result["at"] == places(page)
    press(page, "Edit the set-up")
    open_file(page, (SAMPLES / "lab-link.txt").read_bytes())
    expect(last_beat(page)).to_have_text("The race is over.")


def test_the_guide_searches_races_a_line_up_and_leads_into_the_lab(page):
    press(page, "Racer guide")
    assert page.locator(".guide .card").count() == 36
    page.get_by_role("searchbox").fill("LEAP toad")
    page.locator(".guide .card").click()
    assert page.url.endswith("#guide=leaptoad")

    # Both presses are made in one go, so that the races can't finish in between.
    page.eval_on_selector("[data-action=heats]", "start => { start.click(); start.click(); }")
    expect(page.locator(".heats")).to_contain_text("Stopped after 0 races")
    press(page, "Race this line-up 1,000 times")
    expect(page.locator(".heats")).to_contain_text("1,000 races by the steady bot", timeout=120_000)
    firsts = [int(text[:-1]) for text in page.locator(".heats .meter").all_text_contents()]
    assert (len(firsts), 97 <= sum(firsts) <= 102) == (4, True)

    press(page, "Try it in the lab")
    expect(page.locator(".log")).to_contain_text("Leaptoad hops over")
    press(page, "Back to the guide")
    assert [int(text[:-1]) for text in page.locator(".heats .meter").all_text_contents()] == firsts
    press(page, "All racers")
    page.get_by_role("searchbox").fill("baby banana")
    expect(page.locator(".meeting")).to_contain_text("So she has passed it, and she trips.")
    expect(page.locator(".meetings li").filter(has_text="trips")).to_have_count(1)
    page.get_by_role("searchbox").fill("")
    go(page, "guide=Huge%20Baby.", "guide-racer")
    expect(page.locator(".guide h1")).to_have_text("Huge Baby")


def tour(page):
    """Visits each screen and dialog, yielding its name."""
    names = tuple(Seat(f"Wolfeschlegelstein {seat}") for seat in range(6))
    six = play_at_random(Setup(names, races=1), 2, lambda game: game.position.race and game.position.race.turns == 6)
    go(page, links.game_link(six), "replay")
    page.wait_for_selector("[data-counted]")
    page.click(".chances summary")
    yield "replay"
    for button in ("Share", "Play on from here", "Jump"):
        press(page, button)
        yield button
        press(page, "Close")
    page.get_by_role("slider").fill("6")
    page.wait_for_selector(".table-cards .card")
    yield "the draft"
    go(page, "lab", "lab")
    for racer in ("Egg", "Twin", "Rocket Scientist"):
        page.click(".tray [data-action=add]")
        press(page, racer)
    yield "bench"
    press(page, "See what happens")
    page.wait_for_selector(".options")
    yield "a choice"
    page.click("[data-answer]")
    page.wait_for_selector(".faces")
    yield "a die"
    press(page, "Edit the set-up")
    press(page, "Famous tangles")
    yield "tangles"
    page.click("[data-action=tangle]")
    page.wait_for_selector(".ending")
    yield "a ruling"
    go(page, "guide", "guide")
    page.get_by_label("Order").select_option("wild")
    yield "guide"
    page.click("[data-action=page][data-value=rocket-scientist]")
    yield "a racer"
    press(page, "Add a racer")
    yield "the cast"
    go(page, "guide=printings", "guide-printings")
    yield "the printings"
    go(page, links.track_link(Field({"stars": [2], "arrows": {"9": -3}}).track()), "tracks")
    press(page, "Keep")
    yield "the track maker"


def test_every_screen_passes_axe_and_fits_every_size(page):
    faults = {}
    for index, name in enumerate(tour(page)):
        for size in ((320, 568), (844, 390), DESKTOP if index % 2 else PHONE):
            page.set_viewport_size({"width": size[0], "height": size[1]})
            faults[name, size] = layout_faults(page)[:3]
        page.emulate_media(color_scheme="dark" if index % 3 else "light")
        faults[name] = axe_violations(page)
    assert {where: found for where, found in faults.items() if found} == {}
