"""The picture that goes with a shared game: its result, or a moment. Others will see it, so nobody is "you"."""

from engine.game import Game, Setup, View
from ui.app.parts.seats import COLOURS, EMBLEMS
from ui.app.shell.canvas import Canvas
from ui.app.story.awards import Award
from ui.app.story.beats import actor, folded, tell
from ui.app.words import names
from ui.app.words.catalogue import joined, tr, tr_n

WIDTH, HEIGHT = 1200, 630
INK, CREAM, YELLOW, GRASS = "#2b1b3d", "#fffdf7", "#ffd63d", "#9ce2b0"
SPACES = ("#ff8fc0", "#9ccbff", "#fffdf7", "#ff8a7d", "#c9b0ff")
LEFT, LEFT_WIDTH = 285, 500  # the middle of the half that holds the headline and the figures
LIST, LIST_TOP, LIST_WIDTH, LIST_HEIGHT = 570, 30, 600, 570
GROUND = 500
LINES = 7


def blank() -> Canvas:
    return Canvas(WIDTH, HEIGHT, INK)


async def draw_result(canvas: Canvas, game: Game, seen: Setup) -> None:
    view = View(seen, game.events)
    winners, points = view.winners, max(view.scores)
    teams: list[list[str]] = [[] for _ in seen.seats]
    for race in view.races:
        for racer, piece in sorted(race.pieces.items(), key=lambda item: -item[1].points):
            teams[piece.player].append(racer)
    if winners == [names.you(seen)] and not seen.seats[winners[0]].name:
        headline = tr("I won!")
    else:
        players = names.listed(_name(seen, seat) for seat in winners)
        headline = tr_n("{players} wins!", "{players} win together!", len(winners), players=players)
    earned = {racer: piece.points for race in view.races for racer, piece in race.pieces.items()}
    best = sorted((racer for seat in winners for racer in teams[seat]), key=lambda racer: -earned[racer])
    await _scene(canvas, headline, names.points(points), best[:3], "prop-trophy")

    ranking = sorted(range(seen.players), key=lambda seat: -view.scores[seat])
    for seat, y in zip(ranking, _rows(len(ranking)), strict=True):
        canvas.path(EMBLEMS[seat], LIST + 22, y - 19, 1.6, COLOURS[seat])
        canvas.text(_name(seen, seat), LIST + 72, y, 36, 190)
        for index, racer in enumerate(teams[seat]):
            await canvas.art(racer, LIST + 300 + index * min(62, 182 / max(1, len(teams[seat]) - 1)), y, 60)
        canvas.text(names.number(view.scores[seat]), LIST + LIST_WIDTH - 22, y, 46, 60, align="right")


async def draw_moment(canvas: Canvas, game: Game, award: Award) -> None:
    await _scene(canvas, award.title, award.text, [award.racer], "prop-star")
    told = tell(names.seen_by(game.setup, ()), game.events[: award.end])
    beats = folded(beat for beat in told if beat.start > award.start)
    if len(beats) > LINES:  # the plain steps go first
        beats = [beat for beat in beats if beat.chain or beat.first.kind == "place"]
    shown = beats if len(beats) <= LINES else beats[: LINES - 1]
    rows = _rows(min(len(beats), LINES))
    for beat, y in zip(shown, rows, strict=False):
        await canvas.art(actor(beat.first) or "prop-flag", LIST + 50, y, 64)
        canvas.text(beat.text, LIST + 96, y, 28, LIST_WIDTH - 116, lines=2)
    if more := len(beats) - len(shown):
        canvas.text(tr_n("…and {n} more.", "…and {n} more.", more), LIST + 96, rows[-1], 28, LIST_WIDTH - 116)


def _name(seen: Setup, seat: int) -> str:
    name, bot = seen.seats[seat]
    return tr("Me") if seat == names.you(seen) and not name else names.sitter(seat, name, bot)


def _rows(count: int) -> list[float]:
    pitch = min(110, (LIST_HEIGHT - 24) / max(1, count))
    return [LIST_TOP + LIST_HEIGHT / 2 + pitch * (row - (count - 1) / 2) for row in range(count)]


async def _scene(canvas: Canvas, headline: str, detail: str, racers: list[str], prop: str) -> None:
    canvas.node.setAttribute("aria-label", joined(headline, detail))
    canvas.box(0, 0, WIDTH, HEIGHT, YELLOW)
    canvas.box(0, GROUND - 50, WIDTH, HEIGHT, GRASS)
    for index in range(WIDTH // 112 + 2):
        canvas.box(112 * index - 44, GROUND - 34, 104, 76, SPACES[index % len(SPACES)], 16)
    canvas.box(LIST, LIST_TOP + 8, LIST_WIDTH, LIST_HEIGHT, INK, 28)
    canvas.box(LIST, LIST_TOP, LIST_WIDTH, LIST_HEIGHT, CREAM, 28)
    canvas.text(headline, LEFT, 96, 66, LEFT_WIDTH, lines=2, align="center")
    canvas.text(detail, LEFT, 200, 30, LEFT_WIDTH, lines=2, align="center")
    canvas.text("Magical Athlete", LEFT, HEIGHT - 44, 44, LEFT_WIDTH, align="center")
    flanks = [*racers[1:], prop][:2]
    for side, name in zip((1, -1), flanks, strict=False):
        await canvas.art(name, LEFT + 185 * side, GROUND - 60, 160)
    await canvas.art(racers[0], LEFT, GROUND - 110, 270)
