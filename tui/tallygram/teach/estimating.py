"""The steps from a corpus to its factors: N and V, the counts that are needed, and each estimate."""

from collections import defaultdict
from collections.abc import Sequence

from tallygram.model.model import Model
from tallygram.model.score import MISSING_ENTRY, UNKNOWN_WORD, UNSEEN_CONTEXT, Factor
from tallygram.model.worked import Worked
from tallygram.settings import END, MARKERS, START, UNKNOWN
from tallygram.teach.given import uses_vocabulary
from tallygram.teach.page import Block, Name, Paragraph, Part, Section, Table, Working, maths, say, section
from tallygram.teach.wording import counted, listed, sequence_noun, shortened

_ONE_LINE = ("mle", "add-k")
# How many different factors are worked out, where each takes one line and where it takes many.
_MOST_SHORT, _MOST_LONG = 30, 10
_MOST_LISTED = 20


def estimating_steps(
    model: Model, factors: Sequence[Factor], sequences: list[tuple[list[str], int]], culprit: Factor | None
) -> list[Section]:
    distinct = list({factor.gram: factor for factor in factors if factor.length is None}.values())
    shown = distinct[: _MOST_SHORT if model.settings.smoothing in _ONE_LINE else _MOST_LONG]
    if culprit and culprit.length is None and culprit not in shown:
        shown.append(culprit)
    if not shown:
        return []
    estimates = _estimates(shown)
    if rest := len(distinct) - len(shown):
        estimates.append(say(f"The same goes for {counted(rest, 'more different factor')}.", role="muted"))
    if model.corpus.kind == "probabilities":
        return [section("Look up each factor", *estimates)]
    steps = [
        section("Count the corpus", *_totals(model, shown, sequences)),
        section("Take the counts that are needed", *_counts(model, shown)),
        section("Estimate each factor" if len(factors) > 1 else "Put them in the formula", *estimates),
    ]
    return [step for step in steps if step.blocks]


def trouble(model: Model, factor: Factor) -> Paragraph:
    """Why a factor is 0 or has no value."""
    name, gram = maths(Name(factor.value.symbol)), f"“{shortened(factor.gram)}”"
    if factor.length is not None:
        return say(name, f" is 0: the length law gives nothing to length {factor.length:,}.")
    if factor.problem == MISSING_ENTRY:
        return say(name, " cannot be found: the table lacks an entry that it needs, and a gap is not a 0.")
    if factor.problem == UNSEEN_CONTEXT:
        context = f"“{shortened(factor.context)}”"
        return say(name, f" is undefined: nothing ever follows {context} in the corpus, so it is 0/0.")
    if model.corpus.kind == "probabilities":
        return say(name, " is 0 in the table.")
    absent = f"“{shortened([factor.word])}”" if factor.problem == UNKNOWN_WORD else gram
    remedy = "" if model.settings.is_smoothed else " Smoothing would give it a share."
    return say(
        name,
        f" is 0 because the corpus never has {absent}. "
        f"That shows a lack of evidence, not that it is impossible.{remedy}",
    )


def _totals(model: Model, factors: list[Factor], sequences: list[tuple[list[str], int]]) -> list[Block]:
    blocks: list[Block] = []
    if any(part.symbol == "N" for factor in factors for part in factor.value.parts()):
        blocks.append(_tokens(model, sequences))
    if blocks or uses_vocabulary(model.settings):
        blocks.append(_vocabulary(model))
    if UNKNOWN in model.vocabulary.added:
        unknown = [f"“{f.word}”" for f in factors if f.is_unknown and f.word != UNKNOWN]
        if unknown := list(dict.fromkeys(unknown)):
            blocks.append(say(f"{UNKNOWN} stands in for {listed(unknown)}, which the vocabulary lacks."))
    return blocks


def _tokens(model: Model, sequences: list[tuple[list[str], int]]) -> Paragraph:
    settings, total = model.settings, model.total
    starts = settings.starts * settings.counts_start
    addends = [(len(symbols) + starts + settings.ends) * times for symbols, times in sequences]
    if table := model.corpus.table:
        addends = table.counts[0][: _MOST_LISTED + 1].tolist()
    is_sum = 1 < len(addends) <= _MOST_LISTED and sum(addends) == total
    markers = [START] * bool(starts) + [END] * bool(settings.ends)
    among = f", with the {listed(markers)} of each {sequence_noun(settings)}" if markers and not table else ""
    sum_written = " + ".join(map(str, addends)) + " = " if is_sum else ""
    return say(maths(f"N = {sum_written}{total}"), f" tokens{among}.")


def _vocabulary(model: Model) -> Paragraph:
    vocabulary, unit = model.vocabulary, model.settings.unit
    if vocabulary.stated_size:
        return say(maths("V = ", vocabulary.size), ", as given.")
    added = "".join(f" + {marker}" for marker in vocabulary.added)
    ending = f"{added} = {vocabulary.size.value}" if added else ""
    members = ""
    if vocabulary.word_count <= _MOST_LISTED:
        words = [word for word in vocabulary.words if word not in MARKERS]
        members = f" The {unit}s: {shortened(words, ', ', _MOST_LISTED)}"
    noun = f" different {unit}{'s' * (vocabulary.word_count != 1)}"
    return say(maths(f"V = {vocabulary.word_count}"), f"{noun}{ending}.{members}")


def _leaves(factor: Factor) -> list[Worked]:
    """The counts and constants that a factor rests on, but for N and V."""
    parts = (part for part in factor.value.parts() if not part.operation and part.value is not None)
    return [part for part in parts if part.symbol not in ("N", "V")]


def _counts(model: Model, factors: list[Factor]) -> list[Block]:
    if model.settings.smoothing in _ONE_LINE:
        return _count_table(model, factors)
    by_meaning: dict[str, list[Part]] = defaultdict(list)
    taken = set()
    for factor in factors:
        for part in _leaves(factor):
            # Good-Turing's n(c) belongs to a context that its symbol does not name.
            context = factor.context if part.symbol.startswith("n(") else ()
            if (key := (part.symbol, part.meaning, part.value, context)) not in taken:
                taken.add(key)
                whose = f" for “{shortened(factor.gram)}”" if context else ""
                by_meaning[part.meaning] += [maths(Name(part.symbol), " = ", part), whose, ", "]
    return [say(*parts[:-1], f": {meaning}.") for meaning, parts in by_meaning.items()]


def _count_table(model: Model, factors: list[Factor]) -> list[Block]:
    rows: list[tuple[Part, ...]] = []
    for factor in factors:
        counts: list[Part] = [maths(part) for part in _leaves(factor) if part.symbol != "k"]
        if counts:
            context = counts[1:] or ["–"] * (model.settings.n > 1)
            gram = _leaves(factor)[0].symbol[2:-1].split(" ")
            rows.append((counts[0], *context, shortened(gram)))
    header = ("C(w)", "w") if model.settings.n == 1 else ("C(h w)", "C(h)", "h w")
    return [Table(header, tuple(rows), ">" * (len(header) - 1) + "<")] if rows else []


def _estimates(factors: list[Factor]) -> list[Block]:
    blocks: list[Block] = []
    # A symbol such as c* is used again for another word, and is then worked out again.
    latest: dict[tuple[str, str], object] = {}
    for factor in factors:
        for part in factor.value.parts():
            key, basis = (part.symbol, part.meaning), [(used.symbol, used.value) for used in part.parts()]
            if (part.operation or part is factor.value) and latest.get(key) != basis:
                latest[key] = basis
                note = f"  ({part.meaning})" if part.meaning and part.operation else ""
                is_missing = part is factor.value and factor.problem == MISSING_ENTRY
                written = [maths(Name(part.symbol)), " is missing"] if is_missing else [maths(Working(part))]
                blocks.append(say(*written, note))
    return blocks
