"""The troupe: who each rival is, and what they say. Every line is true of the race or the record that it follows."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Game, View
from engine.race import FINISH
from ui.app.words.cards import Cards
from ui.app.words.catalogue import phrase, tr, tr_n

NARROW, MANY_TRIPS, CLEAR_LEAD = 3, 3, 3  # spaces; trips; races


class Persona(NamedTuple):
    taste: str
    greetings: tuple[str, ...]
    challenge: str  # as a boss
    gloats: tuple[str, ...]
    sulks: tuple[str, ...]


PERSONAS = {
    "tuk": Persona(
        phrase("Enters sprinters, and nothing clever."),
        (
            phrase("Can we start? Can we start? Can we start now?"),
            phrase("{theirs} has been warming up since dawn. Hurry!"),
        ),
        phrase("My track, my racer. Blink and you have lost."),
        (
            phrase("{theirs} had time for lunch. Where was {mine}?"),
            phrase("Was {mine} racing? {theirs} didn’t notice."),
        ),
        (
            phrase("{mine}, faster than {theirs}? That clock is broken."),
            phrase("{theirs} had a shoelace undone. Rematch, {mine}! Now!"),
        ),
    ),
    "pip": Persona(
        phrase("Enters racers who move on other racers’ turns."),
        (phrase("You do the running. I’ll tag along."), phrase("{theirs} and I never hurry. We have people for that.")),
        phrase("Welcome to my mud. Do pass me, it helps."),
        (
            phrase("{theirs} thanks {mine} for doing all the work."),
            phrase("All that effort, {mine}. {theirs} never broke a sweat."),
        ),
        (
            phrase("{mine} would not wait for {theirs}. How rude."),
            phrase("Next time {mine} could at least offer {theirs} a lift."),
        ),
    ),
    "mungo": Persona(
        phrase("Enters bullies, who eat, kick and shove."),
        (phrase("Nice racer. Shame if something sat on it."), phrase("Mungo bring {theirs}. You bring bandages.")),
        phrase("Nowhere to hide here. I checked."),
        (
            phrase("{theirs} big. {mine} small. Mungo happy."),
            phrase("{theirs} in front. {mine} behind. Mungo like this sport."),
        ),
        (
            phrase("{theirs} was meant to flatten {mine}. Mungo sad."),
            phrase("{mine} not hold still. Not fair on {theirs}."),
        ),
    ),
    "zazz": Persona(
        phrase("Enters racers who meddle with the dice."),
        (phrase("Feeling lucky? I never leave it to luck."), phrase("I have bet my hat on {theirs}. And yours.")),
        phrase("Step inside. The house always wins."),
        (
            phrase("I had everything on {theirs}. Who bets on {mine}?"),
            phrase("{theirs} pays out! Bad luck, {mine}. Same again?"),
        ),
        (
            phrase("{mine}! At those odds! Double or nothing?"),
            phrase("Who let {mine} near the dice? {theirs} was a sure thing."),
        ),
    ),
    "bix": Persona(
        phrase("Enters thieves, who take your place or your power."),
        (
            phrase("What a lovely lead. Is it yours? For now?"),
            phrase("{theirs}? Mine, of course. Don’t ask since when."),
        ),
        phrase("Come in, come in. Leave your valuables with me."),
        (
            phrase("Did {mine} lose something? {theirs} has it."),
            phrase("{theirs} left a thank-you note in {mine}’s pocket."),
        ),
        (
            phrase("Robbed! By {mine}! I am almost proud."),
            phrase("{theirs} had the perfect plan. {mine} was not in it."),
        ),
    ),
    "odo": Persona(
        phrase("Enters spoilsports, who slow everyone down."),
        (phrase("I have read the rules. Twice. Have you?"), phrase("{theirs} has a permit to race. May I see yours?")),
        phrase("This court is in session. No running."),
        (
            phrase("The court finds for {theirs}. {mine} pays the costs."),
            phrase("{theirs} before {mine}. Order has been restored."),
        ),
        (
            phrase("Objection! {mine} was clearly enjoying it."),
            phrase("{theirs} will appeal. {mine} will hear from us in writing."),
        ),
    ),
    "fizz": Persona(
        phrase("Enters racers who love a crowd."),
        (phrase("Everybody on one space! It’s a party!"), phrase("{theirs} brought cake! Is this also a race?")),
        phrase("It’s my party, and you are the piñata!"),
        (phrase("Confetti for {theirs}! {mine} can sweep up."), phrase("{theirs} leads the conga! Keep up, {mine}!")),
        (
            phrase("{mine} left my party early. Without a hug!"),
            phrase("{theirs} stayed for one more dance. Hooray for {mine}, I suppose."),
        ),
    ),
    "wumble": Persona(
        phrase("Enters oddballs, and now and then a marvel."),
        (
            phrase("Oh, is there a race? I brought a friend."),
            phrase("{theirs} followed me here. Which way is forwards?"),
        ),
        phrase("I dreamt that I won here. It was very detailed."),
        (
            phrase("{theirs} beat {mine}? Is that good?"),
            phrase("{theirs} was only looking for the exit. Sorry, {mine}."),
        ),
        (
            phrase("{theirs} stopped to look at a cloud. Well done, {mine}."),
            phrase("Look at {mine} go! Oh. Was mine {theirs}?"),
        ),
    ),
}


class Banter(NamedTuple):
    rival: str
    mood: str  # a view of their portrait
    text: str


def taste(rival: str) -> str:
    return tr(PERSONAS[rival].taste)


def record(ahead: int, behind: int) -> str:
    return tr("You {ahead}, them {behind}", ahead=ahead, behind=behind) if ahead or behind else tr("Not raced yet")


def before_race(rival: str, racer: str, boss: bool, ahead: int, behind: int, day: int, lives: int) -> Banter:
    """`ahead` and `behind` count the races in which I beat them, and they me. They bring it up on every other day."""
    if boss:
        return Banter(rival, "smug", tr(PERSONAS[rival].challenge))
    if lives == 1 and day % 3:
        return Banter(rival, "smug", tr("One life left? No pressure."))
    if day % 2 and ahead - behind >= CLEAR_LEAD:
        return Banter(rival, "calm", tr("{ahead} to {behind} for you. That ends today.", ahead=ahead, behind=behind))
    if day % 2 and behind > ahead:
        return Banter(rival, "smug", tr("{behind} to {ahead} for me. Not that I count.", ahead=ahead, behind=behind))
    greetings = PERSONAS[rival].greetings
    return Banter(rival, "calm", tr(greetings[(ahead + behind) % len(greetings)], theirs=racer))


def after_race(game: Game, rivals: Sequence[str], places: Sequence[int], boss: bool) -> list[Banter]:
    """A boss, or else whoever did best, speaks in character. One more speaks if something befell their racer."""
    seats = sorted(range(1, len(places)), key=lambda seat: (not (boss and seat == 1), places[seat]))
    cards, pieces = Cards.of(game.setup), View(game.setup, game.events).race.pieces
    mine, *theirs = pieces
    rival, won = rivals[seats[0] - 1], places[seats[0]] < places[0]
    lines = PERSONAS[rival].gloats if won else PERSONAS[rival].sulks
    names = {"mine": cards.name(mine), "theirs": cards.name(theirs[seats[0] - 1])}
    spoken = Banter(rival, "glad" if won else "sad", tr(lines[len(game.events) % len(lines)], **names))
    if places[seats[0]] == places[0] and pieces[mine].eliminated:
        spoken = Banter(rival, "smug", tr("{theirs} and {mine}, both out. I call that a win.", **names))
    elif places[seats[0]] == places[0]:
        spoken = Banter(rival, "smug", tr("{theirs} and {mine}, neck and neck. I call that a win.", **names))
    mishaps = (_mishap(game, rivals[seat - 1], theirs[seat - 1], mine) for seat in seats[1:])
    return [spoken, *filter(None, mishaps)][:2]


def _mishap(game: Game, rival: str, racer: str, mine: str) -> Banter | None:
    cards, piece = Cards.of(game.setup), View(game.setup, game.events).race.pieces[racer]
    names = {"mine": cards.name(mine), "theirs": cards.name(racer)}
    eaters = {event.racer: event.by for event in game.events if event.kind == "eliminate"}
    trips = sum(event.kind == "trip" and event.racer == racer for event in game.events)
    if eaters.get(mine) == racer:
        return Banter(rival, "smug", tr("{theirs} says that {mine} was delicious.", **names))
    if racer in eaters:
        return Banter(rival, "shocked", tr("Has anyone seen {theirs}? Anyone?", theirs=names["theirs"]))
    if piece.places:
        return None
    if (short := FINISH - piece.at) <= NARROW:
        return Banter(
            rival, "shocked", tr_n("{n} space short. I can’t look.", "{n} spaces short. I can’t look.", short)
        )
    if trips >= MANY_TRIPS:
        falls = tr_n("{theirs} fell over {n} time.", "{theirs} fell over {n} times.", trips, theirs=names["theirs"])
        return Banter(rival, "sad", falls)
    return None
