"""The built styles, held against MDN's record of what the oldest supported browsers know."""

import json
import re

import pytest

from ui.cli.site.assemble import site_files
from ui.cli.site.paths import NODE_MODULES, UI

OLDEST = json.loads((UI / "package.json").read_bytes())["oldestBrowsers"]
# A browser that ignores these shows the same game.
POLISH = re.compile(
    r"text-wrap|scrollbar-|text-size-adjust|overflow-anchor|forced-color-adjust|content-visibility"
    r"|@page"  # it prints with its own margins
    r"|print-color-adjust: exact"  # MDN notes the prefix, which the build adds, on the property but not on its values
)


@pytest.fixture(scope="module")
def styles():
    return site_files({})["static/app.css"].decode()


@pytest.fixture(scope="module")
def data(styles):
    return json.loads((NODE_MODULES / "@mdn/browser-compat-data/data.json").read_bytes())


def numbers(version):
    return [int(part) for part in re.findall(r"\d+", version or "")] or [999]


def since(feature, browser):
    """With or without a prefix, which the build adds."""
    support = feature["__compat"]["support"][browser]
    ways = support if isinstance(support, list) else [support]
    return min((numbers(way["version_added"]) for way in ways if "flags" not in way), default=[999])


def lacking(styles, data):
    css = data["css"]
    functions = css["types"] | css["types"]["color"] | css["types"]["gradient"] | css["types"]["basic-shape"]
    used = [(f"@{name}", css["at-rules"].get(name)) for name in re.findall(r"@([\w-]+)", styles)]
    used += [(f"{name}()", functions.get(name)) for name in re.findall(r"([\w-]+)\(", styles)]
    for selector in re.findall(r"([^{};]*)\{", styles):
        used += [(f":{name}", css["selectors"].get(name)) for name in re.findall(r":(\w[\w-]*)", selector)]
        used += [("&", css["selectors"]["nesting"])] * ("&" in selector)
    for name, value in re.findall(r"[{;]([a-z][\w-]*):([^{};]*)(?=[;}])", styles):
        known = css["properties"].get(name, {})
        used += [(name, known), *((f"{name}: {word}", known.get(word)) for word in re.findall(r"[\w-]+", value))]
    used += [("relative colours", functions["rgb"]["relative_syntax"])] * ("(from " in styles)
    return {
        name
        for name, feature in used
        if "__compat" in (feature or ()) and not POLISH.match(name)
        if any(since(feature, browser) > numbers(version) for browser, version in OLDEST.items())
    }


def test_the_oldest_browsers_know_all_of_the_styles(styles, data):
    assert lacking(styles, data) == set()


def test_what_they_lack_is_noticed(data):
    modern = "a{color:light-dark(red,blue);zoom:2}@starting-style{&:popover-open{top:0}}"
    assert lacking(modern, data) == {"light-dark()", "zoom", "@starting-style", "&", ":popover-open"}


def test_the_watchdog_asks_for_features_that_came_with_just_those_versions(data):
    features = (data["api"]["FormData"]["FormData"]["submitter"], data["css"]["selectors"]["has"])
    for browser, version in OLDEST.items():
        assert max(since(feature, browser) for feature in features) == numbers(version)
