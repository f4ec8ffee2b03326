"""People with no seat back a racer before each race, and have a table of their own. It changes nothing in the game."""

from collections import Counter
from collections.abc import Sequence

from engine.game import View
from engine.room import Backing, RoomView
from ui.app.html import Child, button, h, image
from ui.app.parts.widgets import table
from ui.app.screens.room import status
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr


def backing_panel(view: RoomView, backings: Sequence[Backing], shown: View) -> Child:
    """Sends "back-racer"."""
    if shown.phase != "race":
        return h(".room-backing", backers_table(backings, shown))
    cards = Cards.of(shown.setup)
    for card in (cards[one.racer] for one in backings if (one.member, one.race) == (view.me, len(shown.races))):
        said = tr("You back {racer}, and get the points it wins.", racer=card.name)
        return h(".room-backing", h("p.backed", image(card.figure), said))
    offered = [
        button(".option", "back-racer", image(cards[racer].figure), cards.name(racer), value=racer)
        for racer in view.may_back
        if racer in shown.race.pieces
    ]
    return bool(offered) and h(".room-backing", h("h2", tr("Back a racer")), h(".options", *offered))


def backers_table(backings: Sequence[Backing], shown: View, most: int | None = None) -> Child:
    """The best first. Only races that have been shown to their end count."""
    called: dict[str, str] = {}
    points: Counter[str] = Counter()
    for race, member, name, racer in backings:
        if race <= len(shown.races) and shown.races[race - 1].ended:
            called[member] = status.watcher(name)
            points[member] += shown.races[race - 1].pieces[racer].points
    rows: list[list[Child]] = [
        [h("span.owner", h("bdi", called[one])), names.number(total)] for one, total in points.most_common(most)
    ]
    return bool(rows) and h(".panel.backers", table([tr("Backers"), tr("Points")], rows))
