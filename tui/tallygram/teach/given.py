"""What a question tells: the corpus, and the convention in plain words."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import islice

from tallygram.model.estimator import conditional
from tallygram.model.model import Model
from tallygram.model.worked import Worked
from tallygram.progress import unwatched
from tallygram.settings import END, START, Settings
from tallygram.teach.page import Block, Name, Part, maths, say
from tallygram.teach.wording import PUNCTUATION, counted, listed, sequence_noun, shortened

# A corpus up to these sizes is written out.
_MOST_SEQUENCES, _MOST_TOKENS, _MOST_ROWS = 10, 100, 16

_CASES = {"lower": "Text is lowercased", "keep": "Case is kept"}


def small_sequences(model: Model) -> list[tuple[list[str], int]]:
    """The sequences of a corpus that is small enough to write out, and how often each counts."""
    corpus = model.corpus
    if corpus.sequences is None or model.counts.tokens > _MOST_TOKENS:
        return []
    found = corpus.sequences(unwatched)
    if len(found.lengths) > _MOST_SEQUENCES:
        return []
    symbols = iter(corpus.vocabulary.gather(found.symbols).to_list())
    weights = [1] * len(found.lengths) if found.weights is None else found.weights.tolist()
    return [
        (list(islice(symbols, n)), times) for n, times in zip(found.lengths.tolist(), weights, strict=True)
    ]


def given(model: Model, sequences: list[tuple[list[str], int]]) -> list[Block]:
    return [say(*_corpus(model, sequences)), say(" ".join(_convention(model)))]


def spelling(settings: Settings) -> str:
    return f"{_CASES[settings.case]}, and {PUNCTUATION[settings.punctuation]}."


def uses_vocabulary(settings: Settings) -> bool:
    return settings.smoothing == "add-k" or (settings.is_smoothed and settings.base == "uniform")


def _corpus(model: Model, sequences: list[tuple[list[str], int]]) -> list[Part]:
    corpus, settings = model.corpus, model.settings
    noun = sequence_noun(settings)
    if settings.unit == "letter" and sequences and all(len(symbols) == 1 for symbols, _ in sequences):
        return _entries("Counts", [(f"C({symbols[0]})", times) for symbols, times in sequences])
    if sequences:
        gap = settings.joiner
        written = (
            f"“{shortened(symbols, gap, _MOST_TOKENS)}”" + (f" ({times} times)" if times > 1 else "")
            for symbols, times in sequences
        )
        return [f"Training {noun}{'s' * (len(sequences) > 1)}: {', '.join(written)}."]
    if (table := corpus.table) is None:
        size = counted(model.counts.tokens, settings.unit)
        return [f"The corpus ({corpus.name}) has {size} in {counted(corpus.sequence_count or 0, noun)}."]
    if (rows := sum(map(len, table.grams))) > _MOST_ROWS:
        return [f"A table of {corpus.kind} ({corpus.name}), with {rows:,} rows."]
    entries: list[tuple[str, Fraction | int]] = []
    for grams, counts in zip(table.grams, table.counts, strict=True):
        for symbols, count in zip(grams.tolist(), counts.tolist(), strict=True):
            words = tuple(corpus.vocabulary.gather(symbols))
            name = conditional(words) if corpus.kind == "probabilities" else f"C({' '.join(words)})"
            entries.append((name, table.probabilities.get(tuple(symbols), count)))
    return _entries(corpus.kind.capitalize(), entries)


def _entries(title: str, entries: Sequence[tuple[str, Fraction | int]]) -> list[Part]:
    parts: list[Part] = []
    for name, value in entries:
        parts += [", " if parts else f"{title}: ", maths(Name(name), " = ", Worked(value))]
    return [*parts, "."]


def _convention(model: Model) -> list[str]:
    settings = model.settings
    said = [spelling(settings), _markers(settings)]
    if settings.n > 1 and not settings.starts:
        first = "is only context" if settings.first_word == "skip" else "is scored as a unigram"
        said.append(f"The first {settings.unit} {first}.")
    if model.corpus.kind == "probabilities":
        return said
    if settings.starts and settings.counts_start:
        said.append(f"{START} counts as a token in N.")
    if settings.n > 1 and settings.context_total == "raw":
        said.append("A context's total is its own count, whether or not anything follows it.")
    if settings.min_count > 1:
        said.append(f"Any {settings.unit} seen fewer than {settings.min_count} times becomes <unk>.")
    if settings.smoothing == "interpolation" and settings.weights:
        said.append(f"The weights are {settings.written('weights').replace('=', ' ').replace(',', ', ')}.")
    if size := model.vocabulary.stated_size:
        said.append(f"V is given as {size:,}.")
    elif uses_vocabulary(settings):
        members = [f"the different {settings.unit}s", *model.vocabulary.added]
        said.append(f"V counts {listed(members)}{'' if len(members) > 1 else ' only'}.")
    return said


def _markers(settings: Settings) -> str:
    does = [
        f"{verb} with {' '.join([marker] * times)}"
        for verb, marker, times in (("starts", START, settings.starts), ("ends", END, settings.ends))
        if times
    ]
    return f"Each {sequence_noun(settings)} {listed(does)}." if does else "There are no boundary markers."
