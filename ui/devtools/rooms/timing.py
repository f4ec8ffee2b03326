"""How long it takes to join a room, to rejoin it, and to replace its host."""

import time
from collections import defaultdict

from ui.devtools.rooms.testbed import QUERY, SITE, Testbed, asked, hosts, invite, seated
from ui.devtools.rooms.trials import fresh_testbed

ORDINALS = {2: "second", 6: "sixth"}


def measure(runs: int) -> tuple[str, dict[str, list[float]]]:
    """The browser's version, and the seconds that each thing took."""
    times: dict[str, list[float]] = defaultdict(list)
    with fresh_testbed() as testbed:
        for _ in range(runs):
            for name, seconds in _one_room(testbed).items():
                times[name].append(seconds)
            testbed.clear()
        return testbed.browser.version, times


def _one_room(testbed: Testbed) -> dict[str, float]:
    times = {}
    pages = [testbed.host(query="?races=4&speed=instant")]
    while len(pages) < 6:
        page = testbed.visit(SITE + QUERY)
        page.wait_for_selector("html[data-python=ready]", state="attached")
        link, began = invite(pages[0]), time.monotonic()
        page.evaluate("fragment => { location.hash = fragment }", link.partition("#")[2])
        page.get_by_role("button", name="Join").click()
        pages.append(page)
        testbed.until(lambda: seated(pages[-1]) == len(pages), "a guest to see everyone")
        if len(pages) in ORDINALS:
            times[f"Join as the {ORDINALS[len(pages)]} person"] = time.monotonic() - began

    host, *guests = pages
    host.get_by_role("button", name="Start game").click()
    for role, page in (("a guest", guests[0]), ("the host", host)):
        testbed.play_to_turn(page, [other for other in pages if other is not page])
        began = time.monotonic()
        page.reload(wait_until="commit")
        page.wait_for_selector("html[data-python=ready]", state="attached")
        times[f"Rejoin as {role}"] = testbed.until(lambda: asked(page), "the same question")  # noqa: B023
        times[f"Rejoin as {role}, with the page's own start"] = time.monotonic() - began

    (host,) = filter(hosts, pages)
    asker, onlooker, *_ = (page for page in pages if page is not host)
    testbed.play_to_move(asker, [page for page in pages if page is not asker])
    began = time.monotonic()
    host.close(run_before_unload=True)
    testbed.plays_on(asker, onlooker)
    times["Change host, from the closing of its tab"] = time.monotonic() - began
    return times
