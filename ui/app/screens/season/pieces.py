"""What the season's screens share."""

from functools import cache

from engine import Seat, Setup
from engine.inventions.shipped import pack
from engine.race import Track
from engine.race.track import SPACES
from engine.season.deal import Ticket
from engine.season.state import Season, most_lives
from engine.season.tuning import TUNINGS
from ui.app.html import Child, Element, art, button, h, icon, image
from ui.app.parts.players.seats import rival_picture
from ui.app.parts.race.board.scenery import PLACES, scene_of
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr, tr_n
from ui.app.words.season.offers import HARDSHIPS
from ui.app.words.season.troupe import Banter


@cache
def season_cards(version: int) -> Cards:
    return Cards.of(Setup((Seat(), Seat()), rules=TUNINGS[version].rules, cast=pack()))


def face(rival: str, mood: str = "calm") -> Element:
    return image(rival_picture(rival, mood), ".face")


def landmark(track: str) -> str:
    """The name of a drawing."""
    return f"prop-{PLACES[scene_of(track)].landmarks[0]}"


def said(line: Banter) -> Element:
    return h(".rival-line", face(line.rival, line.mood), h("p", h("small", line.rival.title()), " ", line.text))


def lives(season: Season) -> Element:
    most = max(season.lives, most_lives(season.ticket))
    hearts = (art("gag-heart", "" if life < season.lives else ".lost") for life in range(most))
    return h("span.lives", *hearts, role="img", aria_label=tr_n("{n} life", "{n} lives", season.lives))


def sign(track: Track, space: int) -> tuple[str, Child, str]:
    """Its class, its picture, and what a screen reader calls it."""
    if space in track.stars:
        return ".star", art("prop-star"), tr("Space {number}: star", number=space)
    if space in track.footprints:
        return ".footprints", art("prop-footprints"), tr("Space {number}: footprints", number=space)
    if distance := track.arrows.get(space):
        arrow = f"{distance:+}".replace("-", "−")
        label = tr("Space {number}: arrow of {arrow}", number=space, arrow=arrow)
        return ".ahead" if distance > 0 else ".back", h("b", arrow), label
    return "", None, tr("Space {number}", number=space)


def strip(track_id: str) -> Element:
    """The whole track at a glance."""
    track = Track.of(track_id)

    def cell(space: int) -> Element:
        look, picture, label = sign(track, space)
        shown = h("span", picture or str(space), aria_hidden="true")
        return h(f"li{look}", shown, look and h("span.unseen", label), title=label, aria_hidden=not look and "true")

    return h("ol.signs", *map(cell, SPACES), h("li.line", icon("flag"), aria_hidden="true"))


def hardships(ticket: Ticket) -> Child:
    return bool(ticket.hardships) and h("ul.notes", *(h("li", HARDSHIPS[key]) for key in ticket.hardships))


def how_it_works() -> Element:
    rules = (
        tr("Eight race days. Finish in the top two, or lose a life."),
        tr("A racer who runs then rests for two days, so plan ahead."),
        tr("On days 4 and 8, finish ahead of the boss or the season is over."),
    )
    return h("ul.notes", *(h("li", rule) for rule in rules))


def cabinet_button() -> Element:
    label = tr("Cabinet")
    return button(".tool", "detour", icon("cup"), h("span.roomy", label), value="season=cabinet", aria_label=label)
