"""Finds racers by any word of their name, card or fine print, and by their English names in any language."""

import unicodedata
from collections import defaultdict

from engine.bots.ratings import strength
from ui.app.words.cards import CARDS

MOST_WORDS = 10
LONGEST_NAME = 3  # words


def words_of(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    bare = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    return "".join(letter for letter in bare if letter.isalnum() or letter.isspace()).split()


def named_in(query: str) -> list[str]:
    """The racers whose name, or a word that is in no other's, is in the query, in the order typed."""
    words, owners = words_of(query)[:MOST_WORDS], defaultdict(set)
    for racer, card in CARDS.items():
        for name in map(words_of, (card.name, card.english_name)):
            for key in ("".join(name), *name):
                owners[key].add(racer)
    typed = "".join(words)
    runs = {"".join(words[at : at + count + 1]) for at in range(len(words)) for count in range(LONGEST_NAME)}
    # Chinese puts no spaces between words.
    keys = [key for key in owners if len(owners[key]) == 1 and (key in runs if key.isascii() else key in typed)]
    return list(dict.fromkeys(min(owners[key]) for key in sorted(keys, key=typed.index)))


def search(query: str, order: str = "name", players: int = 4) -> list[str]:
    """`order` is "name" or a track. By name, a match in the name comes before one on the card or in the fine print."""
    words, named = words_of(query)[:MOST_WORDS], named_in(query)
    if len(named) > 1 or (query.strip() and not words):
        return named
    ranks = {}
    for racer, card in CARDS.items():
        both = ["".join(words_of(name)) for name in (card.name, card.english_name)]
        texts = (" ".join(words_of(" ".join((*both, card.text, *notes)))) for notes in ((), card.notes))
        matches = [any("".join(words) in name for name in both), *(all(w in text for w in words) for text in texts)]
        if any(matches):
            rank = matches.index(True) if order == "name" else -strength(racer, order, players).first
            ranks[racer] = (rank, both)
    return sorted(ranks, key=lambda racer: ranks[racer])
