"""The one description of convention and model.

The flags, the conventions dialog and the workspace file are all generated from these fields.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from fractions import Fraction
from typing import Any

from tallygram.errors import InputError, quoted
from tallygram.settings import values

START, END, UNKNOWN = "<s>", "</s>", "<unk>"
MARKERS = (START, END, UNKNOWN)

SMOOTHINGS = (
    "mle",
    "add-k",
    "interpolation",
    "absolute",
    "witten-bell",
    "kneser-ney",
    "modified-kneser-ney",
    "discount-backoff",
    "good-turing",
    "stupid-backoff",
)


@dataclass(frozen=True)
class Switch:
    """A setting's explanation and values. With `read`, any value may be typed and the choices are samples."""

    help: str
    choices: tuple[str, ...]
    read: Callable[[str, object], object] | None = None


def _switch(
    default: object, help: str, choices: str, read: Callable[[str, object], object] | None = None
) -> Any:
    return field(default=default, metadata={"switch": Switch(help, tuple(choices.split()), read)})


@dataclass(frozen=True)
class Settings:
    """Every choice that a number depends on. None means automatic."""

    order: int | None = _switch(
        None, "Symbols in an n-gram: 1, or as many as a table gives.", "auto 1 2 3 4 5", values.read_order
    )
    smoothing: str = _switch("mle", "How counts become probabilities.", " ".join(SMOOTHINGS))
    k: Fraction = _switch(Fraction(1), "What add-k adds to every count.", "1 1/2 1/10 1/100", values.read_k)
    discount: Fraction = _switch(
        Fraction(3, 4), "What discounting takes from each count.", "3/4 1/2 1/10", values.read_discount
    )
    weights: tuple[Fraction, ...] | None = _switch(
        None, "Interpolation's shares, as unigram=1/2,bigram=1/2.", "auto", values.read_weights
    )
    case: str = _switch("lower", "Whether The and the are one word.", "lower keep")
    punctuation: str = _switch(
        "drop", "Drop marks, keep each as a token, or split on spaces only.", "drop keep attached"
    )
    unit: str = _switch("word", "Model the words of sentences or the letters of words.", "word letter")
    sentences: str = _switch(
        "auto", "What ends a sentence: lines, punctuation or both.", "auto lines punctuation"
    )
    markers: str | None = _switch(
        None, "<s> is context and </s> is predicted. Auto: both above order 1.", "auto none both start end"
    )
    vocab_adds: frozenset[str] | None = _switch(
        None,
        "What V holds beside the words: none, or any of start,end,unk.",
        "auto none end unk start,end end,unk start,end,unk",
        values.read_additions,
    )
    vocab_size: int | None = _switch(None, "V as a question states it.", "auto", values.read_whole)
    min_count: int = _switch(1, "Words rarer than this become <unk>.", "1 2 3 5", values.read_whole)
    count_start: bool = _switch(False, "Count <s> as a token in the unigram N.", "no yes", values.read_flag)
    first_word: str = _switch(
        "unigram", "With no <s>: score the first word alone, or skip it.", "unigram skip"
    )
    context_total: str = _switch(
        "followers", "Divide by all that follows a context, or by how often it occurs.", "followers raw"
    )
    padding: str = _switch(
        "single", "One marker at an end, or n−1 that all count, as in NLTK.", "single full"
    )
    base: str = _switch(
        "uniform", "Where backing off ends: 1/V, or the undiscounted unigram.", "uniform unigram"
    )
    read_as: str = _switch("auto", "What the input holds.", "auto text counts probabilities lengths")
    encoding: str | None = _switch(
        None, "The files' encoding, if detection fails.", "auto utf-8 cp1252 utf-16", values.read_encoding
    )
    gutenberg: str = _switch("drop", "Project Gutenberg's header and licence.", "drop keep")

    @classmethod
    def of(cls, /, **choices: object) -> "Settings":
        """Read switches and a `preset`, as typed or as Python values. Switches win over the preset."""
        for name, smoothing in (("k", "add-k"), ("weights", "interpolation"), ("discount", "absolute")):
            if choices.get(name) not in (None, "auto"):
                choices.setdefault("smoothing", smoothing)
        return cls().but(**choices)

    def but(self, /, **changes: object) -> "Settings":
        """Return a copy with some switches changed, each checked."""
        chosen = {**preset_switches(changes.pop("preset", None)), **changes}
        read: dict[str, Any] = {name: _read(name, value) for name, value in chosen.items()}
        return replace(self, **read)

    def written(self, name: str) -> str:
        return values.written(getattr(self, name))

    def changes(self, base: "Settings | None" = None) -> dict[str, str]:
        """The switches that differ from `base` or from the defaults, as they would be typed."""
        base = base or Settings()
        return {name: self.written(name) for name in SWITCHES if getattr(self, name) != getattr(base, name)}

    @property
    def n(self) -> int:
        return self.order or 1

    @property
    def starts(self) -> int:
        """How many <s> open a sequence."""
        return self._markers_at("start")

    @property
    def ends(self) -> int:
        """How many </s> close a sequence."""
        return self._markers_at("end")

    @property
    def counts_start(self) -> bool:
        """Whether <s> is a token. Under full padding every padded n-gram counts."""
        return self.count_start or self.padding == "full"

    @property
    def joiner(self) -> str:
        """What stands between two symbols in writing."""
        return " " if self.unit == "word" else ""

    @property
    def is_smoothed(self) -> bool:
        return self.smoothing != "mle"

    def _markers_at(self, side: str) -> int:
        markers = self.markers or ("both" if self.n > 1 else "none")
        if markers not in (side, "both"):
            return 0
        return self.n - 1 if self.padding == "full" else 1


SWITCHES: Mapping[str, Switch] = {item.name: item.metadata["switch"] for item in fields(Settings)}

PRESETS: Mapping[str, Mapping[str, str]] = {
    "collins": {"markers": "both", "vocab_adds": "end"},
    "slp": {"markers": "both", "vocab_adds": "start,end", "count_start": "yes"},
    "words-only": {"markers": "both", "vocab_adds": "none"},
    "lab": {"markers": "none", "vocab_adds": "none", "first_word": "skip", "context_total": "raw"},
    "nltk": {
        "markers": "both",
        "vocab_adds": "start,end,unk",
        "count_start": "yes",
        "padding": "full",
        "base": "unigram",
    },
    "kenlm": {
        "case": "keep",
        "punctuation": "attached",
        "sentences": "lines",
        "markers": "both",
        "smoothing": "modified-kneser-ney",
    },
}


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def preset_switches(preset: object) -> Mapping[str, str]:
    if preset is None:
        return {}
    if str(preset) not in PRESETS:
        raise InputError(f"There is no preset {quoted(preset)}. Choose from {', '.join(PRESETS)}.")
    return PRESETS[str(preset)]


def _read(name: str, value: object) -> object:
    if name not in SWITCHES:
        raise InputError(f"There is no setting {quoted(name)}. The settings are {', '.join(SWITCHES)}.")
    switch, default = SWITCHES[name], getattr(Settings, name)
    if default is None and value in (None, "auto"):
        return None
    if switch.read:
        return switch.read(flag(name), value)
    if value not in switch.choices:
        raise InputError(f"{flag(name)} is {quoted(value)}. Choose from {', '.join(switch.choices)}.")
    return value
