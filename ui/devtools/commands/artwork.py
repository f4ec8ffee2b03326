"""`magical-athlete artwork`: remakes the pictures that are put together from the drawings in ui/static."""

import argparse
from base64 import b64encode
from html import escape
from io import BytesIO
from pathlib import Path

from ui.app.words.cards import Cards
from ui.cli.errors import BadInput
from ui.cli.parsing import Commands
from ui.cli.site.node import install_packages
from ui.cli.site.paths import ROOT, STATIC, UI

FONT = UI / "node_modules/@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2"
TINTS = ("#ffe3a3", "#c9f0e1", "#e4d5ff", "#ffd6e4", "#d0e4ff")
CAST = """<style>
body { display: grid; grid-template-columns: repeat(9, 160px); gap: 10px; padding: 15px; background: #fff8ea; }
p { margin: 0; padding: 10px 0; border-radius: 20px; font: 600 17px Fredoka; color: #2b1b3d; text-align: center; }
img { display: block; width: 136px; margin: 0 auto 4px; }
</style>"""
PREVIEW = """<style>
body { position: relative; height: 630px; font: 650 116px/1 Fredoka; color: #2b1b3d; }
body { background: repeating-conic-gradient(at 50% 80%, #7c48d4 0 7.5deg, #a06bf0 0 15deg); }
body > * { position: absolute; box-sizing: border-box; margin: 0; white-space: nowrap; }
b { top: 56px; padding: 4px 30px 12px; border: 7px solid; border-radius: 34px; box-shadow: 0 12px; font: inherit; }
p { top: 236px; width: 100%; color: #fffdf7; font-size: 46px; text-align: center; text-shadow: 0 4px #2b1b3d; }
hr { top: 470px; width: 100%; height: 160px; border: 0; border-top: 7px solid #2b1b3d; }
hr { background: repeating-linear-gradient(100deg, #fff6dc 0 160px, #2b1b3d 0 165px); }
</style>
<b style="left: 112px; background: #ffd63d; rotate: -3deg">Magical</b>
<b style="right: 122px; background: #ff8fc0; rotate: 2deg">Athlete</b>
<p>36 racers. One die. Nothing is fair.</p><hr>"""
# Each drawing of the link preview, with its left, top, size and turn.
PARADE = (
    ("lovable-loser", 10, 430, 170, 0),
    ("huge-baby", 150, 340, 260, 0),
    ("banana", 390, 380, 200, 0),
    ("gag-peel", 590, 510, 100, 20),
    ("legs", 600, 310, 200, -50),
    ("mouth", 790, 380, 210, 0),
    ("rocket-scientist", 970, 320, 210, -8),
)


def register(commands: Commands) -> None:
    commands.add_parser("artwork", help="remake the icons, the link preview and the picture of the cast").set_defaults(
        run=run
    )


def run(_: argparse.Namespace) -> int:
    from ui.devtools.browsers.chromium import launch, running_playwright

    if not STATIC.is_dir():
        raise BadInput("the drawings are only in a checkout of the project")
    install_packages()
    icon = f'<img src="{_inline(STATIC / "icon.svg")}" width="100%" style="display: block">'
    cast = "".join(
        f'<p style="background: {TINTS[index % len(TINTS)]}">'
        f'<img src="{_inline(STATIC / "art" / f"{racer}.svg")}">{escape(card.name)}</p>'
        for index, (racer, card) in enumerate(sorted(Cards.printed().items()))
    )
    pictures = {STATIC / f"icon-{size}.png": (size, icon) for size in (192, 512)}
    pictures[ROOT / "docs/images/cast.png"] = (1550, CAST + cast)
    parade = "".join(
        f'<img src="{_inline(STATIC / "art" / f"{name}.svg")}" '
        f'style="left: {left}px; top: {top}px; width: {size}px; rotate: {turn}deg">'
        for name, left, top, size, turn in PARADE
    )
    pictures[STATIC / "preview.png"] = (1200, PREVIEW + parade)
    font = f"@font-face {{ font-family: Fredoka; font-weight: 300 700; src: url({_inline(FONT, 'font/woff2')}); }}"
    with running_playwright() as driver, launch(driver) as browser:
        for path, (width, body) in pictures.items():
            page = browser.new_page(viewport={"width": width, "height": 100})
            page.set_content(f"<!doctype html><style>{font} body {{ margin: 0; }}</style>{body}")
            save_small(page.screenshot(full_page=True, omit_background=True), path)
    return 0


def save_small(png: bytes, path: Path) -> None:
    """Flat colours lose nothing to a palette."""
    from PIL import Image

    Image.open(BytesIO(png)).quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)
    print(f"Wrote {path}, {path.stat().st_size // 1000} kB")


def _inline(path: Path, kind: str = "image/svg+xml") -> str:
    return f"data:{kind};base64,{b64encode(path.read_bytes()).decode()}"
