"""Why some input was refused, in the player's language."""

from engine import Invalid
from ui.app.words.catalogue import tr


def explain(error: Invalid) -> str:
    """One or more whole sentences."""
    code = error.code if error.fields else error.code.replace("{", "{{").replace("}", "}}")
    cause = tr(code, **error.fields)
    # Translators: `place` is a path within a file, such as racers[1].at, and `cause` is a whole sentence.
    return tr("In {place}: {cause}", place=error.place, cause=cause) if error.place else cause
