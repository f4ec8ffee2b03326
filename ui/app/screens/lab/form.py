"""The bench's controls. Everything that a tap on the board does can be done here by keyboard."""

from engine import Scenario
from engine.game.setup import EGG_CARDS, MAX_PLAYERS, MAX_RACES, MIN_PLAYERS
from engine.race import FINISH, Race, Racer
from engine.race.powers.rolls import FACES
from ui.app.parts.board.die import die_face
from ui.app.parts.picker import racer_chips
from ui.app.parts.widgets import numbers, portrait, segments, select, switch
from ui.app.screens.lab import edits
from ui.app.shell.dom import Child, Node, art, button, emblem, h, icon
from ui.app.words import lab as say
from ui.app.words import names, page
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import tr

DICE_SHOWN = 36
TURNS_OFFERED = 12
SPACES = {str(space): names.space(space).capitalize() for space in range(FINISH)}


def lift_button(racer: str, lifted: bool) -> Node:
    pressed = str(lifted).lower()
    return button(
        "", "lift", art(racer), value=racer, aria_label=say.lift(racer), aria_pressed=pressed, id=f"lift-{racer}"
    )


def add_button() -> Node:
    return button("", "add", icon("plus"), aria_label=tr("Add a racer"), title=tr("Add a racer"))


def panels(scenario: Scenario, race: Race) -> list[Node]:
    under_way, count = scenario.resume is not None, len(race.racers)
    turns = numbers(1, TURNS_OFFERED) | {str(scenario.turns): str(scenario.turns)}
    return [
        h(
            "section.panel.form",
            segments("track", tr("Track"), names.TRACK_NAMES, scenario.track),
            _dice(scenario.dice),
            h("label.labelled", tr("Turns to play"), select("turns", tr("Turns to play"), turns, str(scenario.turns))),
        ),
        h(
            "section.panel.form",
            h("h2", tr("Racers, in turn order")),
            under_way
            and h(
                "p.small",
                tr(
                    "This race is under way, so scores, borrowed powers and the turn order are as they were in "
                    "the game."
                ),
            ),
            h("ol.roster", *(_entrant(race, racer, under_way) for racer in race.racers)),
            button("", "afresh", tr("Forget that, and change the racers"))
            if under_way
            else count < MAX_PLAYERS and button("", "add", icon("plus"), tr("Add a racer")),
            not under_way
            and count in edits.TEAM_SIZES
            and switch("teams", tr("Teams: each two in the list share a player"), scenario.teams),
            edits.draws_cards(scenario)
            and _cards(tr("The cards that Egg draws"), "egg_cards", scenario.egg_cards, 1, EGG_CARDS),
            edits.takes_winners(scenario)
            and _cards(tr("Earlier winners, for Twin"), "earlier_winners", scenario.earlier_winners, 0, MAX_RACES - 1),
        ),
        h(
            "p.small",
            tr(
                "Think a ruling is wrong? Save it as a file, and attach that to your report. It replays exactly "
                "what you saw."
            ),
        ),
    ]


def _cards(legend: str, key: str, cards: tuple[str, ...], least: int, most: int) -> Node:
    return h("fieldset", h("legend", legend), racer_chips(key, cards, least, most, tr("Add a card")))


def _dice(dice: tuple[int, ...]) -> Node:
    chosen = (
        button(
            ".tool",
            "remove-die",
            die_face(face),
            value=place,
            aria_label=say.remove_die(place, face),
            id=f"die-{place}",
        )
        for place, face in enumerate(dice[:DICE_SHOWN])
    )
    offered = (
        button(".die-button", "add-die", die_face(face), value=face, aria_label=say.add_die(face), id=f"add-die-{face}")
        for face in FACES
    )
    more = len(dice) > DICE_SHOWN and h("span", page.and_more(len(dice) - DICE_SHOWN))
    clear = (
        button(".tool.clear", "clear-dice", tr("Clear"))
        if dice
        else h("span.small", tr("None set. You will be asked for each."))
    )
    return h(
        "fieldset",
        h("legend", tr("Dice, in the order they are rolled")),
        h(".faces", *offered),
        h(".dice-set", *chosen, more, clear),
    )


def _entrant(race: Race, racer: Racer, under_way: bool) -> Node:
    name = racer.id

    def tool(action: str, picture: str, label: str, disabled: bool = False) -> Node:
        return button(
            ".tool",
            action,
            icon(picture),
            value=name,
            aria_label=label,
            title=label,
            disabled=disabled,
            id=f"{action}-{name}",
        )

    tags = (h("span.tag", text) for text in say.memories(racer, race.racers, under_way and racer is race.up))
    about = button(
        ".power-row",
        "card",
        portrait(name),
        h("span.card-name", emblem(racer.player), CARDS[name].name, *tags),
        h("span.card-text", CARDS[racer.power.id].text),
        value=name,
    )
    controls: list[Child] = []
    if racer.racing:
        label = h("span", tr("Tripped"), h("span.unseen", f": {CARDS[name].name}"))
        controls += [
            select(f"space-{name}", say.space_of(name), SPACES, str(racer.at)),
            switch(f"tripped-{name}", label, racer.tripped),
        ]
    if not under_way:
        tools = (
            tool("earlier", "up", say.earlier(name), racer.index == 0),
            tool("swap", "swap", say.swap(name)),
            tool("remove", "close", say.remove(name), len(race.racers) == MIN_PLAYERS),
        )
        controls.append(h("span.entrant-tools", *tools))
    return h("li", about, h(".entrant-controls", *controls))
