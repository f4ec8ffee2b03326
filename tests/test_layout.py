"""The shape of the project, as `docs/architecture.md` describes it."""

import ast
import re
import sys
from collections import Counter
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import pytest

import engine

ROOT = Path(__file__).parents[1]
ENGINE = sorted((ROOT / "engine").rglob("*.py"))
PAGE = sorted((ROOT / "ui" / "app").rglob("*.py"))
# Each imports only from itself and from those before it.
ENGINE_LAYERS = [
    "errors",
    "race",
    "editions",
    "reading",
    "inventions",
    "game",
    "formats",
    "__init__",
    "bots",
    "workshop",
    "season",
    "challenge",
    "room",
]
PAGE_LAYERS = [
    "__init__",
    "html",
    "words",
    "story",
    "saves",
    "worker",
    "page",
    "parts",
    "screens",
    "site",
    "shell",
    "main",
]
CLOCKS = {"time", "datetime", "sched", "threading", "asyncio"}
OUTSIDE_WORLD = {"socket", "ssl", "select", "selectors", "http", "urllib", "subprocess", "os", "webbrowser"}
TOP_LEVEL = {"index.html", "pyproject.toml", "README.md", "pyscript.toml", "engine", "ui", "tests", "docs", "LICENSE"}


def name_of(path):
    return path.relative_to(ROOT).as_posix()


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def imports(path):
    """Each imported name in full, split at its dots."""
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = path.relative_to(ROOT).parts[: -node.level] if node.level else ()
            yield from ([*package, *filter(None, (node.module or "").split(".")), alias.name] for alias in node.names)


@pytest.mark.parametrize("path", ENGINE, ids=name_of)
def test_the_engine_imports_only_downward_and_from_the_standard_library(path):
    layer = path.relative_to(ROOT).with_suffix("").parts[1]
    for top, *rest in imports(path):
        if top == "engine":
            assert ENGINE_LAYERS.index(rest[0] if rest[0] in ENGINE_LAYERS else "__init__") <= ENGINE_LAYERS.index(
                layer
            )
        else:
            assert top in sys.stdlib_module_names
            assert top not in CLOCKS | OUTSIDE_WORLD or [top, *rest[:1]] == ["urllib", "parse"]
            assert top != "random" or rest in (["Random"], ["SystemRandom"]), "the module's functions share one state"
            assert top not in ("random", "secrets") or layer not in ("race", "editions"), "a race is handed its dice"


@pytest.mark.parametrize("path", PAGE, ids=name_of)
def test_the_page_imports_only_downward_and_only_its_shell_meets_the_browser(path):
    layer, *inside = path.relative_to(ROOT).with_suffix("").parts[2:]
    for name in imports(path):
        assert name[0] not in ("js", "pyodide", "pyscript") or layer == "shell"
        if name[:2] == ["ui", "app"]:
            assert PAGE_LAYERS.index(name[2]) <= PAGE_LAYERS.index(layer), ".".join(name)
            assert name[2] != "screens" or name[3] == inside[0], "screens meet by address"


def test_no_module_of_the_page_is_on_an_import_cycle():
    paths = [path for path in PAGE if path.stem != "__init__"]
    modules = {".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in paths}
    needs = {
        module: {".".join(part) for name in imports(path) for part in (name, name[:-1])} & modules.keys()
        for module, path in modules.items()
    }
    assert len(list(TopologicalSorter(needs).static_order())) >= len(needs) > 50  # a cycle raises, with its modules


def test_what_runs_in_the_page_never_imports_the_command_line():
    page = [path for folder in ("app", "net") for path in (ROOT / "ui" / folder).rglob("*.py")]
    assert page
    assert [
        name_of(path) for path in page if any(name[:2] in (["ui", "cli"], ["ui", "devtools"]) for name in imports(path))
    ] == []


@pytest.mark.parametrize("path", sorted((ROOT / "engine" / "race").glob("*.py")), ids=name_of)
def test_the_race_core_names_no_racer(path):
    # Comments and docstrings may give examples; only the code counts.
    tree = list(nodes(path))
    prose = {node.value for node in tree if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)}
    # Variables are left out, since a copy of a race may well be called its twin.
    code = [node for node in tree if node not in prose and not (isinstance(node, ast.Name) and node.id.islower())]
    texts = [text for node in code for _, text in ast.iter_fields(node) if isinstance(text, str)]
    words = "-".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+", " ".join(texts))).lower()
    assert [racer for racer in engine.POWERS if f"-{racer}-" in f"-{words}-"] == []


def test_no_two_classes_share_a_name():
    paths = [*ENGINE, *PAGE, *(ROOT / "ui" / "net").rglob("*.py")]
    classes = Counter(
        node.name
        for path in paths
        if "editions" not in path.parts
        for node in nodes(path)
        if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in classes.items() if count > 1] == []


def test_only_the_language_is_shared_by_the_whole_process():
    rebinding = [
        name_of(path) for path in (*ENGINE, *PAGE) if any(isinstance(node, ast.Global) for node in nodes(path))
    ]
    assert rebinding == ["ui/app/words/catalogue.py"]


def test_all_of_the_page_but_its_shell_imports_without_a_browser():
    outside = [path for path in PAGE if "shell" not in path.parts]
    for path in outside:
        import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    lines = {path: len(path.read_bytes().splitlines()) for path in PAGE}
    assert sum(map(lines.get, outside)) >= 0.85 * sum(lines.values())


def test_the_top_level_holds_only_what_it_should():
    ignored = {line.strip("/") for line in (ROOT / ".gitignore").read_text(encoding="utf-8").splitlines()}
    assert {path.name for path in ROOT.iterdir() if not path.name.startswith(".")} - ignored == TOP_LEVEL


def test_the_names_that_the_engine_exports_stay():
    assert engine.__all__ == [
        *("POWERS", "TRACKS", "Entry", "Event", "Field", "Game", "Invalid", "Question", "Refused", "Scenario"),
        *("Seat", "Setup", "TooNew", "View", "dumps", "loads"),
    ]
    assert all(hasattr(engine, name) for name in engine.__all__)
