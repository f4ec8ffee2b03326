"""A link into the room, to copy, send or scan."""

from ui.app.html import Child, Element, Lazy, button, h, lazy
from ui.app.page.network import Connection
from ui.app.parts.sharing.links import LinkBox
from ui.app.screens.room.session import Session
from ui.app.words.catalogue import tr


class Invite(LinkBox):
    def __init__(self, session: Session, address: str) -> None:
        super().__init__(session.page, lambda: address)
        self.connection = session.connection

    def view(self, loud: bool = True) -> list[Child]:
        link, sends, look = self.link, self.sharing.can_send(), ".primary" * loud
        buttons = sends and button(look, "send", tr("Send…")), button("" if sends else look, "copy", tr("Copy link"))
        field = h("input", type="text", readonly=True, value=link, aria_label=tr("Link"), data_link=link)
        ways = h("", field, h(".row", *buttons), h("span.small", self.said, role="status"))
        return [h(".room-invite", ways, self.qr_code()), self.only_here()]

    def only_here(self) -> Child:
        advice = tr("This link only works on this computer. For phones on your Wi-Fi, run magical-athlete serve --lan.")
        return self.page.browser.location.is_local and h("p.small", advice)

    def qr_code(self) -> Lazy:
        return lazy(_qr_code, self.connection, self.link)


def _qr_code(connection: Connection, link: str) -> Element:
    rows, label = connection.qr_code(link), tr("The link as a QR code")
    squares = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return h("svg.room-qr", h("path", d=squares), viewBox=f"0 0 {len(rows)} {len(rows)}", role="img", aria_label=label)
