"""A picture or a clip to send, copy or save, with its link."""

from collections.abc import Callable

from ui.app.html import Element, button, h, icon
from ui.app.page.browser import Attachment
from ui.app.page.drawing import Drawing
from ui.app.page.page import Page
from ui.app.parts.sharing.clip import Clip
from ui.app.words.catalogue import tr


class PictureBox:
    """It is made before it is asked for, since a browser shares or copies only straight after a press."""

    def __init__(self, page: Page, drawing: Drawing, link: str, name: str = "magical-athlete.png") -> None:
        self.sharing, self.drawing, self.link = page.browser.sharing, drawing, link
        self.made: Attachment | None = None
        self.said = ""
        page.spawn(self._make(name))

    async def _make(self, name: str) -> None:
        self.made = await self.sharing.picture(self.drawing, name)

    async def on_send_picture(self) -> None:
        self._say(await self.sharing.send(self.link, self.made), "")

    async def on_copy_picture(self) -> None:
        self._say(self.made is not None and await self.sharing.copy_picture(self.made), tr("Copied."))

    def _say(self, done: bool, text: str) -> None:
        self.said = text if done else tr("That didn’t work here. Save the picture instead.")

    def view(self) -> Element:
        made, (width, height, label, *_) = self.made, self.drawing
        buttons = made and (
            self.sharing.can_send(made) and button(".second", "send-picture", tr("Send picture…")),
            self.sharing.can_copy_picture() and button("", "copy-picture", tr("Copy picture")),
            h("a.button", tr("Save picture"), href=made.address, download=made.name),
        )
        picture = h("img", src=made and made.address, alt=label, width=width, height=height)
        return h(".picture", picture, h(".row", *buttons or ()), h("p.small", self.said, role="status"))


class ClipBox:
    """Offered only where the browser can record. That takes as long as the clip lasts, so it waits to be asked."""

    def __init__(self, page: Page, clip: Callable[[], Clip], link: str) -> None:
        self.page, self.sharing, self.clip, self.link = page, page.browser.sharing, clip, link
        self.made: Attachment | None = None
        self.recording, self.said = False, ""

    async def on_record(self) -> None:
        if not self.recording:
            clip, self.recording, self.said = self.clip(), True, tr("Filming… It takes up to ten seconds.")
            self.page.redraw()
            self.made = await self.sharing.record(clip.frame, clip.seconds, "magical-athlete")
            self.recording, self.said = (
                False,
                "" if self.made else tr("That didn’t work here. Save the picture instead."),
            )
            self.page.focus(".clip .row > *")

    async def on_send_clip(self) -> None:
        self.said = (
            "" if await self.sharing.send(self.link, self.made) else tr("It could not be sent. Save it instead.")
        )

    def view(self) -> Element | None:
        said, made = h("p.small", self.said, role="status"), self.made
        if not made:
            film = button("", "record", icon("play"), tr("Make a clip"), aria_busy=self.recording and "true")
            return h(".picture.clip", film, said) if self.sharing.can_record() else None
        moves = self.page.browser.device.moves
        video = h(
            "video",
            src=made.address,
            aria_label=tr("The clip"),
            loop=True,
            controls=True,
            playsinline=True,
            autoplay=moves,
        )
        send = self.sharing.can_send(made) and button(".second", "send-clip", tr("Send clip…"))
        return h(
            ".picture.clip",
            video,
            h(".row", send, h("a.button", tr("Save clip"), href=made.address, download=made.name)),
            said,
        )
