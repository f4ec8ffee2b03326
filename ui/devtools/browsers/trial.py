"""One visit that touches everything a browser could do differently: boot, worker, storage, offline copy, snapshot."""

from functools import partial
from pathlib import Path
from typing import Any

from selenium.webdriver.remote.webdriver import WebDriver

from ui.devtools.browsers.autoplay import autoplay
from ui.devtools.browsers.plain_server import plain_server
from ui.devtools.browsers.programs import BrowserFault, wait_for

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
SCORES = """() => [...document.querySelectorAll("[data-score]")].map((node) => Number(node.dataset.score))"""


def trial(browser: WebDriver, site: Path, query: str, pictures: Path | None = None) -> list[int]:
    """Plays a game, the second half of it with the server gone, and returns the scores."""

    def evaluate(function: str, argument: Any = None) -> Any:
        return browser.execute_script(f"return ({function})(arguments[0])", argument)

    def load(url: str) -> None:
        browser.get(url)
        evaluate(COLLECT_ERRORS)
        if wait_for("Python", partial(evaluate, "() => document.documentElement.dataset.python")) != "ready":
            raise BrowserFault(evaluate("() => document.getElementById('boot-error-text').textContent"))

    def start_worker() -> None:
        if (greeting := evaluate(START_WORKER)) != {"ready": True}:
            raise BrowserFault(f"the worker said {greeting}")
        print("The bots' worker started")

    def check(name: str) -> None:
        if pictures:
            browser.save_screenshot(pictures / f"{name}.png")
        if errors := evaluate("() => window.trialErrors"):
            raise BrowserFault("the page reported: " + "; ".join(errors))

    browser.set_window_size(1280, 900)
    browser.set_script_timeout(120)
    with plain_server(site) as url:
        load(f"{url}?{query}")
        print(browser.name, browser.capabilities["browserVersion"], "started Python")
        check("home")
        start_worker()
        evaluate("() => document.querySelector('[data-action=play]').click()")
        autoplay(evaluate, ["draft"])
        check("draft")
        autoplay(evaluate, ["race"])
        autoplay(evaluate, clicks=3)
        check("race")
        wait_for("the offline copy", partial(evaluate, "() => !!navigator.serviceWorker?.controller"))
        evaluate("() => magicalAthlete.kept")
        address = browser.current_url
    browser.get("about:blank")
    load(address)
    wait_for("the game to come back", partial(evaluate, "() => Number(document.body.dataset.step) > 0"))
    if not evaluate("() => magicalAthlete.fromSnapshot"):
        raise BrowserFault("the second visit did not start from the snapshot")
    print("With the server gone, a reload came back to the game, from the snapshot")
    start_worker()
    autoplay(evaluate)
    check("final")
    scores: list[int] = evaluate(SCORES)
    print(f"The game ended with scores {scores}")
    return scores
