"""`#challenge=DATA`: a card until I have played, which gives away nothing but scores, and then the league."""

import asyncio
from contextlib import suppress

from engine import Invalid
from engine.challenge.challenge import Challenge
from engine.challenge.league import read_link
from engine.formats.links import game_link
from ui.app.html import Child, Element, art, button, h
from ui.app.page.page import Page
from ui.app.page.screen import Screen
from ui.app.parts.challenge.league import side_by_side, standings
from ui.app.parts.challenge.sending import send_challenge
from ui.app.parts.daily import find_par
from ui.app.parts.players.seats import bot_face
from ui.app.parts.sharing.links import show_broken_link
from ui.app.parts.starting import cannot_open
from ui.app.parts.widgets import way_back
from ui.app.saves.library import FEW
from ui.app.saves.places import StorageFailed
from ui.app.story.ghost import Ghost
from ui.app.words import challenges, names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr, tr_n


async def open_challenge(page: Page, data: str) -> None:
    store = page.store
    try:
        challenge, attempts = read_link(data)
        if challenge.day and not store.daily.has_come(challenge.day):
            raise Invalid("There is no daily game for that date. Choose today, or an earlier day.")
        known, scored = store.challenges.get(challenge.deal), []
        for attempt in attempts:
            before = known.result(attempt.key)
            scored.append(attempt._replace(score=before.score) if before else attempt.scored(challenge))
            await asyncio.sleep(0)
    except Invalid as error:
        return show_broken_link(page, error)
    if challenge.day:
        await store.daily.enter_result(challenge.day)
    store.challenges.take(challenge.deal, scored)
    screen = ChallengeScreen(page, challenge, scored[0].key)
    await screen.refresh()
    return page.show(screen)


class ChallengeScreen(Screen):
    name = "challenge"

    def __init__(self, page: Page, challenge: Challenge, sender: str) -> None:
        self.page, self.store, self.challenge, self.cards = page, page.store, challenge, Cards.of(challenge.setup)
        self.league, self.sender = page.store.challenges.get(challenge.deal), sender
        self.first_try, self.beside = "to-play", self._beside()
        self.is_today = False  # whether that try is the day's own, which adds to the streak

    async def start(self) -> None:
        if self.challenge.day:
            await find_par(self.page, self.challenge.day)
            await self.refresh()

    async def refresh(self) -> None:
        library, day = self.store.library, self.challenge.day
        today = day and self.store.daily.first_try(day, await library.listing(FEW), await library.career(FEW))
        self.league = league = self.store.challenges.get(self.challenge.deal)
        self.is_today = today in ("to-play", "under-way") and not league.mine
        if self.is_today or today == "done" or league.mine or not league.first:
            self.first_try = "done" if league.mine else today if today not in ("", "gone") else "to-play"
            return
        try:
            save = await library.find(league.first)
            self.first_try = "under-way" if save and save.note.kind.strict else "gone"
        except StorageFailed:
            self.first_try = "under-way"  # opening it says why it can't be read

    async def on_begin(self) -> None:
        await self.refresh()  # another tab may have begun
        try:
            if self.is_today:
                game_id = await self.store.daily.game_for(self.challenge.day)
            elif self.first_try == "under-way":
                game_id = self.league.first
            else:
                game_id = self.store.challenge_game(self.challenge, counts=self.first_try == "to-play")
        except StorageFailed:
            return self.page.notify(tr("This browser won’t hand over its saved games just now. Reload the page."))
        return self.page.go(f"game={game_id}")

    def on_challenge(self) -> None:
        send_challenge(self.page, self.challenge.deal)

    def on_watch_result(self, key: str) -> None:
        try:
            if attempt := self.league.result(key):
                named = attempt._replace(
                    name=attempt.name or (challenges.friend("") if key != self.league.mine else "")
                )
                self.page.detour(game_link(named.game(self.challenge)))
        except Invalid as error:
            self.page.notify(cannot_open(error))

    def view(self) -> Element:
        return self._league() if self.first_try in ("done", "gone") else self._card()

    def _card(self) -> Element:
        league = self.league
        sender = league.result(self.sender) or league.results[0]
        name, marks = names.isolated(sender.name), challenges.marks(sender)
        begin = tr("Take the challenge") if self.first_try == "to-play" else tr("Continue")
        rules = tr("You get the same seat, cards and dice. Your first try counts, with no hints, odds or undo.")
        return h(
            ".sheet.challenge",
            way_back(self.page),
            h(
                "section.panel.form.to-beat",
                art("prop-trophy"),
                h("h1", tr("{name} challenges you", name=name) if name else tr("A friend challenges you")),
                h("p.score", tr("{points} to beat", points=names.points(sender.score))),
                marks and h("p.small", tr("That result is marked: {marks}.", marks=marks)),
                h("p", rules),
            ),
            self._table(),
            len(league.results) > 1 and h("section.panel.form", h("h2", tr("The league")), standings(league)),
            h(".footer", h(".row", button(".primary", "begin", begin, data_answer=True))),
        )

    def _league(self) -> Element:
        gone = not self.league.mine and h("p", tr("Your first try is over, so playing again is only practice."))
        more = h("p.small", tr("Open each friend’s reply here, and their result joins this table."))
        practise = button(".second", "begin", tr("Practise"), data_answer=True)
        return h(
            ".sheet.challenge",
            way_back(self.page),
            h("h1", tr("The league")),
            h("section.panel.form", standings(self.league, watched=True), gone, more),
            self.beside,
            self._table(),
            h(".footer", h(".row", practise, button(".primary", "challenge", tr("Challenge a friend")))),
        )

    def _beside(self) -> Child:
        """My game and the sender's, so that whoever began the challenge sees them too."""
        mine, theirs = self.league.own, self.league.result(self.league.ghost)
        if mine and theirs:
            with suppress(Invalid):  # as from a damaged backup
                ghost = Ghost(theirs.game(self.challenge), self.challenge.seat)
                return side_by_side(mine.game(self.challenge), ghost, challenges.friend(theirs.name))
        return None

    def _table(self) -> Element:
        setup, day = self.challenge.setup, self.challenge.day
        rivals = (
            h(
                "li",
                bot_face(setup, seat),
                h("b", h("bdi", names.player(setup, seat))),
                h("small", names.BOT_LEVELS[bot]),
            )
            for seat, (_, bot) in enumerate(setup.seats)
            if bot
        )
        tracks = names.series(dict.fromkeys(map(names.track, setup.tracks[: setup.races])))
        facts: list[Child] = [
            tr_n("{n} race: {tracks}", "{n} races: {tracks}", setup.races, tracks=tracks),
            day and challenges.day_twist(day),
            challenges.par(self.league.par),
            not day and setup.team_size > 1 and tr("Two racers each"),
            not day and bool(setup.cast) and tr_n("{n} invented racer", "{n} invented racers", len(setup.cast)),
            tr("{year} printing", year=setup.edition),
            any(seat.bot == "champion" for seat in setup.seats)
            and tr("Where your game parts from the first one, champions play like steady bots."),
        ]
        return h(
            "section.panel.form",
            h("h2", challenges.day_title(day) if day else tr("The table")),
            h("ul.challengers", *rivals),
            h("ul.facts", *(h("li", fact) for fact in facts if fact)),
        )
