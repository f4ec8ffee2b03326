"""Benchmarks, browser trials, the fake network and pictures. A player needs none of it."""
