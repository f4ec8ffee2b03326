import base64
import hashlib
import io
import json
import os
import re
import zipfile

import pytest

from ui.cli.errors import BadInput
from ui.cli.main import main
from ui.cli.site import bytecode, node, runtime
from ui.cli.site.assemble import site_files
from ui.cli.site.config import make_config
from ui.cli.site.paths import UI, read_tree
from ui.cli.site.trim import needed_modules


@pytest.fixture(scope="module")
def files():
    return site_files({})


def names_in(archive):
    return zipfile.ZipFile(io.BytesIO(archive)).namelist()


def test_the_app_ships_as_bytecode_without_the_command_line(files):
    assert names_in(files["app.zip"]) == ["app.zst", "unpack.pyc"]
    names = bytecode.compiled_app()
    assert {"engine/__init__.pyc", "ui/app/main.pyc"} <= set(names)
    assert not [name for name in names if name.startswith("ui/cli") or name.endswith(".py")]


@pytest.mark.parametrize("name", ["pyodide/pyodide.mjs", "pyodide/pyodide.asm.mjs"])
def test_a_runtime_without_the_guard_for_ios_is_refused(files, name):
    with pytest.raises(BadInput, match=f"{name} lacks the guard"):
        runtime.check_ios_guard(files | {name: files[name].replace(b"iPhone", b"")})


def test_everything_that_the_page_and_manifest_name_is_there(files):
    named = re.findall(r'(?:src|href)="([^"#?:]+)"', files["index.html"].decode())
    named += [icon["src"] for icon in json.loads(files["manifest.webmanifest"])["icons"]]
    assert "static/boot.js" in named
    assert set(named) - {"./"} <= files.keys()


def test_the_policy_comes_before_any_script_and_allows_no_inline_code(files):
    page = files["index.html"].decode()
    assert page.index("Content-Security-Policy") < page.index("<script")
    assert re.findall(r"'[\w-]*unsafe[\w-]*'", page) == ["'wasm-unsafe-eval'"]


def test_the_licences_of_what_is_bundled_are_carried(files):
    text = files["licenses.txt"].decode()
    for name in (
        "pyodide",
        "@pyscript/core",
        "polyscript",
        "@trystero-p2p/core",
        "@noble/curves",
        "uqr",
        "@fontsource-variable/fredoka",
    ):
        assert f"\n{name} " in text
    for terms in ("Mozilla Public License", "Apache License", "SIL OPEN FONT LICENSE", "PYTHON SOFTWARE FOUNDATION"):
        assert terms in text


def test_the_library_is_cut_down_to_what_imports_reach():
    library = {
        "wave": [("colorsys.rgb_to_hsv", False), ("doctest", False), ("xml.dom", True)],
        **{name: [] for name in ("colorsys", "doctest", "xml", "xml.dom", "xml.sax", "sched")},
    }
    assert needed_modules(library, {"game": [("wave.open", False)]}) == {"wave", "colorsys", "xml", "xml.dom"}


def test_a_syntax_error_names_its_file_and_line(monkeypatch):
    monkeypatch.setattr(bytecode, "_app_sources", lambda: {"engine/broken.py": b"\nif\n"})
    with pytest.raises(BadInput, match=r"engine/broken\.py, line 2"):
        bytecode.python_zips()


@pytest.mark.parametrize("typed", ["https://a.example/game", " HTTPS://a.example/game/index.html?x#y\r\n"])
def test_a_link_preview_names_its_picture_in_full_and_the_offline_copy_still_matches(tmp_path, typed):
    assert main(["build", str(tmp_path), "--url", typed]) == 0
    site = read_tree(tmp_path)
    tags = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]+)">', site["index.html"].decode()))
    assert tags.keys() == {"type", "title", "description", "image"}, "og:url would cost a link its fragment"
    assert site[tags["image"].removeprefix("https://a.example/game/")].startswith(b"\x89PNG")
    assert base64.b64encode(hashlib.sha256(site["index.html"]).digest()) in site["service-worker.js"]


def test_a_rebuild_removes_its_own_stale_files_and_no_others(tmp_path, files):
    site = tmp_path / "site"
    assert main(["build", str(site)]) == 0
    receipt = json.loads((site / "build.json").read_text())
    (site / "build.json").write_text(json.dumps(receipt | {"files": [*receipt["files"], "old.js", "../outside"]}))
    for name in ("old.js", "CNAME", "../outside"):
        (site / name).write_text("text")
    assert main(["build", str(site)]) == 0
    assert read_tree(site).keys() - files.keys() == {"build.json", "CNAME"}
    assert (tmp_path / "outside").exists()


@pytest.mark.parametrize(
    ("name", "text"),
    [("index.html", "mine"), (".git", ""), ("build.json", "{"), ("build.json", '{"generator": "other", "files": []}')],
)
def test_a_folder_that_is_not_ours_is_left_alone(tmp_path, refusal, name, text):
    (tmp_path / name).write_text(text)
    assert "not a Magical Athlete build" in refusal("build", tmp_path)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: text}


def test_a_file_is_not_taken_for_a_folder(tmp_path, refusal):
    (tmp_path / "notes").write_text("mine")
    assert re.search("Not a directory|directory name is invalid", refusal("build", tmp_path / "notes"))


def test_relays_and_ice_servers_go_into_the_config(tmp_path):
    options = "--relay wss://a.example --ice stun:b.example:3478 --ice turns:ann:p%40ss@c.example:443?transport=tcp"
    assert main(["build", str(tmp_path), *options.split()]) == 0
    assert json.loads((tmp_path / "config.json").read_text()) == {
        "relays": ["wss://a.example"],
        "ice": [
            {"urls": "stun:b.example:3478"},
            {"urls": "turns:c.example:443?transport=tcp", "username": "ann", "credential": "p@ss"},
        ],
    }
    assert make_config(None, ["none"]) == {"ice": []}
    assert make_config(None, None) == {}


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--relay", "https://a.example", "not a WebSocket address"),
        ("--relay", "wss://a.example:99999", "not a WebSocket address"),
        ("--url", "example.org", "not the site's address"),
        ("--url", "https://[example.org", "not the site's address"),
        ("--carry", "--ice=none", "needs --relay"),
        ("--ice", "b.example", "is not stun:host:port"),
        ("--ice", "turn:c.example", "need credentials"),
        ("--ice", "turn:ann:hunter2@c.example:99999", "is not stun:host:port"),
    ],
)
def test_a_faulty_address_is_refused_before_anything_is_written(tmp_path, refusal, option, value, cause):
    line = refusal("build", tmp_path / "site", option, value)
    assert cause in line
    assert "hunter2" not in line
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(("version", "cause"), [(None, "needs node"), ("v18.1.0", "too old"), ("v20.0.0", "needs npm")])
def test_a_missing_node_or_npm_says_what_to_install(tmp_path, monkeypatch, refusal, version, cause):
    (tmp_path / "package-lock.json").write_bytes((UI / "package-lock.json").read_bytes())
    monkeypatch.setattr(node, "UI", tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    if version:
        fake, head = (tmp_path / "node.cmd", "@") if os.name == "nt" else (tmp_path / "node", "#!/bin/sh\n")
        fake.write_text(f"{head}echo {version}\n")
        fake.chmod(0o755)
    line = refusal("build", tmp_path / "site")
    assert cause in line
    assert "Install Node 20" in line


def test_the_lock_file_names_no_download_address():
    packages = json.loads((UI / "package-lock.json").read_bytes())["packages"]
    assert all("integrity" in entry and "resolved" not in entry for folder, entry in packages.items() if folder)
