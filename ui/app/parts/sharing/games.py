"""Share, for a finished game or one of its awards: a picture to post, and a link to the replay.

Others will see the picture, so nobody is "you".
"""

from engine.game import Game, Setup, View
from ui.app.html import Child, art_path
from ui.app.page.drawing import Drawing, Lettering, Outline, Sticker, box
from ui.app.page.page import Page
from ui.app.parts.players.seats import COLOURS, EMBLEMS
from ui.app.parts.sharing.clip import Clip
from ui.app.parts.sharing.links import replay_box, what_a_link_holds
from ui.app.parts.sharing.pictures import ClipBox, PictureBox
from ui.app.story.awards import Award, awards
from ui.app.story.beats import actor, folded, tell
from ui.app.story.stats import longest_chain, turns
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import joined, tr, tr_n

WIDTH, HEIGHT = 1200, 630
INK, CREAM, YELLOW, GRASS = "#2b1b3d", "#fffdf7", "#ffd63d", "#9ce2b0"
SPACES = ("#ff8fc0", "#9ccbff", "#fffdf7", "#ff8a7d", "#c9b0ff")
LEFT, LEFT_WIDTH = 285, 500  # the middle of the half that holds the headline and the figures
LIST, LIST_TOP, LIST_WIDTH, LIST_HEIGHT = 570, 30, 600, 570
GROUND = 500
LINES = 7


def share_finished(page: Page, game: Game, seen: Setup, span: str) -> None:
    """`seen` is its table, from `names.seen_by`. `span` is that of an award, or empty for the result."""
    award = next((award for award in awards(seen, game.events) if f"{award.start} {award.end}" == span), None)
    link = replay_box(page, game, award.start if award else None)
    picture = PictureBox(page, _moment(game, award) if award else _result(game, seen), link.link)
    title = tr("Share this moment") if award else tr("Share this game")
    clip = ClipBox(page, lambda: _film(game, award or next(iter(awards(seen, game.events)), None)), link.link)

    def view() -> list[Child]:
        return [not clip.made and picture.view(), clip.view(), *link.view(), what_a_link_holds()]

    page.open(title, view, link, picture, clip)


def _film(game: Game, award: Award | None) -> Clip:
    """With no award, the best moment is the longest chain, or else the last turn."""
    if award:
        return Clip(game, award.start, award.end, award.title, award.racer)
    played = turns(game.setup, game.events)
    turn = longest_chain(played) or played[-1]
    return Clip(game, turn.beats[0].start, turn.beats[-1].end, tr("Race {number}", number=turn.race))


def scene(headline: str, detail: str, figures: list[str]) -> Drawing:
    """Up to three figures, the first largest, beside an empty list. Each is an image's address."""
    flanks = zip((1, -1), figures[1:], strict=False)
    layers: list[Outline | Lettering | Sticker] = [
        box(0, 0, WIDTH, HEIGHT, YELLOW),
        box(0, GROUND - 50, WIDTH, HEIGHT, GRASS),
        *(box(112 * at - 44, GROUND - 34, 104, 76, SPACES[at % len(SPACES)], 16) for at in range(WIDTH // 112 + 2)),
        box(LIST, LIST_TOP + 8, LIST_WIDTH, LIST_HEIGHT, INK, 28),
        box(LIST, LIST_TOP, LIST_WIDTH, LIST_HEIGHT, CREAM, 28),
        Lettering(headline, LEFT, 96, 66, LEFT_WIDTH, 2, "center"),
        Lettering(detail, LEFT, 200, 30, LEFT_WIDTH, 2, "center"),
        Lettering("Magical Athlete", LEFT, HEIGHT - 44, 44, LEFT_WIDTH, 1, "center"),
        *(Sticker(figure, LEFT + 185 * side, GROUND - 60, 160) for side, figure in flanks),
        Sticker(figures[0], LEFT, GROUND - 110, 270),
    ]
    return Drawing(WIDTH, HEIGHT, joined(headline, detail), layers)


def rows(count: int) -> list[float]:
    """How far down each line of a scene's list is."""
    pitch = min(110, (LIST_HEIGHT - 24) / max(1, count))
    return [LIST_TOP + LIST_HEIGHT / 2 + pitch * (row - (count - 1) / 2) for row in range(count)]


def _result(game: Game, seen: Setup) -> Drawing:
    view, cards = View(seen, game.events), Cards.of(seen)
    ran = [(racer, piece) for race in view.races for racer, piece in race.pieces.items()]
    best = [racer for racer, piece in sorted(ran, key=lambda run: -run[1].points) if piece.player in view.winners]
    if view.winners == [names.you(seen)] and not seen.seats[view.winners[0]].name:
        headline = tr("I won!")
    else:
        players = names.listed(names.player(game.setup, seat) for seat in view.winners)
        headline = tr_n("{players} wins!", "{players} win together!", len(view.winners), players=players)
    figures = [*(cards[racer].figure for racer in best[:3]), art_path("prop-trophy")]
    drawing = scene(headline, names.points(max(view.scores)), figures)
    ranking = sorted(range(seen.players), key=lambda seat: -view.scores[seat])
    for seat, y in zip(ranking, rows(len(ranking)), strict=True):
        team = [cards[racer].figure for racer, piece in ran if piece.player == seat]
        pitch = min(62, 182 / max(1, len(team) - 1))
        drawing.layers.append(Outline(EMBLEMS[seat], COLOURS[seat], 2.4, LIST + 22, y - 19, 1.6))
        drawing.layers.append(Lettering(names.player(game.setup, seat), LIST + 72, y, 36, 190))
        drawing.layers.extend(Sticker(figure, LIST + 300 + at * pitch, y, 60) for at, figure in enumerate(team))
        drawing.layers.append(Lettering(names.number(view.scores[seat]), LIST + LIST_WIDTH - 22, y, 46, 60, 1, "right"))
    return drawing


def _moment(game: Game, award: Award) -> Drawing:
    drawing = scene(award.title, award.text, [award.cards[award.racer].figure, art_path("prop-star")])
    told = tell(names.seen_by(game.setup, ()), game.events[: award.end])
    beats = folded(beat for beat in told if beat.start > award.start)
    if len(beats) > LINES:  # the plain steps go first
        beats = [beat for beat in beats if beat.chain or beat.first.kind == "place"]
    shown = beats[-LINES:]  # the pay-off comes last
    heights, left, width = rows(len(shown)), LIST + 96, LIST_WIDTH - 116
    for beat, y in zip(shown, heights, strict=False):
        figure = award.cards[racer].figure if (racer := actor(beat.first)) else art_path("prop-flag")
        drawing.layers.extend((Sticker(figure, LIST + 50, y, 64), Lettering(beat.text, left, y, 28, width, 2)))
    return drawing
