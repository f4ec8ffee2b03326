"""The career: games and wins, personal records, the racers won with, and feats."""

from functools import partial

from engine import Invalid
from ui.app.parts.starting import cannot_open, excuse_the_wait
from ui.app.parts.widgets import portrait, sheet, table
from ui.app.saves.career import FRIEND, RIVALS, Career, Result, today
from ui.app.shell import address, device, dialogs, screen
from ui.app.shell.dom import Child, Node, art, button, h, icon
from ui.app.story.feats import FEATS
from ui.app.words import calls, names
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import tr, tr_n


async def open_career(_: str) -> None:
    excuse_the_wait(tr("Career"))
    career = Career(await device.library.results())
    figures = {
        tr("Games"): len(career.results),
        tr("Wins"): career.wins,
        tr("Daily streak"): career.streak(today()),
    }
    tiles = (h(".panel", h("dt", label), h("dd", names.number(figure))) for label, figure in figures.items())
    rivals = {**names.BOT_LEVELS, FRIEND: tr("Friends")}
    against = [[rivals[rival], *map(names.number, career.against(rival))] for rival in RIVALS]
    screen.show(
        "career",
        sheet(
            tr("Career"),
            h("dl.tiles", *tiles),
            not career.results
            and h(
                ".panel.form",
                h("p", tr("Finish a game, and your career begins.")),
                button(".primary", "play", tr("Play now")),
            ),
            h(".panel", table([tr("Against"), tr("Games"), tr("Wins")], against)),
            _records(career),
            _racers(career),
            _feats(career),
        ),
        {"watch": partial(_watch, career)},
    )


def _section(title: str, count: Child, body: Node) -> Node:
    return h("section.panel.form", h(".heading", h("h2", title), count and h("span.tag", count)), body)


def _watch_button(title: str, result: Result, moment: int) -> Node:
    label = tr("Watch: {title}", title=title)
    return button("", "watch", icon("play"), value=f"{result.identity} {moment}", aria_label=label, title=label)


def _records(career: Career) -> Node | None:
    rows = []
    for kind, title in {"score": tr("Highest score"), "margin": tr("Widest win"), **calls.AWARD_TITLES}.items():
        if result := career.record(kind):
            amount, moment = result.records[kind]
            when = result.played > 0 and names.date(result.played / 1000, with_time=False)
            about = h("div", h("b", title), h("p.small", when))
            rows.append(h("li", about, h("b.amount", _amount(kind, amount)), _watch_button(title, result, moment)))
    return _section(tr("Personal records"), None, h("ul.entries", *rows)) if rows else None


def _amount(kind: str, n: int) -> str:
    match kind:
        case "score" | "margin":
            return names.points(n)
        case "chain":
            return tr_n("{n} effect", "{n} effects", n)
        case "comeback" | "dash":
            return tr_n("{n} space", "{n} spaces", n)
        case "sprint":
            return tr_n("{n} turn", "{n} turns", n)
    return names.number(n)


def _racers(career: Career) -> Node:
    def member(racer: str) -> Node:
        wins = career.racers[racer]
        count = wins > 0 and h("span.tag", names.number(wins), aria_hidden="true")
        spoken = h("span.unseen", tr_n("{n} race won", "{n} races won", wins))
        look = ".tool.won" if wins else ".tool"
        return button(look, "card", portrait(racer), names.racer(racer), count, spoken, value=racer)

    won = tr("{count} of {total}", count=len(career.racers), total=len(CARDS))
    return _section(tr("Racers you have won with"), won, h(".collection", *map(member, CARDS)))


def _feats(career: Career) -> Node:
    done = career.feats()

    def row(name: str) -> Node:
        feat, result = FEATS[name], done.get(name)
        title = tr(feat.title)
        return h(
            "li.done" if result else "li.to-do",
            art(feat.art),
            h("div", h("b", title), " ", result and h("span.tag", tr("Done")), h("p.small", tr(feat.text))),
            result and _watch_button(title, result, result.feats[name]),
        )

    count = tr("{count} of {total}", count=len(done.keys() & FEATS), total=len(FEATS))
    return _section(tr("Feats"), count, h("ul.entries", *map(row, sorted(FEATS, key=lambda name: name not in done))))


async def _watch(career: Career, value: str) -> None:
    """The saved game while it is there, and after that the link that the career keeps."""
    from engine.formats.links import game_link, open_replay

    identity, moment = value.split()
    result = next(result for result in career.results if result.identity == identity)
    saved = {game.identity: game.id for game in await device.library.summaries()}
    if identity in saved:
        address.detour(f"watch={saved[identity]}&at={moment}")
        return
    try:
        game, _ = open_replay((await device.library.link(result)).removeprefix("replay="))
        address.detour(game_link(game, min(int(moment), len(game.events))))
    except Invalid as error:
        dialogs.notice(cannot_open(error))
