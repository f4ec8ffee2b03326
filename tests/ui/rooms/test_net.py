import json
import subprocess
from pathlib import Path

import pytest

from engine.game import Invalid
from ui.cli.site.config import OWN_RELAY, encode_config, make_config
from ui.cli.site.paths import UI
from ui.net.clock import Clock
from ui.net.config import PUBLIC_RELAYS, Config, read_config
from ui.net.invite import name_for, new_secret, read_seat, read_secret, seat_is_cut_off

PAGE = "https://example.org/games/athlete/"
SIGNING = r"""
import { webcrypto } from "node:crypto";
globalThis.crypto ??= webcrypto;
const { identity, isGenuine } = await import("./net/signing.js");
const [ann, bob] = [await identity(""), await identity("{damaged")];
const answer = await bob.sign('["answer",3]');
const wires = {
  plain: await ann.sign("[1]"),
  restored: (await (await identity(ann.stored)).sign("[1]")).replace(/^[^.]*/, ann.key),
  enclosing: await ann.sign(`[1]\n["draw",4]\n${answer}`),
  altered: (await ann.sign("[1]")).replace("[1]", "[2]"),
  underAnotherKey: (await ann.sign("[1]")).replace(ann.key, bob.key),
  lineAdded: `${await ann.sign("[1]")}\n["draw",6]`,
  enclosingAForgery: await ann.sign(`[1]\n${answer.replace("3]", "4]")}`),
  offTheCurve: `${"A".repeat(86)}.${"0".repeat(128)}.[1]`,
  empty: "",
};
const genuine = [];
for (const [name, wire] of Object.entries(wires)) if (await isGenuine(wire)) genuine.push(name);
console.log(JSON.stringify(genuine));
"""


def test_only_messages_signed_whole_by_their_own_key_are_genuine():
    done = subprocess.run(["node", "--input-type=module"], input=SIGNING, cwd=UI, capture_output=True, text=True)
    assert json.loads(done.stdout or "null") == ["plain", "restored", "enclosing"], done.stderr


def test_the_relays_budget_rests_and_clock():
    done = subprocess.run(
        ["node", "--test", Path(__file__).with_name("relays.test.js")], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout


def test_a_seat_link_that_is_cut_anywhere_after_its_secret_is_known_for_one():
    link = f"room={new_secret()}&seat={new_secret()}"
    assert all(seat_is_cut_off(link[:end]) for end in range(link.index("&") + 2, len(link)))
    assert not any(map(seat_is_cut_off, (link, link[:37], link[:37] + "&source=chat")))


def test_an_invite_survives_a_chat_program_but_not_being_cut():
    secret = new_secret()
    assert len(bytes.fromhex(secret)) * 8 == 128
    for fragment in (f"room={secret}", f"#room={secret.upper()}", f"room={secret}).", f"room%3D{secret}%20"):
        assert read_secret(fragment) == secret
    for stray in ("%20", "%0A", "%0D%0A", "\u200b", "%E2%80%8B", "%2520", "%C2%AD"):
        assert read_secret(f"room={stray}{secret[:9]}{stray}{secret[9:]}{stray}") == secret
        moving = f"room={secret}{stray}%26seat={secret[::-1]}{stray}and"
        assert (read_secret(moving), read_seat(moving), read_seat(moving[:60])) == (secret, secret[::-1], None)
    for word in ("and", "bye", "see", "2night"):
        assert read_secret(f"room={secret}{word}") == secret
    for fragment in ("room", "room=", f"room={secret[:-1]}", f"room={secret[:-4]}%20see%20you"):
        assert read_secret(fragment) is None
    assert len({secret[:24], name_for(secret, "topic"), name_for(secret, "shelf")}) == 3


def test_what_the_build_writes_is_read():
    def read(config):
        return read_config(encode_config(config).decode(), PAGE)

    assert read({}) == Config(PUBLIC_RELAYS, None, False, True)
    assert read(OWN_RELAY) == Config(["wss://example.org/games/athlete/relay"], [], True)
    assert not read(make_config(None, None, lane=False)).lane
    turn = read(make_config(["wss://relay.example.org"], ["turn:ann:secret@turn.example.org:3478"]))
    assert turn.relays == ["wss://relay.example.org"]
    assert turn.ice == [{"urls": ["turn:turn.example.org:3478"], "username": "ann", "credential": "secret"}]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<html>", "not valid JSON"),
        ('{"relay": []}', 'did you mean "relays"'),
        ('{"carry": true}', "relay of your own"),
        ('{"relays": []}', "expected 1 to 20"),
        ('{"relays": ["ftp://example.org"]}', "WebSocket address"),
        ('{"relays": ["ws://[example.org"]}', "WebSocket address"),
        ('{"relays": ["ws://example.org"]}', "needs a wss://"),
        ('{"ice": [{"urls": "example.org"}]}', "stun: or turn:"),
        ('{"ice": [{"urls": "turn:example.org"}]}', "needs a username"),
    ],
)
def test_a_faulty_config_is_named_and_never_replaced_by_public_servers(text, cause):
    with pytest.raises(Invalid, match=cause):
        read_config(text, PAGE)


def test_the_public_relays_include_most_of_those_that_each_release_uses():
    first = ("bendernostur.duckdns.org:8443", "cdn.satellite.earth", "nostr.red5d.dev", "relay.grigic.org")
    assert {f"wss://{host}" for host in (*first, "relay.novospes.com", "nos.lol")} <= set(PUBLIC_RELAYS)
    assert read_config(json.dumps({"relays": PUBLIC_RELAYS}), PAGE).relays == PUBLIC_RELAYS


def test_a_config_as_people_type_it_is_read():
    typed = '\ufeff{"Relays": [" WSS://relay.example.org/A "],\r\n "ICE": [{"URLs": "STUN:stun.example.org "}]}'
    config = read_config(typed, PAGE)
    assert config.relays == ["wss://relay.example.org/A"]
    assert config.ice == [{"urls": ["stun:stun.example.org"], "username": "", "credential": ""}]


def test_the_clock_follows_a_sleep_but_never_runs_back(monkeypatch):
    clock, seen = Clock(), []
    for wall, steady in ((1000, 0), (1001, 1), (5000, 2), (20, 3)):
        monkeypatch.setattr("ui.net.clock.time.time", lambda wall=wall: wall)
        monkeypatch.setattr("ui.net.clock.time.monotonic", lambda steady=steady: steady)
        seen.append(clock())
    monkeypatch.undo()
    assert seen == [1000, 1001, 5000, 5001]
