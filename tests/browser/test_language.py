"""Choosing a language; and a made-up one, in which any Latin word left on screen has missed the catalogue."""

import re

import pytest
from babel.messages.catalog import Catalog
from playwright.sync_api import expect

from tests.browser.play import play, screen, step, wait_for_python
from tests.browser.scenes import log, on_screen, open_game, press, race_of, throw
from ui.app.words.names import BOT_NAMES
from ui.cli.site import languages
from ui.cli.site.config import OWN_RELAY
from ui.cli.site.folder import build
from ui.devtools.browsers.plain_server import plain_server
from ui.devtools.translating import forms, template, write

# All that is shown or read out, hidden or not.
WORDS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [document.title];
  while (walker.nextNode()) {
    const {parentElement, data} = walker.currentNode;
    if (!parentElement.closest("script, style, noscript, [translate=no]")) found.push(data);
  }
  for (const name of ["aria-label", "aria-description", "aria-valuetext", "title", "alt", "placeholder"]) {
    found.push(...[...document.body.querySelectorAll(`[${name}]`)].map((node) => node.getAttribute(name)));
  }
  return found;
}"""
FETCHED = "() => performance.getEntriesByType('resource').flatMap(({name}) => name.match(/[a-z]+[.]mo$/) ?? [])"
VISIT = """(address) => new Promise((drawn) => {
  new MutationObserver(drawn).observe(document.querySelector("main"), {childList: true, subtree: true});
  location.hash = address;
}).then(() => new Promise(requestAnimationFrame))"""
PROPER_NAMES = re.compile("|".join(("Magical", "Athlete", *BOT_NAMES)))
ADDRESSES = (
    *("setup", "games", "rules", "guide=duelist", "guide=printings", "lab", "tracks", "career", "daily", "guided"),
    *("rules", "workshop", "season", "backup"),
    *("replay=nonsense", "game=missing", "room=cut"),
)


def disguised(english):
    """Full-width letters, but for the fields and the marks of card words."""
    wide = {letter: letter + 0xFEE0 for letter in (*range(65, 91), *range(97, 123))}
    parts = re.split(r"(\{.*?\}|\]\(.*?\))", english)
    return "".join(part if index % 2 else part.translate(wide) for index, part in enumerate(parts))


def english_on(page):
    return {text for text in page.evaluate(WORDS) if re.search("[A-Za-z]{2}", PROPER_NAMES.sub("", text))}


@pytest.fixture
def pseudo_site(tmp_path, monkeypatch):
    """The language takes the code of Japanese, so that `Intl` writes no Latin either."""
    catalog = Catalog("ja", fuzzy=False)
    for message in filter(lambda message: message.id, template()):
        text = disguised(forms(message.id)[-1])
        catalog.add(message.id, (text,) if message.pluralizable else text, context=message.context)
    write(tmp_path / "ja.po", catalog)
    monkeypatch.setattr(languages, "LOCALES", tmp_path)
    build(tmp_path / "site", OWN_RELAY)
    with plain_server(tmp_path / "site") as url:
        yield url


def test_no_english_is_left_in_a_whole_game_or_on_any_screen(open_page, pseudo_site):
    page, found = open_page("lang=ja&speed=instant&seed=3&players=3&races=1", url=pseudo_site), {}

    def look():
        for text in english_on(page):
            found.setdefault(text, screen(page))

    for action in ("menu",):
        page.click(f"header [data-action={action}]")
        look()
        page.keyboard.press("Escape")
    page.click("[data-action=play]")
    while screen(page) != "final":
        play(page, clicks=1, seed=len(page.content()))
        look()
    page.click("[data-action=watch]")
    on_screen(page, "replay")
    look()
    for address in ADDRESSES:
        page.evaluate(VISIT, address)
        look()
    assert not found, "\n".join(f"{name}: {text}" for text, name in found.items())


def test_the_browser_chooses_and_the_address_and_the_menu_override_it(open_page):
    page, fetched = open_page("speed=instant", locale="de-CH"), []
    expect(page.locator("[data-action=play]")).to_have_text("Jetzt spielen")
    assert page.evaluate(FETCHED) == ["de.mo"]

    page.goto(page.url + "&lang=FR")
    wait_for_python(page)
    open_game(page, throw(race_of("hare", "gunk", "banana"), 4, 1, 1))
    page.wait_for_selector(".roll")
    assert "Vous avancez de 5, jusqu’à la case 5." in log(page)
    before = step(page)

    page.route("**/lang/es.mo", lambda route: (fetched.append("es"), route.abort()))
    for name in ("Español", "中文"):
        page.click("header [data-action=menu]")
        press(page, name)
        if name == "Español":
            expect(page.locator("#notice")).to_contain_text("doit être téléchargée")
    expect(page.locator(".log")).to_contain_text("你前进5格，到第5格。")
    expect(page.locator(".log")).to_contain_text("出场选手：野兔、黏黏怪和香蕉。")
    assert (fetched, step(page), page.get_attribute("html", "lang")) == (["es"], before, "zh")

    page.reload()
    wait_for_python(page)
    expect(page.locator(".roll")).to_have_text("掷骰")
    page.click(".figure[data-racer=banana]")
    press(page, "超越")
    expect(page.locator("dialog [role=status]")).to_contain_text("一次移动从某选手后方开始")
