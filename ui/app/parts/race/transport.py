"""The buttons that play, pause and step a playhead, for replays and the lab. Its place outlives a refresh."""

from collections.abc import Callable

from ui.app.html import Element, button, h, icon
from ui.app.parts.race.playback import Playback
from ui.app.story.pace import SPEEDS
from ui.app.words.catalogue import tr


def step_button(action: str, picture: str, label: str, way: int) -> Element:
    face = h("span.mirrored", icon(picture)) if way < 0 else icon(picture)
    return button("", action, face, value=way, aria_label=label, title=label)


class Transport:
    """Make it one of a screen's parts, in place of its playback, and spawn `run`."""

    def __init__(self, playback: Playback) -> None:
        self.page, self.playback, self.head, self.parts = playback.page, playback, playback.head, (playback,)
        self.stepping = False
        self._jumps = 0

    @property
    def playing(self) -> bool:
        return self.head.playing and self.head.behind

    def buttons(self) -> list[Element]:
        picture, label = ("pause", tr("Pause")) if self.playing else ("play", tr("Play"))
        return [
            step_button("beat", "step", tr("Back a beat"), -1),
            button(".primary", "toggle", icon(picture), id="toggle", aria_label=label, data_focus=True),
            step_button("beat", "step", tr("Next beat"), 1),
        ]

    async def run(self, speed: Callable[[], str], update: Callable[[], None] = lambda: None) -> None:
        def moved() -> None:
            head = self.head
            if self._jumps != head.jumps and head.beats and not head.behind:
                self.page.announce(head.beats[-1].text)
            self._jumps, self.page.history.place = head.jumps, head.told
            update()

        self.focus()
        await self.playback.run(lambda: SPEEDS[speed()], moved, self._pause_if_hidden)

    def carry_on(self) -> None:
        """Whoever stepped up to a question wants to step on from it."""
        if self.stepping:
            self.head.step(1)
        else:
            self.head.play(len(self.head.events))

    def focus(self) -> None:
        self.page.focus("[data-action=beat][data-value='1']" if self.stepping else "#toggle")

    def on_toggle(self) -> None:
        self.stepping = False
        (self.head.pause if self.playing else self.head.play)()

    def on_beat(self, way: str) -> None:
        self.stepping = True
        self.head.step(int(way))

    def _pause_if_hidden(self) -> None:
        if self.page.browser.device.hidden and self.head.playing:
            self.head.pause()
