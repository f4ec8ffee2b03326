"""Finds racers, rules and tangles by any of their words. A racer's English name finds it in every language."""

import unicodedata
from collections import defaultdict
from functools import lru_cache

from ui.app.story.tangles import ruling
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr
from ui.app.words.tangles import TANGLES

MOST_WORDS = 10
LONGEST_NAME = 3  # words


@lru_cache(2048)
def words_of(text: str) -> tuple[str, ...]:
    """Without case, accents or punctuation."""
    bare = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    return tuple("".join(letter for letter in bare if letter.isalnum() or letter.isspace()).split())


def named_in(cards: Cards, query: str) -> list[str]:
    """The racers named in the query, in the order typed. One of ours also goes by a word that is in no other's name."""
    words, owners, whole = words_of(query)[:MOST_WORDS], defaultdict(set), dict[str, set[str]]()
    for racer, card in cards.items():
        for name in filter(None, map(words_of, (card.name, card.english_name))):
            whole.setdefault("".join(name), {racer})  # the printed come first
            for word in name if card.english_name else ():
                owners[word].add(racer)
    owners.update(whole)
    typed = "".join(words)
    runs = {"".join(words[at : at + count + 1]) for at in range(len(words)) for count in range(LONGEST_NAME)}
    # Chinese puts no spaces between words.
    keys = [key for key in owners if len(owners[key]) == 1 and (key in runs if key.isascii() else key in typed)]
    keys = [key for key in keys if typed.count(key) > sum(key in longer for longer in keys if longer != key)]
    return list(dict.fromkeys(min(owners[key]) for key in sorted(keys, key=typed.index)))


def mentions(query: str, *texts: str) -> bool:
    words, text = words_of(query)[:MOST_WORDS], " ".join(word for text in texts for word in words_of(text))
    return all(word in text for word in words) and bool(words or not query.strip())


def find_racers(cards: Cards, query: str) -> list[str]:
    """A match in the name comes before one on the card, and that before one in the fine print."""
    if len(named := named_in(cards, query)) > 1:
        return named
    ranks = {}
    for racer, card in cards.items():
        both = ["".join(words_of(name)) for name in (card.name, card.english_name)]
        matches = [mentions(query, *texts) for texts in (both, (*both, card.text), (*both, card.text, *card.notes))]
        if any(matches):
            ranks[racer] = (matches.index(True), bool(card.origin), both)
    return sorted(ranks, key=lambda racer: ranks[racer])


def find_rules(cards: Cards, query: str) -> tuple[list[str], list[str]]:
    """Those with it in their title, and then the others that mention it."""
    rules = cards.rulebook
    found = [key for key, rule in rules.items() if mentions(query, rule.title, rule.text)]
    titled = [key for key in found if mentions(query, rules[key].title)]
    return titled, [key for key in found if key not in titled]


def find_tangles(cards: Cards, query: str) -> list[str]:
    return [key for key, its in TANGLES.items() if mentions(query, tr(its.question), ruling(key, cards.printing))]
