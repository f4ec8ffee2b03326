"""What the season says: of its tracks, its troupe and its offers."""
