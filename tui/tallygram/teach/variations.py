"""One question scored under the other conventions, with those that cannot matter left out."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import product

from tallygram.errors import InputError
from tallygram.model.counts import settle
from tallygram.model.model import Model
from tallygram.model.score import Score
from tallygram.progress import Progress
from tallygram.settings import PRESETS, SWITCHES, Settings
from tallygram.teach.given import uses_vocabulary
from tallygram.text.corpus import Corpus
from tallygram.text.reading import Reading

Scorer = Callable[[Model], Score]

# Characters × order that may be counted again, and factors that may be worked, in one search.
_COUNTING_BUDGET = 40_000_000
_SCORING_BUDGET = 10_000
_MOST_CHANGES = 3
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
        size = model.vocabulary.count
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

    @property
    def _presets(self) -> list[str]:
        """Each sets the markers, which a table has already decided. KenLM's also changes the estimator."""
        return [] if self.model.corpus.table else [name for name in PRESETS if name != "kenlm"]

    def conventions(self) -> list[Trial]:
        """The same model under the presets, and under each mix of a few changes."""
        trials = list(self._around(self.model, _MOST_CHANGES + 1))
        for model in self._readings():
            own = model.corpus.settings
            presets = (self._trained(model, own.but(preset=name)) for name in self._presets)
            trials += (trial for preset in presets if preset and (trial := self._trial(preset)))
            if model is not self.model:
                trials += self._around(model, _MOST_CHANGES - len(own.changes(self.base.settings)))
        return trials

    def models(self) -> list[Trial]:
        """The models that are easily mistaken for this one, with at most one change of convention."""
        own, n = self.base.settings, self.base.settled.n
        others = [own.but(smoothing="mle"), own.but(smoothing="add-k", k=1)]
        if not self.base.score.law:
            others += [own.but(order=order) for order in (n - 1, n + 1) if 1 <= order <= max(n, 3)]
        models = (self._trained(self.model, other) for other in others if other != own)
        return [trial for model in models if model for trial in self._around(model, 1)]

    def _readings(self) -> Iterator[Model]:
        """This model, then one for each way to cut the text that differs in more than spelling."""
        yield self.model
        # A law that was fitted to the lengths would change with the other two.
        can_recut = self.reading.kind == "text" and not self.base.score.law
        names = ["case", "punctuation", "sentences"] if can_recut else ["case"]
        found, known = [self.base.settings], {self._outline(self.model)}
        for name in names:
            for start, value in product(list(found), SWITCHES[name].choices):
                settings = start.but(**{name: value})
                if settings == start or not self._may_count(settings):
                    continue
                with suppress(InputError):
                    model = Model.train(self.reading.corpus(settings, self.progress), self.progress)
                    if (outline := self._outline(model)) not in known:
                        known.add(outline)
                        found.append(settings)
                        yield model

    def _outline(self, model: Model) -> object:
        corpus = model.corpus
        sentence = tuple((factor.value.value, factor.is_unknown) for factor in self.scorer(model).factors)
        lengths = corpus.sequences(self.progress).lengths.tobytes() if corpus.sequences else b""
        return len(corpus.vocabulary), hash(lengths), sentence

    def _around(self, centre: Model, most: int) -> Iterator[Trial]:
        """A model, and those up to `most` changes away that read the text as it does."""
        start = centre.corpus.settings
        for counting in _varied(centre, _COUNTING, most):
            if not (model := self._trained(centre, counting)):
                continue
            if first := self._trial(model):
                yield first
            unseen = {factor.word for factor in (first or self.base).score.factors if factor.is_unknown}
            for settings in _varied(model, _ESTIMATING, most - len(counting.changes(start)), len(unseen))[1:]:
                if (other := self._trained(model, settings)) and (trial := self._trial(other)):
                    yield trial

    def _trained(self, near: Model, settings: Settings) -> Model | None:
        """None if the corpus or a length law rules these settings out, or a budget is spent."""
        corpus = replace(near.corpus, settings=settings)
        with suppress(InputError):
            settled = settle(corpus)
            if settled.ends and self.base.score.law:
                return None
            if near.counts.serves(corpus, settled) or self._may_count(settings):
                return Model.train(corpus, self.progress, near)
        return None

    def _trial(self, model: Model) -> Trial | None:
        self.progress("Checking", min(self._scored / _SCORING_BUDGET, 1))
        self._scored += len(self.base.score.factors)
        if self._is_affordable(model.corpus.settings, self._scored <= _SCORING_BUDGET):
            with suppress(InputError):
                return Trial.of(model, self.scorer)
        return None

    def _may_count(self, settings: Settings) -> bool:
        self._counted += self.reading.size * settings.n
        return self._is_affordable(
            settings, self._counted <= _COUNTING_BUDGET and self._scored <= _SCORING_BUDGET
        )

    def _is_affordable(self, settings: Settings, is_within_budget: bool) -> bool:
        if not is_within_budget:
            self.untried.update(settings.changes(self.base.settings))
        return is_within_budget


def _varied(model: Model, names: Sequence[str], most: int, unseen: int = 0) -> list[Settings]:
    """Each mix of up to `most` changes to these switches, fewest first. The test has `unseen` new words."""
    corpus, words = model.corpus, unseen and model.vocabulary.word_count + unseen
    found = [(0, corpus.settings)]
    for name in names:
        for changes, settings in [item for item in found if item[0] < most]:
            values = _alternatives(name, settle(replace(corpus, settings=settings)), corpus, words)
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
