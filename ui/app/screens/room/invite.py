"""A link into the room, to copy, share or scan."""

from typing import Any

from ui.app.shell import address
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Child, Node, button, h, js_value, svg
from ui.app.shell.sending import can_send, copy_link, links_work_only_here, send_link
from ui.app.words.catalogue import tr

QUIET_ZONE = 3


class Invite:
    def __init__(self, fragment: str, shim: Any) -> None:
        self.fragment, self.shim, self.link = fragment, shim, address.full(fragment)
        self.field = h("input", type="text", readonly=True, value=self.link, aria_label=tr("Link"))
        self.said, self.notes = h("span.small", role="status"), h(".room-notes", self.only_here())
        buttons = h(".row", button("", "copy", tr("Copy link")), can_send() and button("", "share", tr("Share")))
        self.node = h(".room-invite", h("div", self.field, buttons, self.said), self.qr_code(), self.notes)
        self.actions: Actions = {"copy": lambda _: self._copy(), "share": lambda _: send_link(self.link)}

    def only_here(self) -> Child:
        advice = tr("This link only works on this computer. For phones on your Wi-Fi, run magical-athlete serve --lan.")
        return links_work_only_here() and h("p.small", advice)

    def qr_code(self) -> Node:
        rows = self.shim.qrCode(self.link, js_value({"border": QUIET_ZONE})).data.to_py()
        squares = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
        box, label = f"0 0 {len(rows)} {len(rows)}", tr("The link as a QR code")
        return svg("svg.room-qr", svg("path", d=squares), viewBox=box, role="img", aria_label=label)

    async def _copy(self) -> None:
        copied = await copy_link(self.field)
        self.said.textContent = tr("Link copied.") if copied else tr("The link is selected: copy it from there.")
