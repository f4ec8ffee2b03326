"""The season: its choices between races, its story, and the cabinet."""
