"""One game in the list."""

from ui.app.parts.starting import cannot_open
from ui.app.parts.widgets import owner
from ui.app.saves.summary import Summary
from ui.app.shell.dom import Node, button, h
from ui.app.words import names
from ui.app.words.catalogue import tr


def row(game: Summary, ticked: bool) -> Node:
    when = names.date(game.played / 1000) if game.played else ""
    title = _progress(game) if game.seats else ""
    label = tr("Select: {game}", game=names.series([title or tr("Set aside"), when]))
    tick = h("input", type="checkbox", checked=ticked, aria_label=label, data_action="tick", data_value=game.id)
    lost = tr("Not saved: storage is full or blocked. Download it to keep it, as it goes when this page is closed.")
    return h(
        "li.panel",
        h(
            "div",
            h("p", h("b", title), " ", h("span.small", when), " ", game.friend and h("span.tag", tr("From a friend"))),
            h("p", cannot_open(game.fault)) if game.fault else _players(game),
            not game.stored and h("p.fault", lost),
        ),
        h("label.tick", tick),
        h(
            ".row",
            *_ways_in(game),
            button("" if game.stored else ".second", "download", tr("Download"), value=game.id),
            button("", "delete", tr("Delete"), value=game.id),
        ),
    )


def _progress(game: Summary) -> str:
    if game.unwatched:
        return tr("Ending not yet seen")
    if game.over:
        return tr("Finished")
    return tr("Race {number} of {races}", number=game.race, races=game.races) if game.race else tr("Drafting")


def _players(game: Summary) -> Node:
    setup = names.seen_by(game.setup, game.mine)
    scores = (not game.unwatched and h("b", names.number(score)) for score in game.scores)
    return h("p.players", *(h("span", owner(setup, seat), score) for seat, score in enumerate(scores)))


def _ways_in(game: Summary) -> list[Node]:
    if not game.seats:
        return []
    watch = button(".primary" if game.friend else "", "detour", tr("Watch"), value=f"watch={game.id}")
    if game.friend:
        return [watch]
    return [button(".primary", "go", tr("Open") if game.over else tr("Continue"), value=f"game={game.id}"), watch]
