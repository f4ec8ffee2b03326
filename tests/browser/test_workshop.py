"""What only a browser can show of the workshop: that it fits a small phone, and that paper has its true size."""

from engine.formats.links import racer_link
from engine.inventions import Effect, Invention, Rule
from tests.browser.scenes import axe_violations, layout_faults

WORDY = Rule("visited", (Effect("near", "move", -6, "near"),) * 3, facts=("not-lead", "late"), may=True, once=True)
LONGEST = racer_link(Invention("", "W" * 20, (WORDY, WORDY)))
PAPER = """(card) => [
  ...[card.offsetWidth, card.offsetHeight].map((px) => Math.round((px * 25.4) / 96)),
  card.scrollHeight <= card.clientHeight,
  card.querySelector("img").naturalWidth,
]"""


def test_the_longest_card_fits_a_small_phone_and_a_printed_card(open_page):
    page = open_page(f"?lang=de#{LONGEST}", viewport={"width": 320, "height": 568}, color_scheme="dark")
    for control, shown in (("[data-action=change]", ".clause"), (".clause.deed", "dialog .so-far")):
        page.click(control)
        page.wait_for_selector(shown)
        assert layout_faults(page) + axe_violations(page) == []
    page.click("#dialog-close")
    page.click("[data-action=print]")
    page.emulate_media(media="print")
    page.wait_for_function("() => document.querySelector('.paper-card img')?.complete")
    assert page.eval_on_selector(".paper-card", PAPER) == [63, 88, True, 64]
