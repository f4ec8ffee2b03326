"""Real browsers, real WebRTC and our own relay, in a network with no way out."""

import os
import shutil

import pytest

from tests.browser.conftest import ALARMS, REPORT_VIOLATIONS, SNAPSHOT
from ui.cli.errors import BadInput
from ui.devtools.rooms.network import private_network
from ui.devtools.rooms.testbed import open_testbed

# A room takes no seed. Whoever hosts it draws as a seeded solo game does, so a test meets the same game in every run.
SAME_LUCK = """addEventListener("magical-athlete:ready", () => queueMicrotask(() => magicalAthlete.pyodide.runPython(`
from random import Random
from engine.game import luck
from engine.room import hosting
from ui.app.screens.room import flow
hosting.StreamLuck, flow.SystemRandom = lambda rng: luck.Luck(1), lambda: Random(1)
`, {globals: magicalAthlete.pyodide.toPy({})})));"""


@pytest.fixture(scope="module")
def expect_seconds():
    return 60  # several pages share the processor, and a message passes through each


@pytest.fixture(scope="module")
def faults():
    return []


@pytest.fixture(scope="module")
def testbed(playwright, site, tmp_path_factory, faults, quick_start):
    def watch(context):
        context.add_init_script(REPORT_VIOLATIONS)
        context.add_init_script(quick_start)
        context.add_init_script(SAME_LUCK)
        context.on("weberror", lambda error: faults.append(error.error.message))
        context.on("console", lambda line: any(alarm in line.text for alarm in ALARMS) and faults.append(line.text))

    scratch = tmp_path_factory.mktemp("testbed")
    try:
        with private_network(scratch):
            pass
    except BadInput as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))
    with open_testbed(playwright, site, scratch) as opened:
        shutil.copy(site.parent / SNAPSHOT, scratch / "site")
        opened.on_context = watch
        yield opened


@pytest.fixture(autouse=True)
def no_faults(faults):
    yield
    found, faults[:] = faults[:], []
    assert not found, "\n".join(found)
