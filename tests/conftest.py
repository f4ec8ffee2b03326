import pytest

from tests.ui.app.tab import VirtualLoop


@pytest.fixture(autouse=True)
def _close_tabs():
    yield
    while VirtualLoop.opened:
        VirtualLoop.opened.pop().end()
