"""The menu's choice of language."""

from collections.abc import Callable

from ui.app.parts.widgets import select
from ui.app.shell import device, dialogs, language
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, h
from ui.app.words.catalogue import tr

FILES = "ui/app/words/locales"


def chooser(retell: Callable[[], object]) -> tuple[Node, Actions]:
    """`retell` draws everything again, once the language has changed."""

    async def choose(code: str) -> None:
        if await language.switch_to(code):
            device.settings.change(language=code)
            retell()
        else:
            dialogs.close()
            dialogs.notice(tr("That language has to be downloaded once. Try again when you are online."))

    choice = select("language", tr("Language"), language.offered(), language.current())
    choice.setAttribute("translate", "no")
    origin = tr(
        "The translations are model-made, and no native speaker has reviewed them. "
        "To correct one, edit its file in {folder} in the game’s source, and send in the change.",
        folder=FILES,
    )
    node = h("fieldset.languages", h("legend", tr("Language")), choice, h("p.small", origin))
    return node, {"language": choose}
