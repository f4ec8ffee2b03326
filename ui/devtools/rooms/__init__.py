"""Trials of rooms: on a fake network, and in real browsers on a private one."""
