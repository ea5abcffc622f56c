"""The coin procedure: pick a letter, flip, and stop at tails.

A seed fixes one stream of flips, so the words made a step at a time are the first words of a long run.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tallygram.lengths.alphabet import Alphabet
from tallygram.lengths.histogram import Histogram
from tallygram.model.worked import log10

MOST_FLIPS = 10_000_000
_BATCH = 250_000
_LONGEST_EXACT = 40


@dataclass(frozen=True, eq=False)
class Walk:
    """The letters picked so far, by rank, and the flip after each: True is heads. The last may be to come."""

    r: Fraction
    alphabet: Alphabet
    ranks: NDArray[np.intp]
    flips: NDArray[np.bool_]

    @property
    def ends(self) -> NDArray[np.intp]:
        """Where each finished word ends."""
        return np.flatnonzero(~self.flips) + 1

    @property
    def current(self) -> range:
        """The places of the word being made, or of the one that has just ended."""
        earlier = self.ends[self.ends < len(self.ranks)]
        return range(int(earlier[-1]) if len(earlier) else 0, len(self.ranks))

    def spelled(self, places: range) -> list[str]:
        return [self.alphabet.symbol(int(self.ranks[place])) for place in places]

    def last_words(self, most: int) -> list[range]:
        bounds = [0, *self.ends[-most - 1 :].tolist()][-most - 1 :]
        return list(map(range, bounds, bounds[1:]))

    def flip_chance(self, place: int) -> Fraction:
        return self.r if self.flips[place] else 1 - self.r

    @property
    def probability(self) -> tuple[Fraction | None, float]:
        """The product of the current word's steps: exactly, unless it is long, and as a logarithm."""
        start = self.current.start
        counts = self.alphabet.counts[self.ranks[start:]]
        heads = int(self.flips[start:].sum())
        tails = len(self.flips) - start - heads
        if len(counts) <= _LONGEST_EXACT:
            letters = Fraction(math.prod(counts.tolist()), self.alphabet.total ** len(counts))
            exact = letters * self.r**heads * (1 - self.r) ** tails
            return exact, log10(exact)
        letter_logs = float(np.log10(counts / self.alphabet.total).sum())
        return None, letter_logs + heads * log10(self.r) + tails * log10(1 - self.r)


def walk(alphabet: Alphabet, r: Fraction, seed: int, steps: int) -> Walk:
    """The procedure after this many steps: a letter, a flip, a letter, a flip, …"""
    draws = np.random.default_rng([seed, 1]).random((steps + 1) // 2)
    ranks = np.searchsorted(alphabet.running / alphabet.total, draws, "right")
    return Walk(r, alphabet, ranks, _coin(seed).random(steps // 2) < float(r))


@lru_cache(maxsize=4)
def run(r: Fraction, seed: int, words: int) -> Histogram | None:
    """The lengths of this many words, or of as many as `MOST_FLIPS` flips finish; None if there are none."""
    coin, ends, found, flipped = _coin(seed), [np.zeros(1, np.intp)], 0, 0
    batch = min(math.ceil(words * mean(r)) + 100, _BATCH)
    while found < words and flipped < MOST_FLIPS:
        flips = min(batch, MOST_FLIPS - flipped)
        ends.append(np.flatnonzero(coin.random(flips) >= float(r)) + flipped + 1)
        found, flipped = found + len(ends[-1]), flipped + flips
    lengths, counts = np.unique(np.diff(np.concatenate(ends))[:words], return_counts=True)
    return Histogram.of(dict(zip(lengths.tolist(), counts.tolist(), strict=True))) if len(counts) else None


def mean(r: Fraction) -> Fraction:
    """One flip in 1/(1 − r) falls tails, so that is the mean length."""
    return 1 / (1 - r)


def _coin(seed: int) -> np.random.Generator:
    return np.random.default_rng([seed, 0])
