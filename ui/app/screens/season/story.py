"""A season that is over: its story on one screen, its picture and its link."""

from engine.season.saved import season_link
from engine.season.state import Season
from engine.season.tuning import HARDSHIPS, LEAGUES
from ui.app.html import Child, Element, art, art_path, button, h, icon, image
from ui.app.page.drawing import Drawing, Lettering, Sticker
from ui.app.page.page import Page
from ui.app.page.screen import Screen
from ui.app.parts.sharing.games import LIST, LIST_WIDTH, rows, scene
from ui.app.parts.sharing.links import LinkBox
from ui.app.parts.sharing.pictures import PictureBox
from ui.app.screens.season import pieces
from ui.app.screens.season.choices import offer_picture
from ui.app.screens.season.days import day_title, finishers
from ui.app.screens.season.keeper import Keeper
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import joined, tr
from ui.app.words.season import offers, troupe


class StoryScreen(Screen):
    name = "season-story"
    cards: Cards

    def __init__(self, page: Page, keeper: Keeper, season: Season) -> None:
        self.page, self.keeper, self.season = page, keeper, season
        self.cards, self.tally = pieces.season_cards(season.ticket.version), keeper.seasons.tally()
        game, day = keeper.last_race(season.ticket), season.days[season.today - 1]
        self.lines = troupe.after_race(game, day.rivals, season.raced[-1].places, day.boss)[:1] if game else []
        self.next_league = min(season.ticket.league + season.won, self.tally.league)

    def start(self) -> None:
        self.page.guard(swapped=True)

    def on_again(self) -> None:
        self.keeper.deal(self.next_league, self.page.presets.seed)
        self.page.go("season", replace=True)

    def on_watch(self, day: str) -> None:
        self.page.detour(self.keeper.replay(self.season.ticket, int(day)))

    def on_share(self) -> None:
        link = LinkBox(self.page, lambda: season_link(self.season.ticket))
        picture = PictureBox(self.page, self._drawing(), link.link)
        note = h("p.small", tr("The link gives a friend the same draft, tracks, rivals and dice."))
        self.page.open(tr("Share this season"), lambda: [picture.view(), *link.view(), note], link, picture)

    def tools(self) -> Child:
        return pieces.cabinet_button()

    def view(self) -> Element:
        season, league = self.season, self.season.ticket.league
        best = season.points == self.tally.best > 0 and self.tally.played > 1 and h("span.tag", tr("Your best"))
        score = h("p", h("b", names.points(season.points), data_score=season.points), " ", best)
        about = h("div", h("h1", self._headline()), h("p", self._cause()), score)
        onward = button(".primary", "again", tr("New season"), data_answer=True)
        if waiting := next((other for other in self.keeper.seasons.all() if other.under_way), None):
            address = f"season=my-{waiting.ticket.id}"
            onward = button(".primary", "go", tr("Back to my season"), value=address, data_answer=True)
        buttons = button("", "share", icon("share"), tr("Share")), onward
        return h(
            ".sheet.season-story",
            h(".season-end", art("prop-trophy") if season.won else art("prop-signpost"), about, data_won=season.won),
            *map(pieces.said, self.lines),
            bool(season.raced) and not season.won and finishers(season, self.cards),
            season.won and league < LEAGUES and h("p.panel.opened", self._opened(league + 1)),
            h("ol.panel.chapters", *map(self._chapter, range(season.today))),
            h(".footer", h(".row", *buttons)),
        )

    def _headline(self) -> str:
        return tr("Champion!") if self.season.won else tr("Out on day {day}", day=max(1, self.season.today))

    def _cause(self) -> str:
        season = self.season
        if season.won or season.retired:
            return offers.LEAGUE_NAMES[season.ticket.league] if season.won else tr("You gave up.")
        if season.raced[-1].passed:
            return tr("That was the last life.")
        if season.ticket.outright:
            return tr("That race had to be won.")
        boss, (mine, theirs, *_) = season.days[season.today - 1].rivals[0].title(), season.raced[-1].places
        if mine == theirs:
            return tr("You ended level with {boss}, and had to be ahead.", boss=boss)
        return tr("{boss} had to be beaten.", boss=boss)

    def _opened(self, league: int) -> str:
        opened = tr("Now open: {league}.", league=offers.LEAGUE_NAMES[league])
        return joined(opened, offers.HARDSHIPS[HARDSHIPS[league - 2]])

    def _chapter(self, number: int) -> Element:
        season, cards = self.season, self.cards
        raced, day, title = season.raced[number], season.days[number], day_title(season, number)
        taken = [offer for before, offer in season.taken if before == number + 1]
        told = names.series(
            [cards.name(raced.line_up[0]), *(offers.pitch(each, season, cards).title for each in taken)]
        )
        return h(
            "li",
            h(
                f"b.place-{raced.places[0]}",
                str(raced.places[0]),
                role="img",
                aria_label=offers.FINISHES[raced.places[0]],
            ),
            image(cards[raced.line_up[0]].figure),
            h("div", h("b", title), h("p.small", told)),
            day.boss and pieces.face(day.rivals[0], "sad" if raced.passed else "glad"),
            *(image(offer_picture(offer, cards), ".took") for offer in taken if not day.boss),
            raced.lost > 0 and art("gag-heart", ".lost"),
            button(".tool", "watch", icon("play"), value=number, aria_label=tr("Watch: {title}", title=title)),
        )

    def _drawing(self) -> Drawing:
        season, cards = self.season, self.cards
        earned = dict.fromkeys(season.stable, 0)
        for raced in season.raced:
            earned[raced.line_up[0]] = earned.get(raced.line_up[0], 0) + raced.points
        stars = [cards[racer].figure for racer in sorted(earned, key=lambda racer: -earned[racer])]
        detail = names.series([offers.LEAGUE_NAMES[season.ticket.league], names.points(season.points)])
        drawing = scene(self._headline(), detail, [*[art_path("prop-trophy")] * season.won, *stars][:3])
        for number, (raced, y) in enumerate(zip(season.raced, rows(season.today), strict=True)):
            drawing.layers.append(Sticker(art_path(pieces.landmark(season.days[number].track)), LIST + 50, y, 52))
            drawing.layers.append(Lettering(names.track(season.days[number].track), LIST + 90, y, 32, 250))
            drawing.layers.append(Sticker(cards[raced.line_up[0]].figure, LIST + 385, y, 58))
            drawing.layers.append(
                Lettering(offers.FINISHES[raced.places[0]], LIST + LIST_WIDTH - 22, y, 30, 150, 1, "right")
            )
        return drawing
