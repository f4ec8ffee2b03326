"""Share, for a finished game or one of its awards: a picture to post, and a link to the replay."""

from collections.abc import Awaitable, Callable
from typing import Any

from engine.formats import links
from engine.game import Game, Setup
from ui.app.parts import picture
from ui.app.parts.share import share_replay
from ui.app.shell import address, sending, tasks
from ui.app.shell.dom import button, fill, h
from ui.app.story.awards import awards
from ui.app.words.catalogue import tr

FILE_NAME = "magical-athlete.png"


def share_finished(game: Game, seen: Setup, start: str) -> None:
    """`seen` is its table, from `names.seen_by`. `start` is that of an award, or empty for the result."""
    award = next((award for award in awards(seen, game.events) if str(award.start) == start), None)
    canvas, buttons, said = picture.blank(), h(".row"), h("p.small", role="status")
    png: Any = None

    async def draw() -> None:
        # Made before it is asked for, since a browser shares or copies only straight after a press.
        nonlocal png
        await (picture.draw_moment(canvas, game, award) if award else picture.draw_result(canvas, game, seen))
        png = sending.as_file(await canvas.png(), FILE_NAME)
        fill(
            buttons,
            sending.can_send(png) and button(".second", "send-picture", tr("Send picture…")),
            sending.can_copy_picture() and button("", "copy-picture", tr("Copy picture")),
            h("a.button", tr("Save picture"), href=canvas.node.toDataURL(), download=FILE_NAME),
        )

    async def hand_over(attempt: Awaitable[bool], done: str) -> None:
        said.textContent = done if await attempt else tr("That didn’t work here. Save the picture instead.")

    moment = award.start if award else None
    actions: dict[str, Callable[[str], object]] = {
        "send-picture": lambda _: hand_over(sending.send_picture(png, address.full(links.game_link(game, moment))), ""),
        "copy-picture": lambda _: hand_over(sending.copy_picture(png), tr("Copied.")),
    }
    title = tr("Share this moment") if award else tr("Share this game")
    share_replay(title, game, moment, first=h(".picture", canvas.node, buttons, said), actions=actions)
    tasks.spawn(draw())
