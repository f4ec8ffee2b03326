"""Builds the static site. The wheel is built with it too, so it imports only what `build-system.requires` lists."""
