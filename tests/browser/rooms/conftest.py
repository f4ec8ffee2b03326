"""Real browsers, real WebRTC and our own relay, in a network with no way out."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import ALARMS, REPORT_VIOLATIONS
from ui.cli.errors import BadInput
from ui.devtools.rooms.network import private_network
from ui.devtools.rooms.venue import open_venue

expect.set_options(timeout=60_000)  # several pages share the processor, and a letter passes through each


@pytest.fixture(scope="module")
def faults():
    return []


@pytest.fixture(scope="module")
def venue(playwright, site, tmp_path_factory, faults):
    def watch(context):
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("weberror", lambda error: faults.append(error.error.message))
        context.on("console", lambda line: any(alarm in line.text for alarm in ALARMS) and faults.append(line.text))

    scratch = tmp_path_factory.mktemp("venue")
    try:
        with private_network(scratch):
            pass
    except BadInput as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))
    with open_venue(playwright, site, scratch) as opened:
        opened.on_context = watch
        yield opened


@pytest.fixture(autouse=True)
def no_faults(faults):
    yield
    found, faults[:] = faults[:], []
    assert not found, "\n".join(found)
