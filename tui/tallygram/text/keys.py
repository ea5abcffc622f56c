"""Tables under a convention: keys are tidied and merged, and never dropped or cut into words."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

import numpy as np
import polars as pl

from tallygram.errors import InputError, quoted
from tallygram.progress import Progress
from tallygram.text.batches import flattened
from tallygram.text.corpus import Ids, Table, Wholes
from tallygram.text.lexicon import Lexicon, lexicon_of
from tallygram.text.tables.numbers import MAX_TOTAL
from tallygram.text.tables.raw import RawTable
from tallygram.text.words import tidied


def check_total(total: float, name: str) -> None:
    """Sums are 64-bit, and must not wrap round."""
    if total > MAX_TOTAL:
        raise InputError(f"The counts in {name} add up to more than 10^18. Divide them by a common factor.")


def merged(tables: Sequence[RawTable], case: str, progress: Progress) -> tuple[pl.Series, Table]:
    """The vocabulary and the rows of some tables of counts, or some of probabilities."""
    rows = pl.concat([table.rows for table in tables])
    lexicon = lexicon_of(rows["key"], partial(_words_of, case=case), "Merging keys", progress)
    order = int(lexicon.sizes.max(initial=1))
    are_counts = tables[0].kind == "counts"
    counts = rows["count"].to_numpy() if are_counts else np.zeros(len(rows), np.int64)
    check_total(counts.sum(dtype=np.float64), " and ".join(table.name for table in tables))
    orders = [_rows_of_size(lexicon, counts, size) for size in range(1, order + 1)]
    return lexicon.vocabulary, Table(
        grams=tuple(grams for grams, _ in orders),
        counts=tuple(sums for _, sums in orders),
        probabilities={} if are_counts else _probabilities(rows, lexicon),
        is_complete=order == 1 or all(table.is_complete for table in tables),
        vocab_size=_stated_size(tables),
    )


def _words_of(keys: pl.Series, case: str) -> tuple[pl.Series, Wholes]:
    words, sizes = flattened(keys.str.split(" "))
    tidy = tidied(words, case)
    # A key that is nothing but an invisible mark still has its count.
    return tidy.zip_with(tidy != "", words), sizes


def _rows_of_size(lexicon: Lexicon, counts: Wholes, size: int) -> tuple[Ids, Wholes]:
    chosen = np.flatnonzero(lexicon.sizes == size)
    grams = lexicon.spell(chosen).reshape(-1, size)
    columns = {str(place): grams[:, place] for place in range(size)}
    rows = pl.DataFrame({**columns, "count": counts[chosen]}).group_by(*columns).sum().sort(*columns)
    return rows.select(*columns).to_numpy(order="c").reshape(-1, size), rows["count"].to_numpy()


def _probabilities(rows: pl.DataFrame, lexicon: Lexicon) -> dict[tuple[int, ...], Fraction]:
    """P(The|h) and P(the|h) add up. A row given twice, or under two spellings of h, must agree."""
    spellings: dict[tuple[int, ...], dict[str, dict[str, Fraction]]] = defaultdict(lambda: defaultdict(dict))
    symbols, starts = lexicon.symbols.tolist(), lexicon.starts.tolist()
    for row, (key, written) in enumerate(rows.select("key", "probability").iter_rows()):
        context, _, word = key.rpartition(" ")
        value, gram = Fraction(written), tuple(symbols[starts[row] : starts[row + 1]])
        if (earlier := spellings[gram][context].setdefault(word, value)) != value:
            raise InputError(f"{quoted(key)} has two probabilities, {earlier} and {value}. Keep one of them.")
    probabilities = {}
    for gram, contexts in spellings.items():
        value, *others = {sum(words.values(), Fraction(0)) for words in contexts.values()}
        if others or value > 1:
            key = " ".join(lexicon.vocabulary.gather(list(gram)))
            fault = "disagree" if others else "add up to more than 1"
            raise InputError(
                f"The probabilities for the spellings of {quoted(key)} {fault}. Keep one, or use --case keep."
            )
        probabilities[gram] = value
    return probabilities


def _stated_size(tables: Sequence[RawTable]) -> int | None:
    sizes = {table.vocab_size: table.name for table in tables if table.vocab_size is not None}
    if len(sizes) > 1:
        stated = " and ".join(f"{size} in {name}" for size, name in sizes.items())
        raise InputError(f"V is stated as {stated}. Make them agree, or open one table at a time.")
    return next(iter(sizes), None)
