import json
from typing import NamedTuple

import pytest

from ui.cli.main import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def command(capsys):
    def run(*words):
        return Run(main([str(word) for word in words]), *capsys.readouterr())

    return run


@pytest.fixture
def saved(tmp_path):
    """Writes bytes, or anything else as JSON, and returns the path."""

    def save(content, name="mine.json"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return tmp_path / name

    return save
