"""A model as an ARPA file, which KenLM and SRILM read."""

import io
from functools import partial
from itertools import groupby
from typing import BinaryIO

import numpy as np
import polars as pl

from tallygram.model.backoff import Backoff, backoff_form, expressible
from tallygram.model.levels import spell
from tallygram.model.model import Model
from tallygram.model.worked import Floats
from tallygram.parallel import in_parallel
from tallygram.progress import Progress

# The format's stand-in for the logarithm of 0.
_NEVER = -99.0


def write_arpa(model: Model, file: BinaryIO, progress: Progress) -> None:
    model = expressible(model)
    # KenLM refuses a file of unigrams alone, but takes one whose bigrams are none.
    sizes = [len(level) for level in model.levels] + [0] * (model.settings.n == 1)
    file.write(("\\data\\\n" + "".join(f"ngram {n}={size}\n" for n, size in enumerate(sizes, 1))).encode())
    written, orders = 0, iter(range(1, len(sizes) + 1))
    for _, batches in groupby(in_parallel(partial(_lines, model), backoff_form(model)), lambda part: part[0]):
        file.write(f"\n\\{next(orders)}-grams:\n".encode())
        for _, count, lines in batches:
            file.write(lines.getbuffer())
            written += count
            progress("Writing", written / sum(sizes))
    # Short sentences leave the highest orders empty, and a reader still expects their headings.
    file.write(("".join(f"\n\\{order}-grams:\n" for order in orders) + "\n\\end\\\n").encode())


def _lines(model: Model, batch: Backoff) -> tuple[int, int, io.BytesIO]:
    words = [
        model.vocabulary.words.gather(column) for column in spell(model.levels[: batch.order], batch.rows)
    ]
    frame = pl.DataFrame({str(place): column for place, column in enumerate(words)})
    columns = {
        "probability": _logarithms(batch.probabilities),
        "gram": pl.concat_str(pl.all(), separator=" "),
    }
    if batch.order == 1 and not model.settings.count_start:
        columns["probability"] = pl.when(pl.col("0") == "<s>").then(_NEVER).otherwise(columns["probability"])
    if batch.weights is not None:
        columns["weight"] = _logarithms(batch.weights)
    lines = io.BytesIO()
    frame.select(**columns).write_csv(lines, include_header=False, separator="\t", quote_style="never")
    return batch.order, len(frame), lines


def _logarithms(values: Floats) -> pl.Expr:
    with np.errstate(divide="ignore"):
        return pl.lit(pl.Series(np.maximum(np.log10(values), _NEVER).astype(np.float32)))
