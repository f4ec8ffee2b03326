"""The rules lab: set up a position, and step through what follows."""
