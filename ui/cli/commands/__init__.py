"""One module per command, found by `ui.cli.main`. Each has `register(commands)` and keeps slow imports in `run`."""
