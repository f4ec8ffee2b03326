"""The one error a command shows without a traceback."""


class BadInput(Exception):
    """Something the person can put right. The message is one line that names the cause."""
