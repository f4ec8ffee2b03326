"""Puts a page in a chosen spot, the way a person would get there: by opening a saved game."""

import secrets
from dataclasses import replace
from pathlib import Path

from engine import Game, Seat, Setup, dumps
from tests.engine.tables import drafted, line_up, roll

PHONE, DESKTOP = (390, 844), (1280, 800)
AXE = Path(__file__).parents[2] / "ui/node_modules/axe-core/axe.min.js"


def race_of(*racers, track="mild", people=1):
    """A one-race game at its first question, with these racers in seat order and seat 0 to start."""
    seats = (Seat(),) * people + (Seat("", "steady"),) * (len(racers) - people)
    game = drafted(Setup(seats, races=1, tracks=(track,) * 4), racers)
    line_up(game)
    roll(game, 6, *[1] * (len(racers) - 2))
    game.enter(None, 1)
    return game


def throw(game, *faces):
    """Rolls for whoever is up, leaving the question that follows the last die open."""
    for face in faces:
        while not game.chance:
            (question,) = game.questions.values()
            game.enter(question.player, False if question.options[-1] is False else question.options[0])
        game.enter(None, face)
    return game


def reseated(game, *seats):
    return Game(replace(game.setup, seats=seats), game.entries)


def open_game(page, game, shown=None):
    """With `shown`, playback takes up after that many events. Returns the game's id."""
    game_id = secrets.token_hex(6)
    page.evaluate(
        """([id, record, shown]) => new Promise((opened) => {
          localStorage.setItem(`magical-athlete:game:${id}`, record);
          localStorage.setItem(`magical-athlete:note:${id}`, JSON.stringify({shown, seed: 1, played: Date.now()}));
          const before = document.getElementById("screen").firstChild;
          new MutationObserver((_, observer) => {
            if (document.getElementById("screen").firstChild === before) return;
            observer.disconnect();
            opened();
          }).observe(document.getElementById("screen"), {childList: true});
          location.hash = `game=${id}`;
        })""",
        [game_id, dumps(game), shown],
    )
    return game_id


def on_screen(page, name):
    page.wait_for_selector(f"body[data-screen={name}]", state="attached")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def places(page):
    return page.eval_on_selector_all(
        ".figure", "all => Object.fromEntries(all.map(f => [f.dataset.racer, +f.dataset.at]))"
    )


def log(page):
    return page.locator(".log li").all_text_contents()


def downloaded(page, click):
    with page.expect_download() as download:
        click()
    return Path(download.value.path()).read_bytes()


def axe_violations(page):
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(
        """async () => (await axe.run({resultTypes: ["violations"]})).violations
          .map(({id, nodes}) => `${id}: ${nodes.slice(0, 3).map((node) => node.html.slice(0, 120))}`)"""
    )


# Text that runs out of its control, or is cut by whatever clips it. What scrolls, slides or is drawn is left out.
CUT_TEXT = """() => {
  const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, 4), cut = [];
  while (walker.nextNode()) {
    const text = walker.currentNode, range = new Range(), holder = text.parentElement;
    if (!text.data.trim() || !holder.checkVisibility({visibilityProperty: true, opacityProperty: true})) continue;
    if (holder.closest("svg, select, textarea, .confetti, .runners, #meet")) continue;
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    let fault = words.left < -1 || words.right > innerWidth + 1;
    for (let box = holder; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box), edge = box.getBoundingClientRect();
      const slides = /auto|scroll/.test(style.overflowX) && box.scrollWidth > box.clientWidth && box.tabIndex >= 0;
      if (edge.width <= 1 || slides) {
        fault = false;
        break;
      }
      const holds = style.overflowX !== "visible" || box.matches("button, .button");
      fault ||= holds && (words.left < edge.left - 1.5 || words.right > edge.right + 1.5);
    }
    if (fault) cut.push(text.data);
  }
  return cut;
}"""


def cut_text(page):
    return [f"cut: {text}" for text in page.evaluate(CUT_TEXT)]


def layout_faults(page):
    """Sideways scrolling, and targets under 44 px."""
    return page.evaluate(
        """async () => {
          const root = document.documentElement, faults = [];
          // Parts refit just before a frame is painted, and the newest observer is told last.
          await new Promise((fitted) => new ResizeObserver((_, own) => fitted(own.disconnect())).observe(root));
          if (root.scrollWidth > root.clientWidth) faults.push(`scrolls sideways to ${root.scrollWidth}`);
          for (const target of document.querySelectorAll("button, input, select, summary, a[href]")) {
            const {width, height} = target.getBoundingClientRect();
            if (target.checkVisibility() && Math.min(width, height) < 43.9) {
              faults.push(`${Math.round(width)}x${Math.round(height)}: ${target.outerHTML.slice(0, 100)}`);
            }
          }
          return faults;
        }"""
    )
