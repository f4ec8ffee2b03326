"""Inventions for tests."""

from engine import Field
from engine.inventions import Cast, Invention
from engine.workshop.surprise import random_rule


def rule(when, *effects, **keys):
    """`rule("pass", "them move -2", once=True)`, as JSON. The key `if` is `facts`."""
    do = [dict(zip(("who", "what", "n", "each"), effect.split(), strict=False)) for effect in effects]
    return {"when": when, "do": do, **{key.replace("facts", "if"): value for key, value in keys.items()}}


def written(*rules):
    return {"my-x": {"name": "X", "rules": list(rules)}}


def invention(*rules):
    return Cast.read(Field(written(*rules))).get("my-x")


def random_cast(rng, size):
    rules = [tuple(random_rule(rng, 0.4) for _ in range(rng.randint(1, 2))) for _ in range(size)]
    return Cast(tuple(Invention(f"my-{number}", f"No. {number}", each) for number, each in enumerate(rules)))
