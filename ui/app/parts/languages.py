"""The menu's choice of language."""

from ui.app.shell import address, device, dialogs, language, screen
from ui.app.shell.dom import Node, button, h
from ui.app.words.catalogue import tr

FILES = "ui/app/words/locales"


def chooser() -> Node:
    """Sends "language" with the code."""
    choices = (
        button("", "language", name, value=code, lang=code, aria_pressed=str(code == language.current()).lower())
        for code, name in language.offered().items()
    )
    origin = tr(
        "The translations are model-made, and no native speaker has reviewed them. "
        "To correct one, edit its file in {folder} in the game’s source, and send in the change.",
        folder=FILES,
    )
    return h(
        "fieldset.languages", h("legend", tr("Language")), h("div", *choices, translate="no"), h("p.small", origin)
    )


async def choose(code: str) -> None:
    dialogs.close()
    if not await language.switch_to(code):
        dialogs.notice(tr("That language has to be downloaded once. Try again when you are online."))
        return
    device.settings.change(language=code)
    # A screen takes up where it was when its address is opened again. One that can't, such as a room, listens.
    if screen.listens("language"):
        screen.tell("language")
    else:
        address.follow()
