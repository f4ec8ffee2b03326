"""Why some input was refused, in the player's language."""

from engine.game import Invalid


def explain(error: Invalid) -> str:
    """One or more whole sentences."""
    cause = str(error)
    return f"{cause[:1].upper()}{cause[1:]}{'' if cause.endswith(('.', '?')) else '.'}"
