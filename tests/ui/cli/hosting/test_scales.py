"""The style sheets keep to the scales in 00-scales.css."""

import re

import pytest

from ui.cli.site.paths import STATIC

SHEETS = {
    path.name: re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.DOTALL) for path in (STATIC / "css").glob("*.css")
}
SCALES = SHEETS.pop("00-scales.css")
STEPS = set(re.findall(r"(--[\w-]+):", SCALES))
SCALED = r"font-size|--[\w-]+-text|(?:row-|column-)?gap|(?:padding|margin)[a-z-]*|border[a-z-]*-radius"
HAIRLINE, BLOCK = 1, 100  # in px: a length outside these is no gap between things
BREAKPOINTS = {"width": {375, 560, 700, 1000}, "height": {520, 680, 980}}


def off_the_scales(css):
    found = [step for step in re.findall(r"--(?:text|space|radius)-[\w-]+", css) if step not in STEPS]
    for name, value in re.findall(rf"(?<![\w-])({SCALED}):([^;{{}}]+)", css):
        lengths = re.findall(r"([\d.]+)(px|rem)\b", value)
        if any(HAIRLINE < float(number) * (16 if unit == "rem" else 1) < BLOCK for number, unit in lengths):
            found.append(f"{name}:{value.rstrip()}")
    for query in re.findall(r"@media[^{]*", css):
        for test in re.findall(r"\(([^)]*(?:width|height)[^)]*)\)", query):
            match = re.fullmatch(r"(width|height) [<>]=? (\d+)px", test)
            if not match or int(match[2]) not in BREAKPOINTS[match[1]]:
                found.append(test)
    return found


@pytest.mark.parametrize("name", sorted(SHEETS))
def test_a_sheet_keeps_to_the_scales(name):
    assert off_the_scales(SHEETS[name]) == []


def test_what_is_off_the_scales_is_noticed():
    css = "@media (width < 640px) and (max-height: 520px) { a { gap: 0 7px; font-size: 1rem; top: var(--space-7) } }"
    assert off_the_scales(css) == ["--space-7", "gap: 0 7px", "font-size: 1rem", "width < 640px", "max-height: 520px"]


def test_a_label_filled_with_ink_has_a_light_edge_or_a_dark_panel_would_swallow_it():
    rules = [rule for css in SHEETS.values() for rule in re.findall(r"\{[^{}]*\}", css)]
    labels = [rule for rule in rules if "background: var(--ink)" in rule and re.search(r"\scolor:", rule)]
    assert [label for label in labels if "solid var(--cream)" not in label] == []
