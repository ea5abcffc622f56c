"""What another convention does differently, in a plain sentence."""

from tallygram.settings import END, START
from tallygram.settings.values import ORDER_NAMES
from tallygram.teach.given import uses_vocabulary
from tallygram.teach.variations import Trial
from tallygram.teach.wording import PUNCTUATION, listed, sequence_noun

_CLAUSES = {
    ("smoothing", "mle"): "there is no smoothing",
    ("smoothing", "add-k"): "the smoothing is add-one",
    ("k", "1"): "k = 1",
    ("case", "lower"): "the text is lowercased",
    ("case", "keep"): "case is kept",
    **{("punctuation", value): clause for value, clause in PUNCTUATION.items()},
    ("sentences", "auto"): "both line breaks and full stops end sentences",
    ("sentences", "lines"): "only line breaks end sentences",
    ("sentences", "punctuation"): "only punctuation ends sentences",
    ("markers", "none"): "there are no markers",
    ("markers", "both"): f"each {{sequence}} starts with {START} and ends with {END}",
    ("markers", "start"): f"each {{sequence}} starts with {START}, with no {END}",
    ("markers", "end"): f"each {{sequence}} ends with {END}, with no {START}",
    ("vocab_size", "auto"): "V is counted from the corpus",
    ("min_count", "1"): "rare {unit}s are kept",
    ("count_start", "yes"): f"{START} counts as a token in N",
    ("count_start", "no"): f"N leaves out {START}",
    ("first_word", "skip"): "the first {unit} gets no factor",
    ("first_word", "unigram"): "the first {unit} is scored as a unigram",
    ("context_total", "raw"): "each count is divided by its context's own count",
    ("context_total", "followers"): "a context counts only where something follows it",
    ("padding", "full"): "n − 1 markers pad each end",
    ("padding", "single"): "one marker pads each end",
    ("base", "unigram"): "backing off ends at the unigram",
    ("base", "uniform"): "backing off ends at 1/V",
}


def difference(base: Trial, other: Trial) -> str:
    clauses = [
        _clause(name, value, base, other) for name, value in other.settings.changes(base.settings).items()
    ]
    has_new_size = other.size != base.size or not uses_vocabulary(base.settled)
    size = f": V = {other.size:,}" if has_new_size and uses_vocabulary(other.settled) else ""
    return f"That is the answer if {listed(clauses)}{size}."


def _clause(name: str, value: str, base: Trial, other: Trial) -> str:
    unit = other.settled.unit
    if (name, value) in _CLAUSES:
        return _CLAUSES[name, value].format(unit=unit, sequence=sequence_noun(other.settled))
    if name == "order":
        return f"the model is a {ORDER_NAMES[int(value)]} model"
    if name == "vocab_size":
        return f"V also counts the test's unseen {unit}s"
    gained = [marker for marker in other.added if marker not in base.added]
    lost = [marker for marker in base.added if marker not in other.added]
    changes = [f"includes {listed(gained)}"] * bool(gained) + [f"leaves out {listed(lost)}"] * bool(lost)
    if changes and other.settings.markers == base.settings.markers:
        return f"V {' but '.join(changes)}"
    return f"V counts {listed([f'the {unit}s', *other.added])}{'' if other.added else ' only'}"
