"""The calendar, a coming day in full, and how the last one went."""

from collections import Counter
from collections.abc import Sequence

from engine.season.matchups import matchup
from engine.season.state import Season
from engine.season.tracks import venue_of
from engine.season.tuning import DAYS
from ui.app.html import Child, Element, aria, art, button, h, icon, image
from ui.app.parts.race.board.scenery import scene_of
from ui.app.screens.season.pieces import face, landmark, said, strip
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import joined, tr, tr_n
from ui.app.words.season import troupe
from ui.app.words.season.offers import FINISHES, MATCHUPS
from ui.app.words.season.tracks import VENUE_NOTES


def calendar_row(season: Season, cards: Cards, looking: int | None) -> Element:
    """A coming day sends "look", and one that is over, "watch"."""

    def chip(number: int) -> Element:
        day, title = season.days[number], day_title(season, number)
        if number < season.today:
            raced = season.raced[number]
            inside = (
                image(cards[raced.line_up[0]].figure),
                h(f"b.place-{raced.places[0]}", str(raced.places[0]), aria_hidden="true"),
            )
            label = joined(FINISHES[raced.places[0]], tr("Watch: {title}", title=title))
            return button(".raced", "watch", *inside, h("span.unseen", label), value=number)
        picture = face(day.rivals[0], "smug") if day.boss else art(landmark(day.track))
        label = names.series([title, tr("Boss") * day.boss])
        state = {"aria_label": label, "aria_pressed": aria(number == looking), "data_scene": scene_of(day.track)}
        return button(".boss" * day.boss, "look", picture, h("b", str(number + 1)), value=number, **state)

    return h(".calendar", *map(chip, range(DAYS)), role="group", aria_label=tr("Race days"))


def day_title(season: Season, number: int) -> str:
    return tr("Day {day}: {track}", day=number + 1, track=names.track(season.days[number].track))


def day_panel(
    season: Season, cards: Cards, number: int, records: Counter[tuple[str, bool]], mine: str = "", signs: Child = None
) -> Element:
    """Each entrant is measured against `mine`, if given. `signs` takes the place of the track at a glance."""
    day, (first, second) = season.days[number], season.prizes(number)
    known = season.entrants(number)[: None if number in season.in_sight else day.boss]
    goal = tr("Win this race") if season.ticket.outright else tr("Finish ahead of {boss}", boss=day.rivals[0].title())
    safe = tr("Top three, or lose a life") if season.safe_place > 2 else tr("Top two, or lose a life")
    tags = (
        day.boss and h("span.tag.state", goal),
        day.boss and not season.ticket.outright and h("span.tag.state", safe),
        h("span.tag", tr("Prizes: {first} and {second}", first=first, second=second)),
        day.first and h("span.tag", tr("You go first")),
        season.starter(number) == 1 and h("span.tag.state", tr("You go last")),
        day.wager and h("span.tag.state", tr("Two lives at stake")),
    )
    about = h("div", h("h2", day_title(season, number)), h("p", VENUE_NOTES[venue_of(day.track)]))
    rivals = (
        _rival(
            cards,
            rival,
            racer,
            troupe.record(records[rival, True], records[rival, False]),
            _matchup(cards, mine, racer, day.track),
        )
        for rival, racer in zip(day.rivals, (*known, "", "", ""), strict=False)
    )
    return h(
        "section.panel.day",
        h(".venue", art(landmark(day.track)), about, data_scene=scene_of(day.track)),
        signs or strip(day.track),
        h(".tags", *tags),
        h(".entrants", *rivals),
        key=number,
    )


def _rival(cards: Cards, rival: str, racer: str, record: str, hint: Child) -> Element:
    who = button(".tool.who", "rival", face(rival), h("small", rival.title()), value=rival, title=record)
    if not racer:
        unknown = h("span.unknown", "?", aria_hidden="true")
        return h(".rival-row", who, h("p.entered", unknown, h("span", troupe.taste(rival))))
    card = cards[racer]
    text = h("span", h("b", card.name), " ", hint, h("span.what", card.text))
    return h(".rival-row", who, button(".tool.entered", "card", image(card.figure), text, value=racer))


def _matchup(cards: Cards, mine: str, theirs: str, track: str) -> Child:
    how = mine and matchup(mine, theirs, track)
    return how and h("span.tag" + ".state" * (how in ("suffers", "feeds")), tr(MATCHUPS[how], mine=cards.name(mine)))


def finishers(season: Season, cards: Cards) -> Element:
    """Of the last race, in their order."""
    raced, owners = season.raced[-1], (tr("You"), *map(str.title, season.days[season.today - 1].rivals))

    def finisher(seat: int) -> Element:
        place, card = raced.places[seat], cards[raced.line_up[seat]]
        label = h("span.unseen", names.series([FINISHES[place], card.name]))
        inside = h(f"b.place-{place}", str(place), aria_hidden="true"), image(card.figure), h("span", owners[seat])
        return button(".tool", "card", *inside, label, value=raced.line_up[seat], data_mine=not seat)

    return h(".finishers", *map(finisher, sorted(range(len(owners)), key=raced.places.__getitem__)))


def debrief(season: Season, cards: Cards, lines: Sequence[troupe.Banter], earned: str) -> Element:
    raced, day = season.raced[-1], season.days[season.today - 1]
    news = (
        day.boss and tr("You beat {boss}!", boss=day.rivals[0].title()),
        raced.points > 0 and tr_n("You gain {n} point.", "You gain {n} points.", raced.points),
        raced.lost > 0 and tr_n("You lose {n} life.", "You lose {n} lives.", raced.lost),
        raced.cheered > 0
        and tr_n("Your fan club gives you {n} life.", "Your fan club gives you {n} lives.", raced.cheered),
    )
    watch = tr("Watch: {title}", title=day_title(season, season.today - 1))
    told = h("p", joined(*(text or "" for text in news)))
    head = (
        image(cards[raced.line_up[0]].figure),
        h("div", h("h2", FINISHES[raced.places[0]]), told, earned and h("p.small", earned)),
        button(".tool", "watch", icon("play"), value=season.today - 1, aria_label=watch, title=watch),
    )
    return h(
        f"section.panel.debrief.place-{raced.places[0]}",
        h(".outcome", *head),
        finishers(season, cards),
        *map(said, lines),
    )
