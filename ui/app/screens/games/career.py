"""The career: games and wins, personal records, the racers won with, and feats."""

from engine import Invalid
from engine.game.setup import NAME_LENGTH
from engine.reading import tidy_text
from ui.app.html import Child, Element, art, button, h, icon
from ui.app.page.page import Page
from ui.app.page.screen import Screen
from ui.app.parts.cards.faces import portrait
from ui.app.parts.starting import cannot_open
from ui.app.parts.widgets import table, text_field
from ui.app.saves.career import FRIEND, RIVALS, Career, Result
from ui.app.saves.places import StorageFailed
from ui.app.screens.games.frame import excuse_the_wait, frame
from ui.app.screens.games.friends import FriendsRecord
from ui.app.story.feats import FEATS
from ui.app.words import calls, names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr, tr_n


async def open_career(page: Page, _: str) -> None:
    excuse_the_wait(page, "career")
    page.show(CareerScreen(page, await page.store.library.career()))


class CareerScreen(Screen):
    name = "career"

    def __init__(self, page: Page, career: Career) -> None:
        self.page, self.library, self.career = page, page.store.library, career
        self.my_name, self.friends = page.store.settings.name, FriendsRecord(page)
        self.parts = (self.friends,)

    def on_my_name(self, name: str) -> None:
        self.my_name = name

    async def on_recount(self) -> None:
        self.page.store.settings.change(name=tidy_text(self.my_name, NAME_LENGTH))
        found = await self.library.recount(result.id for result in self.career.results if not result.place)
        self.career = await self.library.career()
        self.page.notify(tr_n("{n} game now counts as yours.", "{n} games now count as yours.", found))

    async def on_watch(self, value: str) -> None:
        """The saved game while it is there, and after that the link that the career keeps."""
        from engine.formats.links import game_link, open_replay

        identity, moment = value.split()
        result = next(result for result in self.career.results if result.identity == identity)
        saved = {game.identity: game.id for game in (await self.library.listing()).games}
        try:
            if identity in saved:
                return self.page.detour(f"watch={saved[identity]}&at={moment}")
            game, _ = open_replay((await self.library.link(result)).removeprefix("replay="))
            self.page.detour(game_link(game, min(int(moment), len(game.events))) + "&mine")
        except Invalid as error:
            self.page.notify(cannot_open(error))
        except StorageFailed:
            self.page.notify(tr("This browser won’t hand over its saved games just now. Reload the page."))

    def view(self) -> Element:
        career = self.career
        if not career.whole:
            return frame("career", whole=False)
        streak = career.streak(self.page.store.daily.today)
        figures = {tr("Games"): len(career.results), tr("Wins"): career.wins, tr("Daily streak"): streak}
        seasons = self.page.store.seasons.tally()
        figures |= {
            tr("Seasons"): seasons.played,
            tr("Seasons won"): seasons.won,
            tr("Best season’s points"): seasons.best,
        }
        tiles = (h(".panel", h("dt", label), h("dd", names.number(figure))) for label, figure in figures.items())
        rivals = {**names.BOT_LEVELS, FRIEND: tr("Friends")}
        against = [[rivals[rival], *map(names.number, its)] for rival in RIVALS if (its := career.against(rival))[0]]
        begin = (h("p", tr("Finish a game, and your career begins.")), button(".primary", "play", tr("Play now")))
        return frame(
            "career",
            h("dl.tiles", *tiles),
            not (career.results or seasons.played) and h(".panel.form", *begin),
            any(not result.place for result in career.results) and self._who(),
            bool(against) and h(".panel", table([tr("Against"), tr("Games"), tr("Wins")], against)),
            *self.friends.view(),
            _records(career),
            _racers(career, Cards.printed(self.page.presets.edition)),
            _feats(career),
        )

    def _who(self) -> Element:
        why = tr("When several people share this device, a result is yours only if a player has your name.")
        field = text_field("my-name", tr("Your name"), self.my_name, placeholder=tr("Your name"))
        return h("form.panel.form", h("p", why), h(".row", field, h("button", tr("That’s me"))), data_submit="recount")


def _section(title: str, count: Child, body: Element) -> Element:
    return h("section.panel.form", h(".heading", h("h2", title), count and h("span.tag", count)), body)


def _watch_button(title: str, result: Result, moment: int) -> Element:
    label = tr("Watch: {title}", title=title)
    return button("", "watch", icon("play"), value=f"{result.identity} {moment}", aria_label=label, title=label)


def _records(career: Career) -> Child:
    rows = []
    for kind, title in {"score": tr("Highest score"), "margin": tr("Widest win"), **calls.AWARD_TITLES}.items():
        if result := career.record(kind):
            amount, moment = result.records[kind]
            when = result.played > 0 and names.date(result.played / 1000, with_time=False)
            about = h("div", h("b", title), h("p.small", when))
            rows.append(h("li", about, h("b.amount", _amount(kind, amount)), _watch_button(title, result, moment)))
    return bool(rows) and _section(tr("Personal records"), None, h("ul.entries", *rows))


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


def _racers(career: Career, cards: Cards) -> Element:
    def member(racer: str) -> Element:
        wins = career.racers[racer]
        count = wins > 0 and h("span.tag", names.number(wins), aria_hidden="true")
        spoken = h("span.unseen", tr_n("{n} race won", "{n} races won", wins))
        look = ".tool.won" if wins else ".tool"
        return button(look, "card", portrait(cards[racer]), cards.name(racer), count, spoken, value=racer)

    won = tr("{count} of {total}", count=len(career.racers.keys() & cards), total=len(cards))
    return _section(tr("Racers you have won with"), won, h(".collection", *map(member, cards)))


def _feats(career: Career) -> Element:
    done = career.feats()

    def row(name: str) -> Element:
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
