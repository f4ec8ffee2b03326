from random import Random

from engine import Game
from tests.engine.tables import drafted, enter_at_random, line_up, roll, table, view
from ui.app.story.preview import Preview, preview
from ui.app.words import prompts
from ui.app.words.cards import CARDS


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


def test_every_question_is_worded_and_lands_where_it_says():
    kinds = set()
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
            assert all((prompts.ask(question), prompts.label(question, option)))
            assert bool(prompts.asker(shown, question)) == (question.kind != "order")
            assert "None" not in prompts.detail(shown, question, option, lands)
            game.enter(question.player, option)
            if lands and question.kind != "duelist" and not any(event.kind == "turn" for event in game.events[told:]):
                assert view(game).races[len(shown.races) - 1].pieces[lands.racer].at == lands.space
    assert kinds == {*(racer for racer, card in CARDS.items() if card.ask.text), "reroll", "order"}
