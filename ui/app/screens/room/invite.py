"""The invite link, to copy, share or scan."""

from typing import Any

from ui.app.screens.room import words
from ui.app.shell.app import Actions
from ui.app.shell.detours import full_address
from ui.app.shell.dom import Node, button, h, js_value, svg
from ui.app.shell.sending import can_send, copy_link, links_work_only_here, send_link
from ui.net.invite import PREFIX

QUIET_ZONE = 3


class Invite:
    def __init__(self, secret: str, shim: Any) -> None:
        self.link = full_address(PREFIX + secret)
        self.field = h(
            "input", type="text", readonly=True, value=self.link, aria_label=words.INVITE_LINK, data_invite=self.link
        )
        self.said, self.expiry = h("span.small", role="status"), h("p.small")
        buttons = h(
            ".row",
            button("", "copy", words.COPY),
            can_send() and button("", "share", words.SHARE),
            self.said,
        )
        only_here = links_work_only_here() and h("p.small", words.ONLY_HERE)
        code = _qr_code(shim.qrCode(self.link, js_value({"border": QUIET_ZONE})).data.to_py())
        self.node = h(".room-invite", h("div", self.field, buttons), code, h(".room-notes", self.expiry, only_here))
        self.actions: Actions = {"copy": lambda _: self._copy(), "share": lambda _: send_link(self.link)}

    async def _copy(self) -> None:
        self.said.textContent = words.COPIED if await copy_link(self.field) else words.COPY_BY_HAND


def _qr_code(rows: list[list[bool]]) -> Node:
    squares = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return svg(
        "svg.room-qr",
        svg("path", d=squares),
        viewBox=f"0 0 {len(rows)} {len(rows)}",
        role="img",
        aria_label=words.QR_CODE,
    )
