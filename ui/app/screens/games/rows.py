"""One game in the list."""

from ui.app.html import Child, Element, button, h, icon
from ui.app.parts.players.seats import owner
from ui.app.parts.starting import cannot_open
from ui.app.parts.widgets import checkbox
from ui.app.saves.summary import Summary
from ui.app.words import names
from ui.app.words.catalogue import tr


def row(game: Summary, ticked: bool) -> Element:
    when, title = names.date(game.played / 1000) if game.played else "", game.progress if game.seats else ""
    label = tr("Select: {game}", game=names.series([title or tr("Set aside"), when]))
    lost = tr("Not saved: storage is full or blocked. Download it to keep it, as it goes when this page is closed.")
    about = h(
        "div",
        h("p", h("b", title), " ", h("span.small", when), " ", game.kind.label and h("span.tag", game.kind.label)),
        h("p", cannot_open(game.fault)) if game.fault else _players(game),
        not game.stored and h("p.fault", lost),
    )
    buttons = h(
        ".row",
        *_ways_in(game),
        _tool("download-saved", "download", tr("Download"), game),
        game.deletable and _tool("delete", "bin", tr("Delete"), game),
    )
    return h(
        ".save", about, game.deletable and h("label.tick", checkbox("tick", ticked, game.id, aria_label=label)), buttons
    )


def _tool(action: str, picture: str, label: str, game: Summary) -> Element:
    return button(".tool", action, icon(picture), h("span.roomy", label), value=game.id, aria_label=label)


def _players(game: Summary) -> Element:
    setup = names.seen_by(game.setup, game.mine)
    scores = (not game.unwatched and h("b", names.number(score)) for score in game.scores)
    return h("p.players", *(h("span", owner(setup, seat), score) for seat, score in enumerate(scores)))


def _ways_in(game: Summary) -> list[Child]:
    if not game.seats:
        return []
    watch = button("" if game.kind.played_here else ".primary", "watch", tr("Watch"), value=game.id)
    onward = button(".primary", "continue", tr("Scores") if game.over else tr("Continue"), value=game.id)
    return [game.kind.played_here and onward, watch]
