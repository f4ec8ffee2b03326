"""The same game at normal speed, in two rooms: one with routes, and one in which someone has none.

They play one after the other, since drawing both at once would slow both to the processor's pace.
"""

from collections.abc import Iterator, Sequence

from ui.devtools.browsers.programs import BrowserFault
from ui.devtools.rooms.night import NAMES, PHONE, showing
from ui.devtools.rooms.strict_relay import busiest_minute
from ui.devtools.rooms.testbed import NO_ROUTE, WATCH_ROUTES, Testbed, autoplay, invite, routes
from ui.devtools.rooms.trials import fresh_testbed

# Both rooms get the same dice, and their people the same answers, so that only the route differs.
SAME_DICE = """import gc
from engine.game.luck import SeatLuck
from engine.room.hosting import Hosting
for found in gc.get_objects():
    if type(found) is Hosting:
        found._luck = SeatLuck({})"""


def lane_against_direct(tables: Sequence[int], races: int, seed: int) -> Iterator[str]:
    with fresh_testbed() as testbed:
        for people in tables:
            yield f"{people} people: {_compare(testbed, people, races, seed)}"


def _compare(testbed: Testbed, people: int, races: int, seed: int) -> str:
    direct, entries = _play(testbed, people, races, seed, routed=True)
    logged = len(testbed.relay_log())
    slow, again = _play(testbed, people, races, seed, routed=False)
    log = testbed.relay_log()[logged:]
    if again != entries:
        raise BrowserFault("the two rooms did not play the same game")
    return (
        f"{slow:.0f} s with the lane and {direct:.0f} s without, a ratio of {slow / direct:.2f}. "
        f"Of {sum(line.kind == 'EVENT' for line in log)} events, {sum(bool(line.refusal) for line in log)} were "
        f"refused; the most in a minute from one tab to one relay was {busiest_minute(log)}."
    )


def _play(testbed: Testbed, people: int, races: int, seed: int, routed: bool) -> tuple[float, object]:
    """The seconds from Start game until everyone sees the final scores, and the game's entries."""
    query = f"?races={races}&speed=normal"
    pages = [testbed.host(NAMES[0], query, script=WATCH_ROUTES, viewport=PHONE)]
    for number in range(2, people + 1):
        script = WATCH_ROUTES + NO_ROUTE * (number == people and not routed)
        pages.append(testbed.visit(invite(pages[0], query), script, viewport=PHONE))
    for page, name in zip(pages[1:], NAMES[1:], strict=False):
        testbed.seat(page, name, pages[0])
    testbed.until(lambda: len(routes(pages[-1])) == (people - 1) * routed, "the direct routes", 90)
    for page in pages:
        page.evaluate("code => magicalAthlete.pyodide.runPython(code)", SAME_DICE.format(seed))
    autoplay(pages, True)
    pages[0].get_by_role("button", name="Start game").click()
    seconds = testbed.until(lambda: all(showing(page) == "final" for page in pages), "the end", 400 * races)
    if bool(routes(pages[-1])) != routed:
        raise BrowserFault("the game took another route than was meant")
    entries = testbed.finish(pages)["entries"]
    testbed.clear()
    return seconds, entries
