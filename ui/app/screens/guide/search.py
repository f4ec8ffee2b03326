"""Finds racers by any word of their name, card or fine print."""

from engine.bots.ratings import strength
from engine.reading import plain
from ui.app.words.cards import CARDS


def search(query: str, order: str = "name", players: int = 4) -> list[str]:
    """`order` is "name" or a track. By name, a match in the name comes before one on the card or in the fine print."""
    words = [word for word in map(plain, query.split()[:10]) if word]
    ranks = {}
    for racer, card in CARDS.items():
        texts = (f"{card.name} {card.text}", " ".join((card.name, card.text, *card.notes)))
        matches = ["".join(words) in plain(card.name), *(_has_all(text, words) for text in texts)]
        if any(matches):
            ranks[racer] = matches.index(True) if order == "name" else -strength(racer, order, players).first
    return sorted(ranks, key=lambda racer: ranks[racer])


def _has_all(text: str, words: list[str]) -> bool:
    spelled = " ".join(map(plain, text.split()))
    return all(word in spelled for word in words)
