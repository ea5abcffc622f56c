"""Draw sentences, or words, from the very distributions that the model shows."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from tallygram.errors import InputError
from tallygram.model.distribution import Distribution
from tallygram.model.model import Model
from tallygram.model.worked import Floats
from tallygram.settings import END, START, UNKNOWN, Settings
from tallygram.text.reading import tokenise

MAX_LENGTH = 1000
ENDED, CUT, DEAD_END = "ended", "cut", "dead end"


@dataclass(frozen=True)
class Draw:
    """The words lie along 0 to 1 in code point order. `roll` fell in this one's stretch, `low` to `high`."""

    context: tuple[str, ...]
    word: str
    roll: float
    low: float
    high: float


@dataclass(frozen=True)
class Sample:
    """`ending` is `ENDED` by </s>, `CUT` at the longest length, or `DEAD_END` where nothing ever followed."""

    draws: tuple[Draw, ...]
    ending: str
    joiner: str

    @property
    def tokens(self) -> tuple[str, ...]:
        return tuple(draw.word for draw in self.draws if draw.word != END)

    @property
    def text(self) -> str:
        return self.joiner.join(self.tokens)

    def first(self, count: int | None) -> "Sample":
        """The sample as it stood after so many draws."""
        return (
            self
            if count is None or count >= len(self.draws)
            else Sample(self.draws[:count], CUT, self.joiner)
        )


def usual_length(model: Model) -> int:
    """Where no </s> can end a sample, the bound is its length."""
    return 60 if model.settings.ends else 10 if model.settings.unit == "word" else 5


def samples(model: Model, seed: int, longest: int | None = None) -> Iterator[Sample]:
    """Samples without end. A distribution that does not sum to 1 is rescaled."""
    longest = longest or usual_length(model)
    if not 1 <= longest <= MAX_LENGTH:
        raise InputError(f"The longest sample is given as {longest}. Give a number from 1 to {MAX_LENGTH:,}.")
    if model.is_partial:
        raise InputError(
            f"{model.corpus.name} is a partial table, so it has no whole distribution to draw from."
        )
    dice, members, kept = random.Random(seed), model.vocabulary.members, model.settings.n - 1

    @lru_cache(maxsize=max(4_000_000 // len(members), 4))
    def stretches(context: tuple[str, ...]) -> "Floats | None":
        ends = np.cumsum(Distribution(model, context).shares)
        return ends / ends[-1] if ends[-1] > 0 else None

    while True:
        words, draws, ending = [START] * model.settings.starts, [], CUT
        for _ in range(longest):
            context = tuple(words[max(len(words) - kept, 0) :])
            if (ends := stretches(context)) is None:
                ending = DEAD_END
                break
            roll = dice.random()
            place = int(ends.searchsorted(roll, "right"))
            words.append(model.vocabulary.words[int(members[place])] if place < len(members) else UNKNOWN)
            draws.append(
                Draw(context, words[-1], roll, float(ends[place - 1] * (place > 0)), float(ends[place]))
            )
            if words[-1] == END:
                ending = ENDED
                break
        yield Sample(tuple(draws), ending, model.settings.joiner)


def shuffled(text: str, settings: Settings, dice: random.Random) -> str:
    """The text's symbols in another order, if they have one."""
    tokens = [symbol for sequence in tokenise(text, settings) for symbol in sequence]
    mixed = tokens.copy()
    while mixed == tokens and len(set(tokens)) > 1:
        dice.shuffle(mixed)
    return settings.joiner.join(mixed)
