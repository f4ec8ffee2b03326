"""The workshop: inventing a racer, meeting a friend's, and printing them."""
