"""`magical-athlete artwork`: remakes the pictures that are put together from the drawings in ui/static."""

import argparse
from base64 import b64encode
from html import escape
from io import BytesIO
from pathlib import Path

from ui.app.words.cards import CARDS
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


def register(commands: Commands) -> None:
    commands.add_parser("artwork", help="remake the icons and the picture of the cast").set_defaults(run=run)


def run(_: argparse.Namespace) -> int:
    from ui.devtools.browsers.chromium import launch, running_playwright

    if not STATIC.is_dir():
        raise BadInput("the drawings are only in a checkout of the project")
    install_packages()
    icon = f'<img src="{_inline(STATIC / "icon.svg")}" width="100%" style="display: block">'
    cast = "".join(
        f'<p style="background: {TINTS[index % len(TINTS)]}">'
        f'<img src="{_inline(STATIC / "art" / f"{racer}.svg")}">{escape(card.name)}</p>'
        for index, (racer, card) in enumerate(sorted(CARDS.items()))
    )
    pictures = {STATIC / f"icon-{size}.png": (size, icon) for size in (192, 512)}
    pictures[ROOT / "docs/images/cast.png"] = (1550, CAST + cast)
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
