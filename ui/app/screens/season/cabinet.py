"""The cabinet: the rivals, and the bosses' racers and the tracks that have been met. It locks nothing."""

from engine.formats.links import track_link
from engine.season.deal import calendar
from engine.season.tracks import OURS, VENUES
from engine.season.tuning import TUNING, TUNINGS
from ui.app.html import Child, Element, art, button, h, image
from ui.app.page.page import Page
from ui.app.page.screen import Screen
from ui.app.parts.cards.faces import mini_card
from ui.app.parts.race.board.scenery import scene_of
from ui.app.parts.widgets import way_back
from ui.app.saves.seasons import SavedSeason
from ui.app.screens.season import pieces
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr
from ui.app.words.season import troupe
from ui.app.words.season.offers import LEAGUE_NAMES
from ui.app.words.season.tracks import VENUE_NAMES, VENUE_NOTES


def show_rival(page: Page, rival: str) -> None:
    """Their taste is shown racer by racer, as it has been seen."""
    seasons, cards = page.store.seasons, pieces.season_cards(TUNING)
    records, taste = seasons.records(), TUNINGS[TUNING].rivals[rival].taste
    seen = {
        racer
        for season in seasons.all()
        for day, raced in zip(calendar(season.ticket), season.days, strict=False)
        for who, racer in zip(day.rivals, raced.entrants, strict=False)
        if who == rival
    }

    def view() -> list[Child]:
        record = troupe.record(records[rival, True], records[rival, False])
        about = h("div", h("p.power", troupe.taste(rival)), h("p", record))
        racers = (mini_card(racer, cards[racer]) if racer in seen else _unknown() for racer in taste)
        return [h(".card-large", pieces.face(rival), about), h("h3", tr("Racers seen so far")), h(".tastes", *racers)]

    page.open(rival.title(), view)


class CabinetScreen(Screen):
    name = "cabinet"
    cards: Cards

    def __init__(self, page: Page) -> None:
        self.page, self.cards, self.seasons = page, pieces.season_cards(TUNING), page.store.seasons.all()
        self.records = page.store.seasons.records()

    def on_rival(self, rival: str) -> None:
        show_rival(self.page, rival)

    def on_venue(self, venue: str) -> None:
        def view() -> list[Child]:
            keep = venue in OURS and button(
                "", "detour", tr("Open it in the track maker"), value=track_link(VENUES[venue])
            )
            return [h("p", VENUE_NOTES[venue]), pieces.strip(VENUES[venue]), keep]

        self.page.open(VENUE_NAMES[venue], view)

    def view(self) -> Element:
        rivals, raced = TUNINGS[TUNING].rivals, [day for season in self.seasons for day in season.days]
        racers, venues = {racer for day in raced for racer in day.entrants}, {day.venue for day in raced}
        bosses = [self._racer(rival.signature) if rival.signature in racers else None for rival in rivals.values()]
        past = [self._season(season) for season in self.seasons if season.days or season.under_way]
        return h(
            ".sheet.cabinet",
            way_back(self.page) or button(".tool.way-back", "go", tr("Season"), value="season"),
            h("h1", tr("Cabinet")),
            h("section.panel.form", h("h2", tr("Rivals")), h(".trophies", *map(self._rival, rivals))),
            _shelf(tr("Bosses’ racers"), bosses),
            _shelf(tr("Tracks"), [_venue(venue) if venue in venues else None for venue in VENUES]),
            bool(past) and h("section.panel.form", h("h2", tr("Seasons")), *past),
        )

    def _rival(self, rival: str) -> Element:
        ahead, behind = self.records[rival, True], self.records[rival, False]
        mood = "calm" if ahead == behind else "sad" if ahead > behind else "smug"
        record = h("small", troupe.record(ahead, behind))
        return button(".tool", "rival", pieces.face(rival, mood), rival.title(), record, value=rival)

    def _racer(self, racer: str) -> Element:
        return button(".tool", "card", image(self.cards[racer].figure), self.cards.name(racer), value=racer)

    def _season(self, season: SavedSeason) -> Element:
        how = (
            tr("Champion!")
            if season.won
            else tr("Out on day {day}", day=len(season.days))
            if season.over
            else tr("Under way")
        )
        detail = names.series([LEAGUE_NAMES[season.ticket.league], names.points(season.points)])
        return button(".past", "go", h("b", how), " ", h("small", detail), value=f"season=my-{season.ticket.id}")


def _venue(venue: str) -> Element:
    picture = h("span.venue", art(pieces.landmark(VENUES[venue])), data_scene=scene_of(VENUES[venue]))
    return button(".tool", "venue", picture, VENUE_NAMES[venue], value=venue)


def _unknown() -> Element:
    return h("span.unknown", "?", role="img", aria_label=tr("Not met yet"))


def _shelf(title: str, things: list[Element | None]) -> Element:
    count = tr("{count} of {total}", count=sum(map(bool, things)), total=len(things))
    heading = h(".heading", h("h2", title), h("span.tag", count))
    return h("section.panel.form", heading, h(".trophies", *(thing or _unknown() for thing in things)))
