"""`magical-athlete screenshots DIR`: the README's pictures, and the contact sheet of the cast."""

import argparse
from pathlib import Path

from ui.cli.errors import BadInput
from ui.cli.parsing import Commands

GAME = "?players=5&races=2&seed={seed}&speed=instant"
SHOTS = {"desktop": (1280, 800, 1, 11), "phone": (390, 844, 2, 11)}  # width, height, pixel ratio, seed
CLICKS = 4
CONTACT_SHEET = """
from ui.app import main
from ui.app.dom import art, h, style
from ui.app.widgets import portrait
from ui.app.words.cards import CARDS

cells = (h("div", portrait(racer), h(".entrant", art(racer), card.name)) for racer, card in CARDS.items())
sheet = style(h("div", *cells), display="grid", grid_template_columns="repeat(9, 1fr)", gap="10px", padding="12px")
main.app.show("cast", sheet, {})
"""


def register(commands: Commands) -> None:
    parser = commands.add_parser("screenshots", help="picture the game for the README")
    parser.add_argument("folder", metavar="DIR", type=Path, help="an existing folder, such as docs/images")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from ui.cli.browsers.autoplay import autoplay
    from ui.cli.browsers.visit import built_game

    if not args.folder.is_dir():
        raise BadInput(f"{args.folder} is not a folder")
    with built_game() as visit:
        for name, (width, height, ratio, seed) in SHOTS.items():
            size = {"width": width, "height": height}
            page = visit(GAME.format(seed=seed), viewport=size, device_scale_factor=ratio, reduced_motion="reduce")
            page.get_by_role("button", name="Play now").click()
            for screen in ("results", "race"):
                autoplay(page.evaluate, [screen])
            autoplay(page.evaluate, ["results"], clicks=CLICKS)
            page.wait_for_selector("[data-answer]")
            page.evaluate("() => ['#speed', '#speed'].forEach((speed) => document.querySelector(speed).click())")
            page.wait_for_load_state("networkidle")
            page.screenshot(path=args.folder / f"{name}.png")
        page = visit(viewport={"width": 1500, "height": 800})
        page.evaluate("(code) => magicalAthlete.pyodide.runPython(code)", CONTACT_SHEET)
        page.wait_for_function("() => [...document.images].every((image) => image.complete)")
        page.locator("#screen").screenshot(path=args.folder / "cast.png")
    print(f"Wrote {', '.join(f'{name}.png' for name in (*SHOTS, 'cast'))} to {args.folder}")
    return 0
