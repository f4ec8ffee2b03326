"""Builds the static site. Standard library only, because the wheel is built with it too."""
