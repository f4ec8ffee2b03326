"""A season under way: the draft, the day's entry, the offers, and aiming one."""

from contextlib import suppress

from engine import Invalid
from engine.season.offers import offers
from engine.season.rules import RETIRE, moves, play
from engine.season.state import Move, Season
from engine.season.tuning import BOSS_DAYS, DAYS
from ui.app.html import Child, Element, button, h, image
from ui.app.page.page import Page
from ui.app.page.screen import Screen
from ui.app.parts.widgets import select
from ui.app.screens.season import choices, days, pieces
from ui.app.screens.season.cabinet import show_rival
from ui.app.screens.season.keeper import Keeper
from ui.app.screens.season.tips import SignTips
from ui.app.story.earnings import earnings
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import joined, tr
from ui.app.words.season import troupe
from ui.app.words.season.offers import LEAGUE_NAMES, pitch


class SeasonScreen(Screen):
    """An offer that must be aimed is only `trying` until its first aim, so it can be put back."""

    name = "season"
    cards: Cards

    def __init__(self, page: Page, keeper: Keeper, season: Season) -> None:
        self.page, self.keeper, self.cards = page, keeper, pieces.season_cards(season.ticket.version)
        self.records, self.tally = keeper.seasons.records(), keeper.seasons.tally()
        self.lines, self.earned = list[troupe.Banter](), ""
        if season.picks and (game := keeper.last_race(season.ticket)):
            day = season.days[season.today - 1]
            self.lines = troupe.after_race(game, day.rivals, season.raced[-1].places, day.boss)
            self.earned = earnings(game.setup, game.events).get(season.raced[-1].line_up[0], "")
        self.looking = BOSS_DAYS[0] if season.phase == "draft" else season.today
        self.tips = SignTips(page)
        self._show(season)

    def _show(self, stored: Season, trying: tuple[Move, ...] = ()) -> None:
        self.stored, self.trying = stored, trying
        self.season = play(stored, *trying) if trying else stored
        self.options = moves(self.season)
        self.chosen: int | None = None
        self.tips.forget()
        self.page.guard()

    def _find_tips(self) -> None:
        if self._aims_at == "space":
            self.tips.look_at(self.season, self.looking)

    def start(self) -> None:
        self._find_tips()
        self._warn_if_unstored()

    def refresh(self) -> None:
        with suppress(Invalid):
            if (stored := self.keeper.find(self.stored.ticket)) and stored.log != self.stored.log:
                self._reopen(stored)

    def marks(self) -> dict[str, object]:
        return {"screen": self.name, "step": len(self.stored.log)}

    # Actions

    def on_look(self, day: str) -> None:
        self.looking = int(day)
        if self.season.phase == "aim" and not self.options[0].what:
            self.chosen = self.options.index(Move("aim", day=self.looking)) if self._aims_at == "day" else None
        self._find_tips()
        self.page.reveal(".day")

    def on_select(self, index: str) -> None:
        self.chosen = int(index)
        if self._aims_at in ("day", "entrant"):
            self.looking = self.options[self.chosen].day

    def on_confirm(self) -> None:
        if self.chosen is None:
            return
        move = self.options[self.chosen]
        if move.kind == "take" and play(self.season, move).in_hand:
            self._show(self.stored, (move,))
        else:
            self._make(*self.trying, move)
        self._find_tips()
        self.page.scroll_to_top()
        self.page.focus("#screen h1")

    def on_put_back(self) -> None:
        self._show(self.stored)
        self.page.focus("#screen h1")

    def on_league(self, league: str) -> None:
        self._reopen(self.keeper.deal(int(league), self.page.presets.seed))

    def on_watch(self, day: str) -> None:
        self.page.detour(self.keeper.replay(self.season.ticket, int(day)))

    def on_rival(self, rival: str) -> None:
        show_rival(self.page, rival)

    def on_about(self) -> None:
        def view() -> list[Child]:
            retire = button(".danger", "retire", tr("Give up this season"))
            return [pieces.how_it_works(), pieces.hardships(self.season.ticket), bool(self.stored.log) and retire]

        self.page.open(LEAGUE_NAMES[self.season.ticket.league], view)

    def on_retire(self) -> None:
        season = self.keeper.choose(self.stored, RETIRE)
        self.page.go(f"season=my-{season.ticket.id}" if season.raced else "season", replace=True)

    def _make(self, *made: Move) -> None:
        season = self.keeper.choose(self.stored, *made)
        if season.phase in ("race", "over") or season.today != self.stored.today:
            self._reopen(season)
            return
        self._show(season)
        self._warn_if_unstored()
        if season.phase == "entry":
            self.looking = season.today

    def _reopen(self, season: Season) -> None:
        self.page.go(f"season=my-{season.ticket.id}", replace=True)

    def _warn_if_unstored(self) -> None:
        if not self.keeper.seasons.is_stored:
            self.page.notify(tr("This browser’s storage is full or blocked, so a refresh would lose the season."))

    # View

    @property
    def _aims_at(self) -> str:
        if not self.season.in_hand:
            return ""
        first = self.options[0]
        if first.what:
            return "racer" if first.what in self.season.stable else "entrant"
        return "space" if first.space else "day"

    @property
    def _racer_in_mind(self) -> str:
        if self.chosen is None:
            return ""
        move = self.options[self.chosen]
        racer = offers(self.season)[self.chosen].what if move.kind == "take" else move.what
        return racer if racer in self.cards and self._aims_at != "entrant" else ""

    def tools(self) -> Child:
        return pieces.cabinet_button()

    def menu(self) -> list[Child]:
        return [bool(self.stored.log) and button("", "about", tr("Give up this season"))]

    def view(self) -> Element:
        season, phase = self.season, self.season.phase
        league = button(".tool.league", "about", LEAGUE_NAMES[season.ticket.league])
        status = h(
            ".season-status",
            league,
            pieces.lives(season),
            h("b", names.points(season.points), data_score=season.points),
        )
        grid = self._aims_at == "space" and choices.space_grid(
            season, self.cards, self.looking, self.options, self.chosen, self.tips.on(self.looking)
        )
        ahead = (
            days.calendar_row(season, self.cards, self.looking),
            days.day_panel(season, self.cards, self.looking, self.records, self._racer_in_mind, grid),
        )
        to_come, owned = h(".to-come", *ahead), h(".owned", *self._owned())
        title, *asked = self._asked()
        return h(
            ".season",
            h(".season-head", h("h1", title), status),
            h(".asked", *asked),
            *((to_come, owned) if phase in ("entry", "aim") else (owned, to_come)),
            self._footer(),
            data_phase=phase,
            key=len(season.log),
        )

    def _asked(self) -> tuple[str, *tuple[Child, ...]]:
        season, cards, options, chosen = self.season, self.cards, self.options, self.chosen
        today = tr("Day {day} of {days}", day=season.today + 1, days=DAYS)
        if season.phase == "draft":
            title = tr(
                "Draft racer {number} of {total}", number=len(season.stable) + 1, total=len(season.ticket.tuning.draft)
            )
            return title, not season.stable and self._welcome(), choices.racer_cards(cards, options, chosen)
        if season.phase == "offer":
            heading = h("h2", tr("A winner’s offers: take one") if season.golden else tr("Take one offer"))
            title = tr("After day {day}", day=season.today)
            debrief = days.debrief(season, cards, self.lines, self.earned)
            return title, debrief, heading, choices.offer_cards(season, cards, chosen)
        if season.in_hand:
            title, text = pitch(season.in_hand, season, cards)
            return title, *self._aiming(text)
        day = season.days[season.today]
        rival = day.rivals[0]
        record = self.records[rival, True], self.records[rival, False]
        racer = cards.name(season.entrants(season.today)[0])
        return today, pieces.said(troupe.before_race(rival, racer, day.boss, *record, season.today, season.lives))

    def _welcome(self) -> Element:
        ticket = self.season.ticket
        open_to_me = sorted({*range(1, self.tally.league + 1), ticket.league})  # a friend's link opens only its own
        leagues = {str(league): LEAGUE_NAMES[league] for league in open_to_me}
        return h(
            ".panel.form",
            len(leagues) > 1 and select("league", tr("League"), leagues, str(ticket.league)),
            pieces.hardships(ticket) or pieces.how_it_works(),
        )

    def _aiming(self, text: str) -> list[Child]:
        season, options, chosen = self.season, self.options, self.chosen
        if self._aims_at == "racer":
            return [h("p", text), choices.racer_cards(self.cards, options, chosen)]
        if self._aims_at == "entrant":
            return [h("p", text), choices.entrant_cards(season, self.cards, options, chosen)]
        if self._aims_at == "day":
            picks = (
                choices.option("", at, chosen, days.day_title(season, move.day)) for at, move in enumerate(options)
            )
            return [h("p", text), pieces.strip(season.in_hand.what if season.in_hand else ""), h(".row", *picks)]
        here = any(move.day == self.looking for move in options)
        how = joined(
            tr("Choose a day, then a space. Signs act on every racer."),
            tr("A space that suits one of your racers shows its figure."),
        )
        return [h("p", joined(text, how if here else tr("This track has none. Choose another day.")))]

    def _owned(self) -> list[Child]:
        season, cards = self.season, self.cards

        def perk(title: str, text: str, picture: str, kind: str) -> Element:
            cheers = f"{season.cheers}/{season.ticket.tuning.cheers}"
            return h(
                "li",
                image(picture),
                h("p", h("b", title), " ", kind == "fan-club" and h("span.tag", cheers), " ", text),
            )

        lasting = (offer for _, offer in season.taken if offer.kind in season.perks)
        perks = [
            perk(*pitch(offer, season, cards), choices.offer_picture(offer, cards), offer.kind) for offer in lasting
        ]
        stable = season.phase != "entry" and bool(season.stable)
        return [
            stable and h("h2", tr("Your stable")),
            stable and choices.stable_row(season, cards),
            bool(perks) and h("ul.perks", *perks),
        ]

    def _footer(self) -> Element:
        season, cards = self.season, self.cards
        move = None if self.chosen is None else self.options[self.chosen]
        labels = {"draft": tr("Choose a racer"), "entry": tr("Choose who runs"), "offer": tr("Choose an offer")}
        label, entry = labels.get(season.phase, tr("Confirm")), season.phase == "entry"
        if move and move.kind in ("draft", "enter"):
            racer = cards.name(move.what)
            label = (
                tr("Race {racer} on day {day}", racer=racer, day=season.today + 1)
                if entry
                else tr("Sign {racer}", racer=racer)
            )
        elif move and move.kind == "take":
            label = tr("Take it")
        confirm = button(".primary", "confirm", label, disabled=not move, data_confirm=True)
        return h(
            ".footer",
            entry and choices.stable_row(season, cards, self.options, self.chosen),
            entry
            and h(
                "p.power-read",
                cards[move.what].text if move else tr("Tap a racer to read its power."),
                aria_hidden="true",
            ),
            h(".row", bool(self.trying) and button("", "put-back", tr("Other offers")), confirm),
        )
