"""The Python interface. It runs the same code as the app and the commands."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import polars as pl

from tallygram.errors import InputError
from tallygram.model import model as core
from tallygram.model import score as scores
from tallygram.model.distribution import Distribution
from tallygram.model.perplexity import Perplexity, perplexity
from tallygram.model.rows import Rows
from tallygram.model.sampling import samples
from tallygram.progress import unwatched
from tallygram.render.convention import convention
from tallygram.saving import whole_file
from tallygram.settings import Settings
from tallygram.text.reading import Reading, read
from tallygram.text.source import Source

Number = Fraction | float | str


@dataclass(frozen=True)
class Score:
    """`exact` is None where it is undefined or too long to use. In a notebook it displays its working."""

    tokens: tuple[str, ...]
    factors: tuple[Fraction | None, ...]
    exact: Fraction | None
    log10: float | None
    perplexity: float | None
    _worked: tuple[core.Model, scores.Score] = field(repr=False, compare=False)

    def solution(self, format: str = "text") -> str:
        """The model answer, as text, markdown or latex."""
        from tallygram.render.pages import page_text
        from tallygram.teach.solution import sentence_solution

        if format not in ("text", "markdown", "latex"):
            raise InputError(f"There is no format {format!r}. Choose from text, markdown, latex.")
        return page_text(sentence_solution(*self._worked).page, format)

    def _repr_markdown_(self) -> str:
        return self.solution("markdown")


class Model:
    """A corpus under one convention and estimator. Switches are the commands', as keywords: `order=2`."""

    def __init__(self, source: Source, settings: Settings, before: "Model | None" = None) -> None:
        self._source, self._settings = source, settings
        reading = before._reading if before and before._reading.serves(settings) else read(source, settings)
        self._reading: Reading = reading
        self._corpus = reading.corpus(settings)
        if self._corpus.kind != "lengths":
            self._model = core.Model.train(self._corpus, reuse=vars(before or self).get("_model"))

    @cached_property
    def _model(self) -> core.Model:
        """Only a table of lengths comes here, to be told that it has no words."""
        return core.Model.train(self._corpus)

    @classmethod
    def from_text(cls, text: str, /, **switches: object) -> "Model":
        return cls(Source(texts=(text,)), Settings.of(**switches))

    @classmethod
    def from_files(cls, *paths: str | os.PathLike[str], **switches: object) -> "Model":
        """Files, folders and archives, which add up to one corpus."""
        return cls(Source(paths=tuple(map(Path, paths))), Settings.of(**switches))

    @classmethod
    def from_counts(cls, counts: Mapping[Any, int], /, **switches: object) -> "Model":
        """Keys are words, or n-grams as tuples or with spaces."""
        rows = [
            {"gram": list(key) if isinstance(key, tuple) else str(key).split(), "count": str(count)}
            for key, count in counts.items()
        ]
        return cls.from_text(json.dumps(rows), **{"read_as": "counts", **switches})

    @classmethod
    def from_example(cls, name: str, /, **switches: object) -> "Model":
        return cls(Source(examples=(name,)), Settings.of(**switches))

    def under(self, /, **switches: object) -> "Model":
        """The same corpus with some switches changed. It is not read again."""
        settings = self._settings.but(**switches)
        if "smoothing" not in switches and not settings.is_smoothed:
            settings = settings.but(smoothing=Settings.of(**switches).smoothing)
        return Model(self._source, settings, self)

    def __repr__(self) -> str:
        settings = vars(self).get("_model", self._corpus).settings
        return f"<Model of {self._corpus.name}: {convention(settings)}>"

    @property
    def tokens(self) -> int:
        return self._model.counts.tokens

    @property
    def types(self) -> int:
        return self._model.counts.types

    @property
    def notes(self) -> tuple[str, ...]:
        """What reading noticed, such as an encoding or a file that was skipped."""
        return self._corpus.notes

    def counts(self) -> pl.DataFrame:
        """`gram`, `count` and `probability` for every n-gram, commonest first."""
        gram = pl.concat_str(pl.col("^word .*$"), separator=" ").alias("gram")
        empty = pl.DataFrame(schema={"gram": pl.String, "count": pl.Int64, "probability": pl.Float64})
        frames = (frame.select(gram, "count", "probability") for frame in Rows.of(self._model).frames())
        return pl.concat([empty, *frames])

    def probability(self, word: str, after: str = "") -> Fraction | None:
        """P(word | after), or None where it is undefined or missing."""
        return self._model.conditional(word, after).exact

    def next(self, after: str = "", top: int = 10) -> list[tuple[str, Fraction | None]]:
        """The likeliest words after a context, and any tied with the last."""
        spread = Distribution(self._model, self._model.context(after))
        return [(word, factor.exact) for word, factor in spread.likeliest(max(top, 1))]

    def score(self, text: str, r: Number | None = None) -> Score:
        """With `r`, length is paid for by the geometric law, and not by </s>."""
        law = None if r is None else _geometric(r)
        model = self._model.for_law(law)
        score = model.score(text, law)
        factors = tuple(factor.exact for factor in score.factors)
        return Score(score.tokens, factors, score.exact, score.log10, score.perplexity, (model, score))

    def perplexity(self, test: str | os.PathLike[str]) -> Perplexity:
        """Test on a text or, given a Path, on a file or folder."""
        source = Source(texts=(test,)) if isinstance(test, str) else Source(paths=(Path(test),))
        settings = self._settings.but(read_as="text")
        return perplexity(self._model, read(source, settings).corpus(settings))

    def generate(self, count: int = 1, seed: int = 1, max_length: int | None = None) -> list[str]:
        return [sample.text for sample in islice(samples(self._model, seed, max_length), max(count, 0))]

    def check(self, sentence: str, answer: Number) -> dict[str, Any]:
        """Judge an answer. The fields are those of the `check` command."""
        from tallygram.render.verdict import verdict_fields
        from tallygram.teach.checker import check

        return verdict_fields(check(self._reading, self._settings, sentence, str(answer), reuse=self._model))

    def lengths(self, of: str = "words", over: str = "tokens") -> dict[str, Any]:
        """The lengths, and the laws fitted to them. The fields are those of the `lengths` command."""
        from tallygram.lengths.study import measure
        from tallygram.lengths.view import LengthsView
        from tallygram.render.lengths.export import document

        view = LengthsView().but(of=of, over=over)
        return document(measure(self._reading, self._settings, of, over, spelled=False).fitted(), view)

    def export(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write an ARPA file."""
        from tallygram.render.arpa import write_arpa

        with whole_file(Path(path), overwrite=overwrite) as file:
            write_arpa(self._model, file, unwatched)


def _geometric(r: Number) -> scores.LengthLaw:
    from tallygram.lengths.laws import geometric
    from tallygram.settings.values import read_number

    return geometric(read_number("r", r))
