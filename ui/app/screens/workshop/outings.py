"""What can be done with any invented racer: a staged turn, a race, a link and a picture."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from random import Random

from engine.editions import FIRST_CAST
from engine.formats.links import racer_link
from engine.game import Fixture
from engine.game.setup import PRIZES
from engine.inventions import Cast, Invention
from engine.workshop.staging import stage
from ui.app.html import Child, aria, button, h, icon
from ui.app.page.drawing import Drawing, Lettering, Sticker, box
from ui.app.page.page import Page
from ui.app.parts import starting
from ui.app.parts.race.playback import Playback
from ui.app.parts.sharing.links import LinkBox
from ui.app.parts.sharing.pictures import PictureBox
from ui.app.story.beats import folded
from ui.app.words.catalogue import tr, tr_as
from ui.app.words.invented.card import card_of
from ui.app.words.racers.card import Card

TINTS = ("#ffe3a3", "#c9f0e1", "#e4d5ff", "#ffd6e4", "#d0e4ff")  # as the styles have them by day
SETTLING = 0.5  # seconds to take the board in before anything moves


class Outings:
    def __init__(self, page: Page, racer: Callable[[], Invention]) -> None:
        self.page, self.racer = page, racer
        self.printing = page.store.plan.read(page.presets).options.edition
        self._showing: asyncio.Task[None] | None = None

    def on_try(self, rule: str = "0") -> None:
        if self._showing:
            self._showing.cancel()
        trial = StagedTurn(self.page, self.racer(), int(rule), self.printing)
        self.page.open(tr("Trying out {racer}", racer=card_of(trial.racer).name), trial.view, trial)
        self._showing = self.page.spawn(trial.run())

    def on_race(self, seat: str) -> None:
        """One race, with the racer in this seat and printed ones in the others."""
        page, racer, rng = self.page, self.racer(), Random(self.page.presets.seed)
        table = page.store.plan.quick(page.presets)
        table = table.resized(max(3, len(table.seats)), page.presets.bots)
        entrants = rng.sample([card for card in FIRST_CAST if card != "twin"], len(table.seats))  # no earlier winner
        entrants[int(seat)] = racer.id
        fixture = Fixture(tuple(entrants), PRIZES[0])
        setup = replace(table.setup(), races=1, edition=self.printing, cast=Cast((racer,)), fixture=fixture)
        starting.new_game(page, setup)

    def on_share(self) -> None:
        racer = self.racer()
        link = LinkBox(self.page, lambda: racer_link(racer))
        picture = PictureBox(self.page, card_picture(card_of(racer)), link.link, "magical-athlete-racer.png")
        holds = h("p.small", tr("The link holds the whole racer. Nothing is sent to a server."))
        title = tr("Share {racer}", racer=card_of(racer).name)
        self.page.open(title, lambda: [*link.view(), holds, h(".card-picture", picture.view())], link, picture)

    def on_print(self) -> None:
        self.page.detour("print=" + racer_link(self.racer()).partition("=")[2])


class StagedTurn:
    def __init__(self, page: Page, racer: Invention, rule: int, printing: str) -> None:
        self.page, self.racer, self.rule = page, racer, rule
        self.playback: Playback | None = None
        if scenario := stage(racer, rule, printing):
            self.playback = Playback(page, scenario.setup)
            self.playback.board.stands_alone, self.parts = True, (self.playback.board,)
            self.playback.head.load(scenario.play().events, len(scenario.line_up().events or ()))
            self.playback.head.seek(0)

    def on_board(self, *_: object) -> None:
        """A tap on the board or on a figure plays the turn again."""
        if self.playback:
            self.playback.head.seek(0)
            self.playback.head.play()

    on_figure = on_board

    async def run(self) -> None:
        if playback := self.playback:
            dialog = self.page.dialog
            await asyncio.sleep(SETTLING)
            playback.head.play()

            def stop_if_closed() -> None:
                if self.page.dialog is not dialog and playback.head.playing:
                    playback.head.pause()

            await playback.run(lambda: 1.3, lambda: None, stop_if_closed)

    def view(self) -> list[Child]:
        rules = (
            button("", "try", tr("Rule {number}", number=at + 1), value=at, aria_pressed=aria(at == self.rule))
            for at in range(len(self.racer.rules))
        )
        head: list[Child] = [len(self.racer.rules) > 1 and h(".choices", *rules)]
        quote = h("p.small", card_of(self.racer).quote(self.rule + 1))
        if not (playback := self.playback):
            return [
                *head,
                h("p.fault", tr("This rule never went off when we tried it. One of its parts may rule out another.")),
            ]
        acting, view = playback.acting, playback.view
        beats = folded(beat for beat in (*playback.head.beats, acting) if beat and not beat.heading)
        bubble = acting and acting.callout and playback.board.bubble(playback.cards, view.race, acting.callout, 0)
        return [
            *head,
            h(".ground.trial-ground", playback.board.view(playback.cards, view.race, bubble), key=self.rule),
            h(".trial-story", h("div", *(h("p", beat.text) for beat in beats)), tabindex=0),
            quote,
            h(
                ".row.done",
                button("", "board", icon("again"), tr("Watch it again")),
                button(".primary", "close", tr_as("closes a dialog", "Done")),
            ),
        ]


def card_picture(card: Card) -> Drawing:
    size = 40 if len(card.text) < 200 else 27 if len(card.text) < 450 else 17
    layers = [
        box(0, 0, 750, 1050, "#a06bf0"),
        box(30, 30, 690, 990, "#fffdf7", 44),
        box(66, 66, 618, 470, TINTS[card.tint], 28),
        Sticker(card.figure, 375, 301, 430),
        Lettering(card.name, 375, 600, 72, 610, align="center"),
        Lettering(card.text, 375, 790, size, 610, int(245 / size), "center"),
        Lettering(card.origin, 375, 950, 24, 610, align="center"),
        Lettering("Magical Athlete", 375, 984, 28, 610, align="center"),
    ]
    return Drawing(750, 1050, tr("{asker}: {question}", asker=card.name, question=card.text), layers)  # type: ignore[arg-type]
