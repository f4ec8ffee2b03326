"""The `magical-athlete` command. Nothing here is sent to the browser."""
