"""The bench's controls. Everything that a tap on the board does can be done here by keyboard."""

from collections.abc import Iterator

from engine import Scenario
from engine.editions import RULES
from engine.game.setup import EGG_CARDS, MAX_PLAYERS, MAX_RACES, MIN_PLAYERS
from engine.race import START, Race, Racer
from engine.race.powers.rolls import FACES
from ui.app.html import Child, Element, button, h, icon
from ui.app.parts.cards.faces import portrait
from ui.app.parts.players.seats import emblem
from ui.app.parts.race.board.die import die_face
from ui.app.parts.setup.picker import printing_field, racer_chips, track_field
from ui.app.parts.widgets import numbers, select, switch
from ui.app.story import edits
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr, tr_n

DICE_SHOWN = 36
TURNS_OFFERED = 12
BETTOR = "mastermind"


def swap_label(cards: Cards, racer: str) -> str:
    return tr("Swap {racer} for another", racer=cards.name(racer))


def objection(cards: Cards, race: Race) -> str:
    """Why no race could reach this position, if that is so."""
    for racer in race.racing:
        name = cards.name(racer.id)
        if "puts_back" in racer.own.hooks and racer.at != START and race.count_on(racer.at) > 1:
            return tr("No race gets here: nobody shares a space with {racer}, except on Start.", racer=name)
        if racer.id == BETTOR and any(racer.memory.get("named") == first.index for first in race.finished):
            return tr("No race gets here: {racer} named the winner, so it would be over.", racer=name)
    return ""


def conditions(scenario: Scenario, tracks: dict[str, str], old_dice: bool) -> Element:
    turns = numbers(1, TURNS_OFFERED) | {str(scenario.turns): str(scenario.turns)}
    return h(
        "section.panel.form",
        _dice(scenario.dice, old_dice),
        track_field("track", tr("Track"), tracks, scenario.track),
        printing_field("edition", scenario.edition),
        scenario.rules != RULES and h("p.small", tr("This plays by our earlier rules, as the game it came from did.")),
        h("label.labelled", tr("Turns to play"), select("turns", tr("Turns to play"), turns, str(scenario.turns))),
    )


def roster(cards: Cards, scenario: Scenario, race: Race) -> Element:
    def chips(legend: str, key: str, least: int, most: int) -> Element:
        held = racer_chips(cards, key, getattr(scenario, key), least, most, tr("Add a card"))
        return h("fieldset", h("legend", legend), held, key=key)

    under_way, count = scenario.resume is not None, len(race.racers)
    remembered = tr("This race is under way: scores, borrowed powers and the turn order are as they were in the game.")
    teams = switch("teams", tr("Teams: each two in the list share a player"), scenario.teams)
    return h(
        "section.panel.form",
        h("h2", tr("Racers, in turn order")),
        under_way and h("p.small", remembered),
        h("ol.roster", *(_entrant(cards, scenario, race, racer) for racer in race.racers)),
        under_way and button("", "afresh", tr("Forget that, and change the racers")),
        not under_way and count < MAX_PLAYERS and button("", "add", icon("plus"), tr("Add a racer")),
        not under_way and count in edits.TEAM_SIZES and teams,
        edits.draws_cards(scenario) and chips(tr("The cards that Egg draws"), "egg_cards", 1, EGG_CARDS),
        edits.takes_winners(scenario) and chips(tr("Earlier winners, for Twin"), "earlier_winners", 0, MAX_RACES - 1),
    )


def _dice(dice: tuple[int, ...], old: bool) -> Element:
    def chosen(place: int, face: int) -> Element:
        label = tr("Remove die {number}, a {face}", number=place + 1, face=face)
        return button(".tool", "remove-die", die_face(face), value=place, aria_label=label)

    def offered(face: int) -> Element:
        label = tr("Add a {face}", face=face)
        return button(".die-button", "add-die", die_face(face), value=face, aria_label=label)

    more = len(dice) - DICE_SHOWN
    return h(
        "fieldset",
        h("legend", tr("Dice, in the order they are rolled")),
        h(".faces", *map(offered, FACES)),
        h(
            ".dice-set",
            *(chosen(place, face) for place, face in enumerate(dice[:DICE_SHOWN])),
            more > 0 and h("span", tr_n("…and {n} more.", "…and {n} more.", more)),
            button(".tool.clear", "clear-dice", tr("Clear"))
            if dice
            else h("span.small", tr("None set. You will be asked for each.")),
        ),
        old and h("p.small", tr("These are rolled again, unless you tap a face to set new ones.")),
    )


def _entrant(cards: Cards, scenario: Scenario, race: Race, racer: Racer) -> Element:
    card, name = racer.id, cards.name(racer.id)

    def tool(action: str, picture: str, label: str, disabled: bool = False) -> Element:
        return button(".tool", action, icon(picture), value=card, aria_label=label, title=label, disabled=disabled)

    tags = [h("span.tag", text) for text in _memories(cards, race, racer)] if scenario.resume else []
    heading = h("span.card-name", emblem(racer.player), name, *tags)
    about = button(
        ".power-row",
        "card",
        portrait(cards[card]),
        heading,
        h("span.card-text", cards[racer.power.id].text),
        value=card,
    )
    controls: list[Child] = []
    if racer.racing or not scenario.resume:
        spaces = {str(space): names.space(space) for space in range(edits.farthest(scenario, card) + 1)}
        tripped = h("span", tr("Tripped"), h("span.unseen", f": {name}"))
        controls += [
            select("space", tr("Space of {racer}", racer=name), spaces, str(racer.at), card),
            switch("tripped", tripped, racer.tripped, not racer.racing, card),
        ]
    if not scenario.resume:
        tools = (
            tool("earlier", "up", tr("{racer} goes earlier", racer=name), racer.index == 0),
            tool("swap", "swap", swap_label(cards, card)),
            tool("remove", "close", tr("Remove {racer}", racer=name), len(race.racers) == MIN_PLAYERS),
        )
        controls += [
            h("span.entrant-tools", *tools),
            card == BETTOR and _bet(cards, race, scenario.racers[racer.index].named),
        ]
    return h("li", about, h(".entrant-controls", *controls), key=card)


def _bet(cards: Cards, race: Race, named: str) -> Element:
    bets = {"": tr("Not made yet")} | {racer.id: cards.name(racer.id) for racer in race.racers}
    return h("label.labelled", tr("Earlier bet"), select("named", tr("Earlier bet"), bets, named, BETTOR))


def _memories(cards: Cards, race: Race, racer: Racer) -> Iterator[str]:
    if racer is race.up:
        yield tr("goes next")
    if racer.power.id != racer.id:
        yield tr("as {racer}", racer=cards.name(racer.power.id))
    for other in race.racers:
        if other.index == racer.memory.get("named"):
            yield tr("named {racer}", racer=cards.name(other.id))
    if not racer.racing:
        yield tr("out of the race")
