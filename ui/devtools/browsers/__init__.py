"""Real browsers, for the benchmarks and the tests. Needs the `dev` extra."""
