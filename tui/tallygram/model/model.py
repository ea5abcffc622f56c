"""The model: counts, a vocabulary and an estimator, under one convention."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from tallygram.errors import InputError, quoted
from tallygram.model.counts import Counts, settle
from tallygram.model.estimator import CONTINUATION, FOR_PARTIAL_TABLES, Estimator, conditional
from tallygram.model.evidence import Evidence, Place
from tallygram.model.levels import Level, spell
from tallygram.model.score import (
    BOUNDARY,
    MISSING_ENTRY,
    UNKNOWN_WORD,
    UNSEEN_CONTEXT,
    UNSEEN_GRAM,
    Factor,
    LengthLaw,
    Score,
)
from tallygram.model.vocabulary import Vocabulary
from tallygram.model.worked import Floats, Worked
from tallygram.progress import Progress, unwatched
from tallygram.settings import END, START, UNKNOWN, Settings
from tallygram.text.corpus import Corpus
from tallygram.text.reading import tokenise, tokenise_context

MAX_SCORED = 20_000


@dataclass(frozen=True, eq=False)
class Model:
    """`settings` are the corpus's own, with what a table decides filled in."""

    corpus: Corpus
    settings: Settings
    counts: Counts
    vocabulary: Vocabulary
    estimator: Estimator

    @classmethod
    def train(cls, corpus: Corpus, progress: Progress = unwatched, reuse: "Model | None" = None) -> "Model":
        """Count the corpus, unless the model to `reuse` has done so already."""
        settings = settle(corpus)
        _check_table(corpus, settings)
        is_counted = reuse is not None and reuse.counts.serves(corpus, settings)
        counts = reuse.counts if reuse and is_counted else Counts.of(corpus, settings, progress)
        unigrams = counts.tally(settings, 1, by_neighbours=False).counts
        if corpus.kind != "probabilities" and not unigrams.any():
            raise InputError(f"Every count in {corpus.name} is 0. At least one must be above 0.")
        vocabulary = Vocabulary.of(counts.corpus, settings, counts.markers, unigrams)
        by_neighbours = settings.smoothing in CONTINUATION
        tallies = tuple(counts.tally(settings, order, by_neighbours) for order in range(1, settings.n + 1))
        return cls(corpus, settings, counts, vocabulary, Estimator(settings, vocabulary.size, tallies))

    def under(self, progress: Progress = unwatched, /, **changes: object) -> "Model":
        """The same corpus under another model. How text is read and cut into symbols cannot change here."""
        settings = self.corpus.settings.but(**changes)
        assert not {"case", "punctuation", "unit", "sentences"} & set(settings.changes(self.corpus.settings))
        return Model.train(replace(self.corpus, settings=settings), progress, self)

    @property
    def levels(self) -> tuple[Level, ...]:
        return self.counts.levels[: self.settings.n]

    @property
    def is_partial(self) -> bool:
        return self.counts.is_partial

    @cached_property
    def total(self) -> int:
        """N: the tokens, with the markers that count."""
        return int(self.counts.tally(self.settings, 1, by_neighbours=False).totals[0])

    def for_law(self, law: LengthLaw | None) -> "Model":
        """The model to use beside a length law, which pays for length so that </s> must not."""
        # Caching self would make a cycle, and keep a large model alive.
        return self._endless if law and self.settings.ends else self

    @cached_property
    def _endless(self) -> "Model":
        return self.under(markers="start" if self.settings.starts else "none")

    @property
    def unscored(self) -> int:
        """How many symbols at the start of a padded sequence are only context."""
        return self.settings.starts or int(self.settings.n > 1 and self.settings.first_word == "skip")

    def score(self, text: str, law: LengthLaw | None = None) -> Score:
        """One factor for each predicted symbol of each sequence in the text."""
        sequences = tokenise(text, self.settings)
        if not sequences:
            raise InputError(f"{quoted(text)} has no {self.settings.unit}s to score.")
        if (size := sum(map(len, sequences))) > MAX_SCORED:
            raise InputError(
                f"The text has {size:,} {self.settings.unit}s, and working is shown for at most "
                f"{MAX_SCORED:,}. For a longer one, use tallygram perplexity --test FILE."
            )
        model = self.for_law(law)
        padded = [model._padded(sequence) for sequence in sequences]
        factors: list[Factor] = []
        for sequence, own in zip(sequences, model.factors(padded, model.unscored), strict=True):
            factors += own
            if law:
                factors.append(Factor(BOUNDARY, (), law.factor(len(sequence)), length=len(sequence)))
        return Score(text, tuple(word for sequence in sequences for word in sequence), tuple(factors), law)

    def grams(self, text: str) -> set[tuple[str, ...]]:
        """The n-grams that a score of the text would use."""
        padded = map(self._padded, tokenise(text, self.settings))
        return {gram for sequence in padded for gram in self._grams(sequence, self.unscored)}

    def _padded(self, sequence: list[str]) -> list[str]:
        return [START] * self.settings.starts + sequence + [END] * self.settings.ends

    def _grams(self, sequence: Sequence[str], skip: int) -> list[tuple[str, ...]]:
        ends = range(skip + 1, len(sequence) + 1)
        return [tuple(sequence[max(end - self.settings.n, 0) : end]) for end in ends]

    def factors(self, sequences: Sequence[Sequence[str]], skip: int) -> list[list[Factor]]:
        """The exact factor for each word of each sequence, but for its first `skip`."""
        symbols = self.vocabulary.symbols([word for sequence in sequences for word in sequence])
        depths = np.array([depth for sequence in sequences for depth in range(len(sequence))])
        places = self.counts.locate(symbols, depths, self.settings.n)
        worked: dict[tuple[str, ...], Factor] = {}
        results, offset = [], 0
        for sequence in sequences:
            grams = self._grams(sequence, skip)
            for at, gram in enumerate(grams, offset + skip):
                if gram not in worked:
                    own = symbols[at + 1 - len(gram) : at + 1].tolist()
                    worked[gram] = self._factor(gram, tuple(own), places[len(gram) - 1][at])
            results.append([worked[gram] for gram in grams])
            offset += len(sequence)
        return results

    def conditional(self, word: str, after: str) -> Factor:
        """P(word | after), both as they are typed."""
        symbols = tokenise_context(word, self.settings)
        if len(symbols) != 1:
            raise InputError(
                f"{quoted(word)} is not one {self.settings.unit} under this convention. Give one."
            )
        return self.conditionals([[*self.context(after), *symbols]])[0]

    def context(self, after: str) -> list[str]:
        """The symbols of a typed context. One that the convention drops must not pass for none at all."""
        symbols = tokenise_context(after, self.settings)
        if after.strip() and not symbols:
            raise InputError(
                f"{quoted(after)} has no {self.settings.unit}s. For marks, use --punctuation keep."
            )
        return symbols

    def conditionals(self, grams: Sequence[Sequence[str]]) -> list[Factor]:
        """The factor for the last word of each n-gram. All are of one length."""
        return [own[0] for own in self.factors(grams, len(grams[0]) - 1)] if grams else []

    def evidence(self, place: Place) -> "Evidence[Floats]":
        return Evidence(self.estimator.tallies[place.order - 1], place, self.settings.context_total == "raw")

    def probabilities(self, place: Place) -> Floats:
        """The fast path: many n-grams at once. NaN where one is undefined or missing."""
        assert not isinstance(place.gram, int)
        if self.corpus.kind == "probabilities":
            return self._given[place.order - 1][place.gram]
        seen = self.evidence(place)
        values = self.estimator.probability(seen)
        if self.is_partial:
            values = np.where(self.estimator.is_listed(seen), values, np.nan)
        return np.broadcast_to(values, place.gram.shape)

    def _factor(self, gram: tuple[str, ...], symbols: tuple[int, ...], place: Place) -> Factor:
        unknown, table = self.counts.markers.unknown, self.corpus.table
        words = gram
        if UNKNOWN in self.vocabulary.added:
            words = tuple(UNKNOWN if s == unknown else word for word, s in zip(gram, symbols, strict=True))
        if table and self.corpus.kind == "probabilities":
            given = table.probabilities.get(symbols, None if self.is_partial else 0)
            value, is_missing = Worked(given, conditional(gram), "given"), given is None
        else:
            tally = self.estimator.tallies[place.order - 1]
            seen: Evidence[Worked] = Evidence(tally, place, self.settings.context_total == "raw", words)
            is_missing = self.is_partial and not self.estimator.is_listed(seen)
            value = Worked(None, conditional(gram)) if is_missing else self.estimator.probability(seen)
        is_unknown = symbols[-1] == unknown
        problem = None
        if value.value is None:
            problem = MISSING_ENTRY if is_missing else UNSEEN_CONTEXT
        elif not value.value:
            problem = UNKNOWN_WORD if is_unknown and not self.levels[0].counts[unknown] else UNSEEN_GRAM
        return Factor(gram[-1], gram[:-1], value, is_unknown, problem)

    @cached_property
    def _given(self) -> list[Floats]:
        """A table's own probabilities, by order and row."""
        assert self.corpus.table is not None
        given, lacking = self.corpus.table.probabilities, np.nan if self.is_partial else 0.0
        columns = (spell(self.levels[:order], slice(None)) for order in range(1, self.settings.n + 1))
        grams = (zip(*(column.tolist() for column in level), strict=True) for level in columns)
        return [np.array([*(given.get(gram, lacking) for gram in level), lacking], float) for level in grams]


def _check_table(corpus: Corpus, settings: Settings) -> None:
    if corpus.kind == "probabilities" and settings.is_smoothed:
        raise InputError(f"{corpus.name} gives probabilities, so there are no counts to smooth. Use mle.")
    if corpus.table and not corpus.table.is_complete and settings.smoothing not in FOR_PARTIAL_TABLES:
        raise InputError(
            f"{settings.smoothing} needs every follower of a context, and {corpus.name} is a partial table. "
            f"Use {', '.join(FOR_PARTIAL_TABLES)}, or put the line # complete above it if it lacks nothing."
        )
