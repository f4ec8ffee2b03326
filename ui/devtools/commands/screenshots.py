"""`magical-athlete screenshots DIR`: the README's pictures."""

import argparse
import sys
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any

from engine import Field, Scenario
from engine.formats.links import scenario_link
from ui.cli.errors import BadInput
from ui.cli.parsing import Commands
from ui.devtools.browsers.autoplay import autoplay
from ui.devtools.browsers.film import roll, stop_time
from ui.devtools.commands.artwork import save_small

GAME = "?players=5&races=2&seed=11&speed=instant"
SHOTS = {"desktop": (1280, 800, 1, 2), "phone": (390, 844, 2, 1)}  # width, height, pixel ratio, race
CLICKS = 5
LOOP = {
    "racers": [{"racer": racer} for racer in ("scoocher", "suckerfish", "banana", "coach")],
    "dice": [3],
    "answers": {"suckerfish": [True] * 30},
}
FRAME_SECONDS, FRAMES, FILM_WIDTH = 0.125, 84, 480


def register(commands: Commands) -> None:
    parser = commands.add_parser("screenshots", help="picture the game for the README")
    parser.add_argument("folder", metavar="DIR", type=Path, help="an existing folder, such as docs/images")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from ui.devtools.browsers.visit import built_game

    if not args.folder.is_dir():
        raise BadInput(f"{args.folder} is not a folder")
    with built_game() as visit:
        for name, shot in SHOTS.items():
            save_small(_mid_race(visit, *shot), args.folder / f"{name}.png")
        _film_the_loop(visit, args.folder / "loop.webp")
    if sys.platform == "linux":
        from ui.devtools.rooms.night import mid_race_picture
        from ui.devtools.rooms.trials import fresh_testbed

        with fresh_testbed() as testbed:
            save_small(mid_race_picture(testbed), args.folder / "big-screen.png")
    else:
        print("big-screen.png was left as it is: its room needs a Linux network namespace")
    return 0


def _mid_race(visit: Callable[..., Any], width: int, height: int, ratio: int, race: int) -> bytes:
    page = visit(GAME, viewport={"width": width, "height": height}, device_scale_factor=ratio, reduced_motion="reduce")
    page.get_by_role("button", name="Play now").click()
    for screen in ("race", "results", "race")[: 2 * race - 1]:
        autoplay(page.evaluate, [screen])
    autoplay(page.evaluate, ["results"], clicks=CLICKS)
    page.wait_for_selector("[data-answer]")
    while page.text_content("#speed") != "Normal":
        page.evaluate("() => document.querySelector('#speed').click()")
    page.wait_for_load_state("networkidle")
    png: bytes = page.screenshot()
    page.close()
    return png


def _film_the_loop(visit: Callable[..., Any], path: Path) -> None:
    from PIL import Image

    page = visit("?speed=normal", viewport={"width": 1280, "height": 860})
    stop_time(page)
    page.evaluate("(link) => { location.hash = link; }", scenario_link(Scenario.read(Field(LOOP))))
    page.wait_for_selector(".track text")
    box, frames = page.locator(".field").bounding_box(), []
    for _ in range(FRAMES):
        roll(page, FRAME_SECONDS)
        frame = Image.open(BytesIO(page.screenshot(clip=box))).convert("RGB")
        frames.append(frame.resize((FILM_WIDTH, FILM_WIDTH * frame.height // frame.width), Image.Resampling.LANCZOS))
    frames[0].save(
        path, save_all=True, append_images=frames[1:], duration=round(1000 * FRAME_SECONDS), quality=35, kmax=0
    )
    print(f"Wrote {path}, {path.stat().st_size // 1000} kB")
