"""What every screen of a room has: the invite, the people, the chat, and any trouble."""

from ui.app.html import Child, h
from ui.app.screens.room import status
from ui.app.screens.room.chat import ChatBox
from ui.app.screens.room.invite import Invite
from ui.app.screens.room.people import People
from ui.app.screens.room.session import Session
from ui.app.screens.room.trouble import Trouble
from ui.app.words.catalogue import joined, tr


class Panels:
    def __init__(self, session: Session) -> None:
        self.session, self.invite, self.chat = session, Invite(session, session.store.address), ChatBox(session)
        self.people, self.trouble, self.link = People(session), Trouble(session), self.invite.link
        self.parts = (self.invite, self.chat, self.people, self.trouble)

    def invitation(self, loud: bool = False) -> list[Child]:
        notes = joined(tr("Anyone with the link can come in."), status.expiry(self.session.view))
        return [*self.invite.view(loud), h("p.small", notes, data_invite=self.link), self.trouble.connection()]
