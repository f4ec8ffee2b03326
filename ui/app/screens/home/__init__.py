"""Home. Most of it is in index.html, which shows before Python does."""
