"""`magical-athlete screenshots DIR`: the README's pictures."""

import argparse
from pathlib import Path

from ui.cli.errors import BadInput
from ui.cli.parsing import Commands

GAME = "?players=5&races=2&seed={seed}&speed=instant"
SHOTS = {"desktop": (1280, 800, 1, 11), "phone": (390, 844, 2, 11)}  # width, height, pixel ratio, seed
CLICKS = 4


def register(commands: Commands) -> None:
    parser = commands.add_parser("screenshots", help="picture the game for the README")
    parser.add_argument("folder", metavar="DIR", type=Path, help="an existing folder, such as docs/images")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from ui.devtools.browsers.autoplay import autoplay
    from ui.devtools.browsers.visit import built_game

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
    print(f"Wrote {', '.join(f'{name}.png' for name in SHOTS)} to {args.folder}")
    return 0
