"""From a git URL to a wheel to a game, with the checkout gone and no Node."""

import os
import shutil
import subprocess
import sys

from tests.browser.play import play_now, scores
from ui.cli.site.config import OWN_RELAY
from ui.cli.site.folder import build
from ui.cli.site.paths import ROOT, read_tree
from ui.devtools.browsers.programs import running

SOURCES = ("engine", "ui", "index.html", "pyscript.toml", "pyproject.toml", "README.md", "LICENSE", ".gitignore")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def test_an_installed_game_is_the_same_build_and_needs_only_python(tmp_path, open_page):
    checkout, installed, elsewhere = tmp_path / "checkout", tmp_path / "installed", tmp_path / "elsewhere"
    for folder in (checkout, elsewhere):
        folder.mkdir()
    run("git", "init", checkout)
    git = ["git", f"--git-dir={checkout / '.git'}", f"--work-tree={ROOT}", "-c", "user.name=A", "-c", "user.email=a@b"]
    run(*git, "add", *SOURCES, cwd=ROOT)
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "-m", "Snapshot", cwd=ROOT)
    ours = build(tmp_path / "ours", OWN_RELAY)

    # The browser packages come from npm's own cache, which setting up this checkout has filled.
    pip = [sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "--no-build-isolation"]
    run(*pip, "--target", installed, f"git+{checkout.as_uri()}", env=os.environ | {"npm_config_offline": "true"})
    checkout.rename(tmp_path / "gone")
    assert not (installed / "ui" / "node_modules").exists()

    command = [shutil.which("magical-athlete", path=installed / "bin")]
    bare = {"cwd": elsewhere, "env": os.environ | {"PATH": "", "PYTHONPATH": str(installed)}}
    run(*command, "room-trial", "games", "--games", "1", "--jobs", "1", **bare)
    run(*command, "build", "site", "--relay", "./relay", "--ice", "none", "--carry", **bare)
    theirs = read_tree(elsewhere / "site")
    del theirs["build.json"]
    assert [name for name in theirs | ours if theirs.get(name) != ours.get(name)] == []

    with running([*command, "--no-browser", "--port", "0"], stdout=subprocess.PIPE, **bare) as server:
        url = server.stdout.readline().decode().split()[-1]
        page = open_page("players=2&races=1&seed=7&speed=instant", url=url)
        play_now(page)
        assert len(scores(page)) == 2
