from dataclasses import replace
from itertools import takewhile
from random import Random

from engine import Field, Game, Scenario, View
from engine.game import Mark
from tests.engine.tables import drafted, enter_at_random, line_up, roll, table, view
from ui.app.story.preview import Preview, preview
from ui.app.words import prompts
from ui.app.words.cards import Cards

CARDS = Cards.printed()


def test_a_preview_follows_arrows_and_says_what_befalls_the_racer():
    game = drafted(table(3, races=1, tracks=("wild",) * 4), ("rocket-scientist", "legs", "magician"))
    line_up(game)
    roll(game, 6, 1)
    game.enter(None, 1)
    game.enter(0, True)
    game.enter(None, 5)
    before, question = list(game.entries), game.questions[0]
    assert preview(game, view(game), question, True) == Preview("rocket-scientist", 10, True, ("trip",))
    assert preview(game, view(game), question, False) == Preview("rocket-scientist", 5, True, ("trip",))
    assert game.entries == before


def test_a_duel_s_preview_knows_of_stickler():
    story = {"racers": [{"racer": "duelist", "at": 29}, {"racer": "hare", "at": 29}, "stickler"]}
    race = Scenario.read(Field(story)).line_up()
    game = drafted(table(3, races=1), ("duelist", "hare", "stickler"))
    position = replace(game.position, phase="race", line_up=["duelist", "hare", "stickler"], race=race)
    game = Game(game.setup, (), Mark(0, 0, position))
    shown = View(game.setup, race.events)
    assert preview(game, shown, game.questions[0], "hare") == Preview("duelist", 29, False, ("cancel",))


def test_every_question_is_worded_and_lands_where_it_says():
    kinds, landed = set(), set()
    for seed in range(40):
        game, random = Game(table(2 + seed % 5)), Random(seed)
        while not game.over:
            question = next(iter(game.questions.values()), None)
            if question is None or question.kind in ("draft", "line-up", "roll"):
                enter_at_random(game, random)
                continue
            kinds.add(question.kind)
            shown, option, told = view(game), random.choice(question.options), len(game.events)
            lands = preview(game, shown, question, option)
            assert all((prompts.ask(CARDS, question), prompts.label(CARDS, question, option)))
            assert bool(prompts.asker(shown, question)) == (question.kind != "order")
            assert "None" not in prompts.detail(shown, question, option, lands)
            game.enter(question.player, option)
            if lands:
                for face in (6, 1) if question.kind == "duelist" else ():
                    game.enter(None, face)
                this_turn = takewhile(lambda event: event.kind not in ("turn", "race"), game.events[told:])
                after = View(game.setup, [*game.events[:told], *this_turn])
                assert after.race.pieces[lands.racer].at == lands.space
                landed.add(question.kind)
    assert landed == kinds - {"copycat", "egg", "twin", "genius", "mastermind", "order"}
    assert kinds == {*(racer for racer, card in CARDS.items() if card.ask.text), "reroll", "order"}
