"""What must hold for any file at all, and a mutator that keeps a file well formed enough to get deep into a reader."""

import json
from contextlib import suppress
from copy import deepcopy
from random import Random

from engine import POWERS, Event, Field, Invalid, Scenario, dumps, loads
from engine.challenge import league
from engine.challenge.challenge import Challenge
from engine.formats import links, short
from engine.formats.record import RULES, checksum
from engine.formats.scenario import RESULT_KEYS, scenario_fields
from engine.game.position import PHASES
from engine.inventions import rules
from engine.race.events import KINDS
from engine.reading import parse_json
from engine.season.rules import moves
from engine.season.saved import open_ticket, read_season, season_link
from tests.engine.challenge.friends import reply, sent, solo
from tests.engine.inventions.casts import random_cast
from tests.engine.stories import CASES, INVENTED_CASES
from tests.engine.tables import SAMPLES, enter_at_random, play_at_random, resealed, table, view
from ui.app.saves.seasons import SavedSeason
from ui.app.story.beats import tell

ODDITIES = [None, True, False, -1, 0, 1, 2, 5, 6, 7, 29, 30, 60, 10**9, 1.5, float("inf"), "", "²", "\ud800", [], {}]
WORDS = [*POWERS, *sorted(KINDS), *PHASES, "mild", "wild", "main", "prize", "order", "yes", "3", "my-0", "my-x"]
WORDS += [*rules.WHENS, *rules.FACTS, *rules.WHOS, *rules.WHATS]
KEYS = [*Event._fields, *RESULT_KEYS, *POWERS, "teams", "egg_cards", "earlier_winners", "order", "base", "leaders"]
KEYS += ["cast", "featured", "faces", "if", "may", "once", "n", "each", "looks"] * 4


def check_record(data):
    """A record is refused, or else it can be told, played on, saved and opened again."""
    try:
        game = loads(data)
    except Invalid:
        return
    random = Random(0)
    for _ in range(40):
        if not game.over:
            enter_at_random(game, random)
    assert all(beat.text for beat in tell(game.setup, game.events))
    assert min(view(game).scores) >= 0
    assert loads(dumps(game)).events == game.events


def check_scenarios(data):
    """Each scenario is refused, or else it can be told and its result written."""
    with suppress(Invalid):
        for field in scenario_fields(parse_json(data)):
            scenario = Scenario.read(field)
            outcome = scenario.play()
            assert all(beat.text for beat in tell(scenario.setup, outcome.events))
            assert list(json.loads(json.dumps(outcome.result))) == list(RESULT_KEYS)


def record_seeds():
    for seed, length in enumerate([0, 5, 14, 19, 24, 30, 45, 60, 90, 999] * 2):
        cast = random_cast(Random(seed), 4 * (seed % 3 == 0))
        setup = table(2 + seed % 2, races=1 + (length < 99), pairs=seed % 6 == 5, cast=cast, featured=cast.ids)
        game = play_at_random(setup, seed, until=lambda game, length=length: len(game.entries) == length)
        # Only under rules that we lack are the stored position and events believed, so most seeds claim them.
        yield resealed(json.loads(dumps(game)) | {"rules": 0 if seed % 4 else RULES}).encode()


def scenario_seeds():
    return (json.dumps(case).encode() for case in CASES[:120] + CASES[-161::6] + INVENTED_CASES[::4])


def mutate(data, seed):
    """Changes one value somewhere in the document. A record gets a fresh checksum, or nothing would get past it."""
    random, root = Random(seed), [parse_json(data)]
    parent, key = root, 0
    while isinstance(parent[key], dict | list) and parent[key] and (parent is root or random.random() < 0.9):
        parent = parent[key]
        key = random.choice(list(parent)) if isinstance(parent, dict) else random.randrange(len(parent))
        if parent is root[0] and isinstance(parent, dict) and random.random() < 0.7:
            key = random.choice([name for name in ("events", "last", "cast", "setup") if name in parent] or [key])
    value, other = parent[key], deepcopy(random.choice(random.choice([ODDITIES, WORDS])))
    match random.randrange(6):
        case 0 if parent is not root:
            del parent[key]
        case 1 if isinstance(parent, list):
            parent.insert(random.randint(0, len(parent)), deepcopy(value))
        case 1:
            parent[random.choice(KEYS)] = other
        case 2 | 3 if type(value) is int:
            parent[key] += random.choice([-2, -1, 1, 2])
        case 2 | 3 if isinstance(value, str):
            parent[key] = random.choice(sorted(KINDS) if value in KINDS else list(POWERS) if value in POWERS else WORDS)
        case _:
            parent[key] = other
    document = root[0]
    if isinstance(document, dict) and "check" in document:
        document["check"] = checksum(document)
    return json.dumps(document).encode()


def check_link(body):
    """Behind a sound checksum, any bytes are refused or else are the one game that gives them."""
    with suppress(Invalid):
        Field(short.read_track(body)).track()
    with suppress(Invalid):
        racer = links.open_racer(links._wrap(links.RACER, body))
        assert links.open_racer(links.racer_link(racer).removeprefix("workshop=")) == racer
    with suppress(Invalid):
        challenge, attempts = league.read_link(links.challenge_data(body))
        games = [attempt.game(challenge) for attempt in attempts]
        assert all(loads(dumps(game)).over for game in games)
        assert league.read_link(league.write_link(challenge.deal, attempts))[1] == attempts
    for wide in (False, True):
        with suppress(Invalid):
            game, moment = short.read_game(body, wide)
            again = short.read_game(short.write_game(game, moment, wide), wide)[0]
            assert loads(dumps(game)).events == game.events == again.events


def check_seasons(data):
    """Stored seasons are refused, or else can be played on."""
    with suppress(Invalid):
        for entry in Field(parse_json(data)).entries(Field.text).values():
            saved = SavedSeason.read(entry)
            season = read_season(saved.ticket, Field(saved.log))
            assert bool(moves(season)) == (season.phase not in ("race", "over"))
            assert open_ticket(season_link(saved.ticket).removeprefix("season=")) == saved.ticket


def season_seeds():
    yield (SAMPLES / "seasons.json").read_bytes()


def link_seeds():
    yield short.write_track(Field({"name": "Zoë", "stars": [3], "arrows": {"9": -2}}).track())
    cast = random_cast(Random(0), 3)
    yield short.write_game(play_at_random(table(3, races=1, cast=cast, featured=cast.ids), 0), 9, wide=True)
    yield links._unwrap(links.racer_link(cast.get("my-0").with_looks({"a": 1})).removeprefix("workshop="))[1]
    for challenge in (sent(solo(0, ("random",), races=1, cast=cast))[0], Challenge("2027-01-03")):
        yield links.challenge_body(league.write_link(challenge.deal, [reply(challenge, 0, "Zoë")]))
    for players in (2, 3, 8):
        yield short.write_game(play_at_random(table(players, races=1, left_out=("hare",)), players), 9)


READERS = {
    "seasons": (check_seasons, season_seeds),
    "record": (check_record, record_seeds),
    "scenario": (check_scenarios, scenario_seeds),
}
