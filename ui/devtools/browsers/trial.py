"""One visit that touches everything a browser could do differently: boot, worker, storage, animation, offline copy."""

from collections.abc import Callable
from pathlib import Path

from ui.devtools.browsers.autoplay import autoplay
from ui.devtools.browsers.plain_server import plain_server
from ui.devtools.browsers.remote import BrowserFault, Remote, wait_for

COLLECT_ERRORS = """() => {
  const errors = window.trialErrors = [];
  const print = console.error;
  console.error = (...words) => { errors.push(words.join(" ")); print(...words); };
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(`${event.violatedDirective} ${event.blockedURI}`));
}"""
START_WORKER = """() => new Promise((done) => {
  const worker = magicalAthlete.startWorker();
  worker.onmessage = ({data}) => { worker.terminate(); done(JSON.parse(data)); };
})"""
PLAY_NOW = """() => [...document.querySelectorAll("button")].find((b) => b.textContent.includes("Play now")).click()"""
SCORES = """() => [...document.querySelectorAll("[data-score]")].map((node) => Number(node.dataset.score))"""


def trial(browser: Remote, site: Path, query: str, say: Callable[[str], None], pictures: Path | None) -> list[int]:
    """Plays a game, the second half of it with the server gone, and returns the scores."""

    def check(name: str) -> None:
        if pictures:
            (pictures / f"{name}.png").write_bytes(browser.screenshot())
        if errors := browser.evaluate("() => trialErrors"):
            raise BrowserFault("the page reported: " + "; ".join(errors))

    with plain_server(site) as url:
        _load(browser, f"{url}?{query}")
        say(f"{browser.version} started Python")
        check("home")
        if (greeting := browser.evaluate(START_WORKER)) != {"ready": True}:
            raise BrowserFault(f"the worker said {greeting}")
        say("The bots' worker started")
        browser.evaluate(PLAY_NOW)
        autoplay(browser.evaluate, ["draft"])
        check("draft")
        autoplay(browser.evaluate, ["race"])
        autoplay(browser.evaluate, clicks=3)
        check("race")
        wait_for("the offline copy", lambda: browser.evaluate("() => !!navigator.serviceWorker?.controller"))
        address = browser.evaluate("() => location.href")
    browser.goto("about:blank")
    _load(browser, address)
    wait_for("the game to come back", lambda: browser.evaluate("() => Number(document.body.dataset.step) > 0"))
    say("With the server gone, a reload came back to the game")
    autoplay(browser.evaluate)
    check("final")
    scores: list[int] = browser.evaluate(SCORES)
    say(f"The game ended with scores {scores}")
    return scores


def _load(browser: Remote, url: str) -> None:
    browser.goto(url)
    browser.evaluate(COLLECT_ERRORS)
    if wait_for("Python", lambda: browser.evaluate("() => document.documentElement.dataset.python")) != "ready":
        raise BrowserFault(browser.evaluate("() => document.getElementById('boot-error-text').textContent"))
