"""The invite link, to copy, share or scan."""

from typing import Any

from ui.app.shell import address
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, button, h, js_value, svg
from ui.app.shell.sending import can_send, copy_link, links_work_only_here, send_link
from ui.app.words.catalogue import tr
from ui.net.invite import PREFIX

QUIET_ZONE = 3


class Invite:
    def __init__(self, secret: str, shim: Any) -> None:
        self.link = address.full(PREFIX + secret)
        self.field = h(
            "input", type="text", readonly=True, value=self.link, aria_label=tr("Invite link"), data_invite=self.link
        )
        self.said, self.expiry = h("span.small", role="status"), h("p.small")
        buttons = h(
            ".row",
            button("", "copy", tr("Copy link")),
            can_send() and button("", "share", tr("Share")),
            self.said,
        )
        only_here = links_work_only_here() and h(
            "p.small",
            tr("This link only works on this computer. For phones on your Wi-Fi, run magical-athlete serve --lan."),
        )
        notes = h(".room-notes", h("p.small", tr("Anyone with the link can come in.")), self.expiry, only_here)
        code = _qr_code(shim.qrCode(self.link, js_value({"border": QUIET_ZONE})).data.to_py())
        self.node = h(".room-invite", h("div", self.field, buttons), code, notes)
        self.actions: Actions = {"copy": lambda _: self._copy(), "share": lambda _: send_link(self.link)}

    async def _copy(self) -> None:
        self.said.textContent = (
            tr("Link copied.") if await copy_link(self.field) else tr("The link is selected: copy it from there.")
        )


def _qr_code(rows: list[list[bool]]) -> Node:
    squares = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return svg(
        "svg.room-qr",
        svg("path", d=squares),
        viewBox=f"0 0 {len(rows)} {len(rows)}",
        role="img",
        aria_label=tr("The invite link as a QR code"),
    )
