"""The workbench, on which one racer is made, and the shelf of those that are kept."""

import unicodedata
from itertools import islice
from random import Random

from engine import Invalid
from engine.formats.links import open_racer
from engine.inventions import Invention
from engine.inventions.rules import NAME_LENGTH
from engine.inventions.shipped import pack, printed
from engine.reading import tidy_text
from engine.workshop.editing import BLANK
from engine.workshop.surprise import surprise
from ui.app.html import Child, Element, aria, button, h, icon, image, lazy
from ui.app.page.page import Page
from ui.app.page.screen import Screen
from ui.app.parts.cards.faces import card_face, portrait, power_text
from ui.app.parts.makers import maker_head
from ui.app.parts.sharing.links import show_broken_link
from ui.app.parts.widgets import text_field
from ui.app.saves.kept import numbered
from ui.app.saves.places import StorageFailed
from ui.app.saves.racers import Work
from ui.app.screens.workshop.dressing import Dressing
from ui.app.screens.workshop.fairness import Fairness
from ui.app.screens.workshop.outings import Outings
from ui.app.screens.workshop.sentence import Sentence
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr, tr_as
from ui.app.words.errors import explain
from ui.app.words.invented.card import card_of
from ui.app.words.invented.figure import Looks

# Nonsense reads the same in every language.
SYLLABLES = (
    ("Zib", "Mog", "Wob", "Plon", "Gru", "Bim", "Snor", "Kip", "Flum", "Dax"),
    ("bo", "ix", "zle", "ka", "mo", "pip"),
)
UNDOS = 30


def open_workshop(page: Page, data: str) -> None:
    try:
        racer = open_racer(data) if data else None
    except Invalid as error:
        show_broken_link(page, error)
    else:
        page.show(SharedRacer(page, racer) if racer else WorkshopScreen(page))


def _blank(rng: Random) -> Invention:
    return Invention("", "".join(map(rng.choice, SYLLABLES)), (BLANK,)).with_looks(Looks.random(rng)).with_own_id()


def _dressed(racer: Invention) -> Invention:
    """Without looks of its own, its figure would change with every letter of its name."""
    return racer.with_looks(Looks.of(racer)).with_own_id()


def _keep(page: Page, racer: Invention, instead_of: str = "") -> Invention | None:
    try:
        kept = page.store.racers.keep(racer, instead_of)
    except Invalid as error:
        page.notify(explain(error))
    except StorageFailed:
        page.notify(tr("This browser would not store the racer. Share its link with yourself to keep it."))
    else:
        page.announce(tr("{racer} is kept.", racer=card_of(kept).name))
        return kept
    return None


class WorkshopScreen(Screen):
    name = "workshop"

    def __init__(self, page: Page) -> None:
        self.page, self.rng = page, Random(page.presets.seed)
        *self.past, self.work = page.store.racers.on_bench() or [Work(_blank(self.rng))]
        self.named: Work | None = None  # as the last letter typed left it
        self.typed, self.kept = self.work.racer.name, tuple(page.store.racers.all())
        self.outings = Outings(page, self.racer)
        self.cards = Cards.printed(self.outings.printing)
        self.sentence, self.dressing = Sentence(page, self.racer, self.change), Dressing(page, self.racer, self.change)
        self.fairness = Fairness(page, self.racer, self.change, self.outings.printing)
        self.parts = (self.outings, self.sentence, self.dressing, self.fairness)

    def start(self) -> None:
        self._set(self.work)

    def refresh(self) -> None:
        self.kept = tuple(self.page.store.racers.all())

    def racer(self) -> Invention:
        return self.work.racer

    def change(self, racer: Invention) -> None:
        self.take_up(self.work._replace(racer=racer.with_own_id()))

    def take_up(self, work: Work) -> None:
        if work != self.work:
            self.past = [*self.past[-UNDOS:], self.work]
            self._set(work)
            self.typed = work.racer.name

    def _set(self, work: Work) -> None:
        if work.racer.rules != self.racer().rules:
            self.fairness.forget()
        self.work = work
        self.page.store.racers.leave_on_bench([*self.past, work])

    def on_undo(self) -> None:
        if self.past:
            self._set(self.past.pop())
            self.typed = self.racer().name

    def on_name(self, typed: str) -> None:
        """A name is one step to undo, however many letters it has."""
        name = tidy_text(unicodedata.normalize("NFC", typed), NAME_LENGTH) or tr("Nameless")
        work = self.work._replace(racer=self.racer()._replace(name=name).with_own_id())
        self._set(work) if self.named == self.work else self.take_up(work)
        self.typed, self.named = typed, work

    def on_blank(self) -> None:
        self.take_up(Work(_blank(self.rng)))

    def on_surprise(self) -> None:
        self.take_up(Work(surprise(_blank(self.rng), self.rng).with_own_id()))
        self.page.announce(card_of(self.racer()).text)

    def on_models(self) -> None:
        cards = Cards.printed(cast=pack())
        faces = [button(".card", "model", *card_face(cards[racer]), value=racer) for racer in (*printed(), *pack().ids)]
        self.page.open(tr("Borrow a power"), lambda: [h(".cards", *faces)])

    def on_model(self, racer: str) -> None:
        self.page.close_dialog()
        self.change(self.racer()._replace(rules=(pack().get(racer) or printed()[racer]).rules))

    def on_keep(self, copy: str = "") -> None:
        if kept := _keep(self.page, self.racer(), "" if copy else self.work.changes):
            # Undo then takes back a change to this racer, and makes no twin of it.
            was, name = self.work.changes, self.racer().name
            for at, step in enumerate(() if copy else self.past):
                if step.changes == was and (was or step.racer.name == name):
                    self.past[at] = step._replace(changes=kept.id)
            self._set(Work(kept, kept.id))
            self.typed = kept.name
            self.refresh()

    def on_edit(self, racer: str) -> None:
        self.take_up(Work(_dressed(next(kept for kept in self.kept if kept.id == racer)), racer))
        self.page.scroll_to_top()
        self.page.focus("#screen h1")

    def on_delete(self) -> None:
        """It stays on the bench, so one tap keeps it again."""
        try:
            self.page.store.racers.forget(self.work.changes)
        except StorageFailed:
            self.page.notify(tr("This browser would not store the change."))
        else:
            self.page.notify(tr("It is off the shelf. If that was a slip, press Keep."))
            self._set(Work(self.racer()))
            self.refresh()

    def view(self) -> Element:
        racer, printing = self.racer(), self.outings.printing
        shelved, is_kept = any(its.id == self.work.changes for its in self.kept), racer in self.kept
        starts = h(
            ".row.starts",
            button(".second", "surprise", tr("Surprise me")),
            button("", "blank", tr("Start blank")),
            button("", "models", tr("Borrow a power")),
        )
        name = text_field("name", tr("The racer’s name"), self.typed, maxlength=NAME_LENGTH, placeholder=tr("Nameless"))
        model = h(".model", portrait(card_of(racer)), h("label.labelled", tr("Name"), name))
        undo = button(".tool", "undo", icon("again"), tr("Undo"), aria_disabled=not self.past and "true")
        power = h(".titled", h("h2", tr("Power")), undo), h("p.small", tr("Tap any part to change it."))
        more = h(
            ".row",
            button("", "share", icon("share"), tr("Share")),
            button("", "print", tr("Print")),
            shelved and not is_kept and button("", "keep", tr("Keep as a new racer"), value="copy"),
            shelved and button("", "delete", tr("Delete")),
        )
        keep = tr_as("a racer", "Kept") if is_kept else tr("Keep changes") if shelved else tr("Keep")
        footer = h(
            ".row",
            button(".primary", "try", icon("play"), tr("Try it")),
            button("", "race", tr("Race it"), value=0),
            button("", "keep", keep, aria_disabled=is_kept and "true"),
        )
        bench = h("section.panel.form", model, *power, *self.sentence.view(printing))
        return h(
            ".sheet.workshop",
            maker_head(self.page, "workshop"),
            starts,
            h(".benches", h(".form", bench), h(".form", self.dressing.view(), self.fairness.view(), more)),
            bool(self.kept) and lazy(_shelf, self.kept, self.work.changes, tr("My racers")),
            h(".footer", footer),
        )


def _shelf(kept: tuple[Invention, ...], chosen: str, title: str) -> Element:
    def member(racer: Invention) -> Child:
        card, pressed = card_of(racer), aria(racer.id == chosen)
        return button("", "edit", image(card.figure), h("span", card.name), value=racer.id, aria_pressed=pressed)

    hint = h("p.small", tr("To have them in a whole game, choose them under More options when you set one up."))
    setup = button("", "go", tr("Set up a game"), value="setup")
    return h("section.panel.form", h("h2", title), h(".choices.shelf", *map(member, kept)), hint, setup)


class SharedRacer(Screen):
    """A racer from a link."""

    name = "shared-racer"

    def __init__(self, page: Page, racer: Invention) -> None:
        # A link holds no id, and one of our pack has no looks but is known by its id.
        racer = next((ours for ours in pack() if ours[1:] == racer[1:]), racer)
        self.page, self.racer = page, racer
        self.parts = (outings := Outings(page, lambda: racer),)
        self.cards = Cards.printed(outings.printing)
        self.refresh()

    def refresh(self) -> None:
        racers = self.page.store.racers.cast()
        names = set(islice(numbered(self.racer.name, NAME_LENGTH), len(racers)))
        self.kept = next((its for its in racers if its.name in names and its[2:] == self.racer[2:]), None)

    def on_keep(self) -> None:
        self.kept = self.kept or _keep(self.page, self.racer)

    def on_change(self) -> None:
        self.page.onward("workshop")
        if isinstance(bench := self.page.screen, WorkshopScreen):
            bench.take_up(Work(_dressed(self.racer)))

    def view(self) -> Element:
        card = card_of(self.racer)
        face = portrait(card), h("h1", card.name), power_text(card), h("p.tag", card.origin)
        others = h(
            ".row",
            button("", "try", icon("play"), tr("Try it")),
            button(
                "",
                "keep",
                tr_as("a racer", "Kept") if self.kept else tr("Keep"),
                aria_disabled=bool(self.kept) and "true",
            ),
            button("", "change", tr("Change it")),
        )
        notes = bool(card.notes) and h("ul.notes.small", *(h("li", note) for note in card.notes))
        race = h(".row", button(".primary", "race", tr("Race against it"), value=1))
        return h(".sheet.shared-racer", h(".panel.form.poster-card", *face), notes, h(".footer", race, others))
