"""One module per benchmark, found by `magical-athlete benchmark`. Each has `register(commands)`, like a command."""
