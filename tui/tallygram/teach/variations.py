"""One question scored under the other conventions, with those that cannot matter left out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from tallygram.errors import InputError
from tallygram.model.counts import settle
from tallygram.model.model import Model
from tallygram.model.score import Score
from tallygram.progress import Progress
from tallygram.settings import SWITCHES, Settings
from tallygram.teach.given import uses_vocabulary
from tallygram.text.corpus import Corpus
from tallygram.text.reading import Reading

Scorer = Callable[[Model], Score]

# Characters × order that may be counted again, and factors that may be worked, in one search.
_COUNTING_BUDGET = 40_000_000
_SCORING_BUDGET = 10_000
_READING = ("case", "punctuation", "sentences")
_COUNTING = ("markers", "padding", "min_count")
_ESTIMATING = ("vocab_size", "vocab_adds", "count_start", "first_word", "context_total", "base")
_V_ADDS = ("none", "end", "unk", "start,end", "end,unk", "start,end,unk", "start", "start,unk")


@dataclass(frozen=True, eq=False)
class Trial:
    """`settings` are as asked and `settled` as the model took them. V is `size`, and holds `added`."""

    settings: Settings
    settled: Settings
    score: Score
    size: int
    added: tuple[str, ...]

    @classmethod
    def of(cls, model: Model, scorer: Scorer) -> "Trial":
        size = int(model.vocabulary.size.value or 0)
        return cls(model.corpus.settings, model.settings, scorer(model), size, model.vocabulary.added)


@dataclass(eq=False)
class Search:
    """`untried` gathers the switches that were not tried in full, to stay within the budgets."""

    reading: Reading
    model: Model
    scorer: Scorer
    base: Trial
    progress: Progress
    untried: set[str] = field(default_factory=set)
    _counted: int = 0
    _scored: int = 0

    def conventions(self) -> list[Trial]:
        """The same model under each other convention."""
        own = self.model.corpus
        trials = list(self._under(own, self.base.settings))
        known = {self._outline(own, self.base.score)}
        for settings in self._readings():
            if self._may_count(settings):
                try:
                    corpus = self.reading.corpus(settings, self.progress)
                    outline = self._outline(corpus, self.scorer(Model.train(corpus, self.progress)))
                except InputError:
                    continue
                if outline not in known:
                    known.add(outline)
                    trials += self._under(corpus, settings)
        return trials

    def models(self) -> list[Trial]:
        """The models that are easily mistaken for this one, with at most one change of convention."""
        own, n = self.base.settings, self.base.settled.n
        others = [own.but(smoothing="mle"), own.but(smoothing="add-k", k=1)]
        others += [own.but(order=order) for order in (n - 1, n + 1) if 1 <= order <= max(n, 3)]
        return [t for other in others if other != own for t in self._under(self.model.corpus, other, most=1)]

    def _readings(self) -> list[Settings]:
        own = self.base.settings
        has_sentences = self.reading.kind == "text" and own.unit == "word"
        names = _READING if has_sentences else _READING[:2] if self.reading.kind == "text" else _READING[:1]
        every = product(*(SWITCHES[name].choices for name in names))
        others = (own.but(**dict(zip(names, values, strict=True))) for values in every)
        return sorted(others, key=lambda other: len(other.changes(own)))[1:]

    def _outline(self, corpus: Corpus, score: Score) -> object:
        """Equal for readings that differ only in spelling, as I and i do."""
        sentence = tuple((factor.value.value, len(factor.context)) for factor in score.factors)
        ends = corpus.sequences(self.progress).lengths.tobytes() if corpus.sequences else b""
        return len(corpus.vocabulary), int(corpus.counts.sum()), hash(ends), sentence

    def _under(self, corpus: Corpus, start: Settings, most: int = len(SWITCHES)) -> Iterator[Trial]:
        for counting in _varied(corpus, start, _COUNTING, 0, most):
            try:
                is_counted = self.model.counts.serves(corpus, settle(replace(corpus, settings=counting)))
                if not (is_counted or self._may_count(counting)):
                    continue
                model = Model.train(replace(corpus, settings=counting), self.progress, self.model)
                first = Trial.of(model, self.scorer)
            except InputError:
                continue
            yield first
            unseen = len({factor.word for factor in first.score.factors if factor.is_unknown})
            left = most - len(counting.changes(start))
            for settings in _varied(
                corpus, counting, _ESTIMATING, unseen and model.vocabulary.word_count + unseen, left
            )[1:]:
                self.progress("Checking", min(self._scored / _SCORING_BUDGET, 1))
                self._scored += len(first.score.factors)
                if self._scored > _SCORING_BUDGET:
                    self.untried.update(settings.changes(self.base.settings))
                    continue
                try:
                    yield Trial.of(
                        Model.train(replace(corpus, settings=settings), self.progress, model), self.scorer
                    )
                except InputError:
                    continue

    def _may_count(self, settings: Settings) -> bool:
        self._counted += self.reading.size * settings.n
        self._scored += len(self.base.score.factors)
        if self._counted > _COUNTING_BUDGET or self._scored > _SCORING_BUDGET:
            self.untried.update(settings.changes(self.base.settings))
            return False
        return True


def _varied(corpus: Corpus, start: Settings, names: Sequence[str], words: int, most: int) -> list[Settings]:
    """Each mix of up to `most` changes to these switches, fewest first. `words` counts the test's too."""
    found = [(0, start)]
    for name in names:
        for changes, settings in [item for item in found if item[0] < most]:
            try:
                values = _alternatives(name, settle(replace(corpus, settings=settings)), corpus, words)
            except InputError:
                return [start]
            found += [(changes + 1, settings.but(**{name: value})) for value in values]
    return [settings for _, settings in sorted(found, key=lambda item: item[0])]


def _alternatives(name: str, settings: Settings, corpus: Corpus, words: int) -> list[str]:
    """The other values of a switch, if they could change a number under these settings."""
    values, n = list(SWITCHES[name].choices), settings.n
    is_counts = corpus.kind != "probabilities"
    has_unigrams = n == 1 or settings.smoothing not in ("mle", "add-k")
    match name:
        case "markers":
            own = ("none", "start", "end", "both")[bool(settings.starts) + 2 * bool(settings.ends)]
            values = [value for value in ("none", "both", "end", "start") if value != own]
            matters = not (corpus.table and corpus.table.is_complete)
        case "padding":
            matters = n > 2 and bool(settings.starts or settings.ends)
        case "min_count":
            values, matters = ["1"], True
        case "vocab_size":
            extras = range(1 + bool(settings.starts) + bool(settings.ends))
            values = ["auto", *(str(words + extra) for extra in extras if words)]
            matters = uses_vocabulary(settings)
        case "vocab_adds":
            values = [value for value in _V_ADDS if _is_natural(value, settings)]
            matters = uses_vocabulary(settings) and not settings.vocab_size
        case "count_start":
            matters = is_counts and has_unigrams and bool(settings.starts) and settings.padding != "full"
        case "first_word":
            matters = n > 1 and not settings.starts
        case "context_total":
            matters = is_counts and n > 1 and not settings.ends
        case _:
            matters = settings.smoothing not in ("mle", "add-k", "good-turing")
    return [value for value in values if value != settings.written(name)] if matters else []


def _is_natural(adds: str, settings: Settings) -> bool:
    """Nobody counts in V a marker that they do not use, or <s> in place of </s>."""
    has_start, has_end = "start" in adds, "end" in adds
    if has_start and (not settings.starts or (settings.ends and not has_end)):
        return False
    return not has_end or bool(settings.ends)
