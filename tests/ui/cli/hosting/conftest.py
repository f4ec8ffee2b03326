import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

from ui.cli.main import main
from ui.cli.site.paths import ROOT
from ui.devtools.browsers.programs import running


@pytest.fixture
def refusal(capsys):
    """Runs a command that must fail as bad input, and returns its one line."""

    def run(*words):
        status = main([str(word) for word in words])
        lines = capsys.readouterr().err.splitlines()
        assert status == 2
        assert [line for line in lines if line.startswith("magical-athlete: ")] == lines[-1:] != []
        return lines[-1]

    return run


@pytest.fixture
def start_server():
    """Starts a command on a free port. Returns the process and the address that it printed."""
    with ExitStack() as stack:

        def start(*words, **environment):
            command = [sys.executable, "-m", "ui.cli", *words, "--port", "0"]
            options = {"cwd": ROOT, "env": os.environ | environment, "stdout": subprocess.PIPE, "stderr": None}
            process = stack.enter_context(running(command, **options))
            return process, process.stdout.readline().decode().split()[-1]

        yield start
