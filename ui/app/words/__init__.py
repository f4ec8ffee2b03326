"""All of the wording, with no DOM in it."""
