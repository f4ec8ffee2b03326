"""The commands for those who work on the game. Each module has `register(commands)`, as in `ui.cli.commands`."""
