"""Racers' cards, and the dialogs that explain them."""
