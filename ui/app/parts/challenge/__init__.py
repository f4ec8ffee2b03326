"""What the screens of a challenge and of the daily game share."""
