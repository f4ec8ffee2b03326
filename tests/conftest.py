import gc

import pytest

from tests.ui.app.tab import VirtualLoop


def pytest_collection_finish():
    gc.freeze()  # or every collection would go through thousands of tests and their cases


@pytest.fixture(autouse=True)
def _close_tabs():
    yield
    while VirtualLoop.opened:
        VirtualLoop.opened.pop().end()
