"""The season: eight race days, three lives and two bosses. See `docs/season.md`."""
