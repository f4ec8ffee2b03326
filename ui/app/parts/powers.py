"""Every power in the race, as it is held now."""

from collections.abc import Iterable, Mapping

from engine.game import View
from ui.app.parts.cards import show_card
from ui.app.parts.seats import emblem, racing_name
from ui.app.parts.widgets import card_face, portrait
from ui.app.shell import dialogs
from ui.app.shell.dom import Node, art, button, h
from ui.app.words import names
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import tr


def power_rows(view: View, odds: Mapping[str, tuple[float, float]], racers: Iterable[str] | None = None) -> list[Node]:
    """A tap on one sends "figure" with the racer."""
    rows = []
    for racer in view.race.pieces if racers is None else racers:
        piece = view.race.pieces[racer]
        state = tr("Tripped") if piece.tripped else "" if piece.racing else names.state(piece)
        player = racing_name(view.setup, racer, piece.player)
        title = h(
            "span.card-name",
            CARDS[racer].name,
            piece.power != racer and _borrowed(piece.power),
            bool(piece.named) and h("span.tag", tr("named {racer}", racer=names.racer(piece.named))),
            bool(state) and h("span.tag.state", state),
            h("span.owner", emblem(piece.player), player != CARDS[racer].name and h("bdi", player)),
        )
        chances = racer in odds and piece.racing and h("span.odds", _chances(*odds[racer]))
        text = h("span.card-text", CARDS[piece.power].text, " ", chances)
        rows.append(button(".power-row", "figure", portrait(racer), title, text, value=racer, id=f"power-{racer}"))
    return rows


def _borrowed(power: str) -> Node:
    return h("span.borrowed", art(power), role="img", aria_label=tr("as {racer}", racer=names.racer(power)))


def _chances(first: float, second: float) -> str:
    return tr("This race: 1st {first} · 2nd {second}", first=names.percent(first), second=names.percent(second))


def show_figure(view: View, racer: str) -> None:
    piece = view.race.pieces.get(racer) if view.races else None
    show_card(racer, piece.power if piece else "")


def show_player(view: View, seat: int, odds: Mapping[str, tuple[float, float]]) -> None:
    racing = (
        [racer for racer, piece in view.race.pieces.items() if piece.player == seat] if view.phase == "race" else []
    )
    hand = [button(".power-row", "card", *card_face(racer), value=racer) for racer in view.hands[seat]]
    bot = view.setup.seats[seat].bot
    dialogs.show(
        names.player(view.setup, seat),
        h("p", names.series([names.BOT_LEVELS.get(bot, ""), names.points(view.scores[seat])])),
        bool(racing) and h(".power-list", *without_ids(power_rows(view, odds, racing))),
        bool(hand) and h("section", h("h3", tr("Still to race")), h(".power-list", *hand)),
    )


def without_ids(rows: list[Node]) -> list[Node]:
    """For a second copy of rows that the page already holds."""
    for row in rows:
        row.removeAttribute("id")
    return rows
