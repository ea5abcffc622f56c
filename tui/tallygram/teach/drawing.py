"""Seeded practice questions, small enough for pencil and paper."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise, product
from random import Random

# In a theme, one choice from each slot makes a sentence. An empty choice varies the length.
_THEMES = (
    (("I", "we", "they"), ("like", "make", "sell"), ("", "", "hot", "sweet"), ("tea", "milk", "rice")),
    (("the", "a"), ("", "", "small"), ("cat", "dog", "goat"), ("runs", "sleeps", "eats"), ("", "here")),
    (("we", "you", "students"), ("read", "write", "need"), ("", "", "old", "good"), ("books", "notes")),
    (("trains", "buses", "boats"), ("come", "leave", "stop"), ("early", "late", "here"), ("", "", "today")),
    (("birds", "children"), ("", "", "often"), ("sing", "play", "wait"), ("outside", "together", "there")),
)
_ALPHABETS = ("abc", "act", "ant", "aet", "ops", "dgo")
_RS = tuple(map(Fraction, ("1/2", "1/3", "2/3", "3/4", "1/4", "3/5", "4/5")))


@dataclass(frozen=True)
class Draft:
    """A question before any model is trained. With no `text`, it asks for the r of the corpus's lengths."""

    corpus: str
    text: str = ""
    switches: Mapping[str, str] = field(default_factory=dict)
    after: str | None = None
    r: Fraction | None = None
    is_perplexity: bool = False


def _sentences(random: Random) -> tuple[list[list[str]], list[list[str]]]:
    """A corpus, and the other sentences of its theme that use only its words."""
    theme = random.choice(_THEMES)
    every = [[word for word in words if word] for words in dict.fromkeys(product(*theme))]
    while True:
        corpus = random.sample(every, random.choice((3, 3, 4)))
        known = {word for sentence in corpus for word in sentence}
        others = [s for s in every if s not in corpus and known.issuperset(s) and len(s) <= 4]
        if others and len(known) <= 8:
            return corpus, others


def _lines(corpus: list[list[str]]) -> str:
    return "\n".join(map(" ".join, corpus))


def _pairs(sentence: list[str]) -> list[tuple[str, str]]:
    return list(pairwise(["<s>", *sentence, "</s>"]))


def _unigram(random: Random) -> Draft:
    while True:
        corpus, others = _sentences(random)
        words = [word for sentence in corpus for word in sentence]
        short = [s for s in others if len(s) == 3 and len(set(map(words.count, s))) > 1]
        if short and len(words) in (10, 12, 15):
            return Draft(_lines(corpus), " ".join(random.choice(short)))


def _table(random: Random, symbols: str) -> str:
    total = random.choice((6, 8, 10, 12))
    low, high = sorted(random.sample(range(1, total), 2))
    return ", ".join(f"{s}: {n}" for s, n in zip(symbols, (low, high - low, total - high), strict=True))


def _counts(random: Random) -> Draft:
    symbols = random.choice(("abc", "xyz", "pqr"))
    words = random.sample(symbols, random.choice((2, 3)))
    words.insert(random.randrange(len(words) + 1), random.choice(words))
    return Draft(_table(random, symbols), " ".join(words))


def _conditional(random: Random) -> Draft:
    while True:
        corpus, _ = _sentences(random)
        pairs = [pair for sentence in corpus for pair in _pairs(sentence)[1:-1]]
        if uncertain := [(a, b) for a, b in pairs if any(a == c and b != d for c, d in pairs)]:
            after, word = random.choice(uncertain)
            switches = {"order": "2", "smoothing": random.choice(("mle", "add-k")), "vocab_adds": "end"}
            return Draft(_lines(corpus), word, switches, after)


def _bigram(random: Random, is_perplexity: bool = False) -> Draft:
    while True:
        corpus, others = _sentences(random)
        seen = {pair for sentence in corpus for pair in _pairs(sentence)}
        if possible := [sentence for sentence in others if seen.issuperset(_pairs(sentence))]:
            text = " ".join(random.choice(possible))
            return Draft(_lines(corpus), text, {"order": "2"}, is_perplexity=is_perplexity)


def _smoothing(random: Random) -> Draft:
    while True:
        corpus, others = _sentences(random)
        seen = {pair for sentence in corpus for pair in _pairs(sentence)}
        if unseen := [s for s in others if len(s) == 3 and not seen.issuperset(_pairs(s))]:
            switches = {"order": "2", "smoothing": "add-k", "vocab_adds": "end"}
            return Draft(_lines(corpus), " ".join(random.choice(unseen)), switches)


def _string(random: Random) -> Draft:
    letters = random.choice(_ALPHABETS)
    text = "".join(random.choices(letters, k=random.choice((2, 3, 3))))
    return Draft(_table(random, letters), text, {"unit": "letter"}, r=random.choice(_RS))


def _fit(random: Random) -> Draft:
    total = random.choice((10, 20, 25))
    cuts = [0, *sorted(random.sample(range(1, total), random.choice((3, 4)))), total]
    counts = sorted((high - low for low, high in pairwise(cuts)), reverse=True)
    return Draft("length count\n" + "\n".join(f"{length} {n}" for length, n in enumerate(counts, 1)))


KINDS: Mapping[str, Callable[[Random], Draft]] = {
    "unigram": _unigram,
    "counts": _counts,
    "conditional": _conditional,
    "bigram": _bigram,
    "smoothing": _smoothing,
    "perplexity": lambda random: _bigram(random, is_perplexity=True),
    "string": _string,
    "fit": _fit,
}


def draft(kind: str, seed: int, variant: int, number: int) -> Draft:
    """The same arguments always give the same question."""
    return KINDS[kind](Random(f"{kind} {seed} {variant} {number}"))
