"""One place for all that the device keeps: games, the career and the backup."""
