"""What the pages of Rules share: their cards and addresses, the way to its front page, and its tangles."""

from engine.editions import STANDARD
from engine.formats.links import scenario_link
from engine.inventions import NO_CAST, Cast
from ui.app.html import Element, button, h, icon, image
from ui.app.page.page import Page
from ui.app.parts.widgets import way_back
from ui.app.story import edits, tangles
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr
from ui.app.words.tangles import TANGLES


def rules_address(page: Page, name: str, printing: str, where: str = "") -> str:
    """`name` is "rules", "guide" or "lab"."""
    where += "" if printing == page.presets.edition == STANDARD.printing else f"/{printing}"
    return f"{name}={where}" if where else name


def known_cards(page: Page, printing: str, cast: Cast = NO_CAST) -> Cards:
    """The box, the pack and my own racers. One of `cast` takes the place of any with its id."""
    return Cards.printed(printing, page.store.racers.cast().plus(*cast))


def way_up(page: Page, printing: str) -> list[Element | None]:
    """Out of the detour, and to the front page unless that leads there too."""
    if page.history.here.origin in ("rules", "guide"):
        return [way_back(page)]
    front = rules_address(page, "rules", printing)
    return [
        way_back(page),
        button(".tool.way-back", "onward", h("span.mirrored", icon("step")), tr("Rules"), value=front),
    ]


def tangle_racers(cards: Cards, key: str) -> Element:
    return h("span.tangle-cast", *(image(cards[racer].figure) for racer in edits.ids(tangles.tangle(key))[:3]))


def tangle_button(cards: Cards, key: str, action: str, with_ruling: bool = False) -> Element:
    """Sends `action` with the address that plays it."""
    text = h("span", tr(TANGLES[key].question), with_ruling and h("small", tangles.ruling(key, cards.printing)))
    address = scenario_link(tangles.tangle(key, cards.printing))
    return button(".tool.tangle", action, tangle_racers(cards, key), text, value=address)
