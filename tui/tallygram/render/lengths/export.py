"""The explorer's results as plain data, for JSON and for spreadsheets."""

from fractions import Fraction
from typing import Any

import numpy as np

from tallygram.errors import InputError
from tallygram.lengths import coin, mass
from tallygram.lengths.criteria import best_rs
from tallygram.lengths.histogram import Histogram
from tallygram.lengths.laws import Law, geometric
from tallygram.lengths.quality import Quality, quality
from tallygram.lengths.study import Study
from tallygram.lengths.view import LengthsView
from tallygram.render.data import ratio_cells
from tallygram.render.lengths.wording import failure, joined

Record = dict[str, Any]

_TOTALS = 10
_MOST_ROWS = 10_000


def document(study: Study, view: LengthsView) -> Record:
    """The histogram and every fit, with the chosen view's own results under its name."""
    histogram, law = study.histogram, study.law(view)
    assert study.ranking
    record: Record = {
        "of": view.of,
        "over": view.over,
        **_histogram(histogram),
        "laws": [_quality(item) for item in study.ranking.fitted],
        "left_out": dict(study.ranking.left_out),
        "best_r": {name: None if r is None else float(r) for name, r in best_rs(histogram).items()},
        "chosen": {**_quality(quality(law, histogram)), "failure": failure(law, histogram, view)},
    }
    if view.show == "strings":
        assert study.alphabet
        total = str(mass.mass(study.alphabet, view.length))
        record["strings"] = {"length": view.length, "total": total, "rows": _strings(study, view)}
    elif view.show == "totals":
        record["totals"] = _totals(study, view)
    elif view.show == "coin":
        record["coin"] = _coin(study, view)
    return record


def rows(study: Study, view: LengthsView) -> list[Record]:
    """The chosen view as a table. Under each law stands the count that it expects."""
    if view.show == "strings":
        if strings := _strings(study, view):
            return list(map(_for_spreadsheets, strings))
        raise InputError("These strings are too many to list. Give a smaller --length, or --format text.")
    if view.show == "totals":
        return list(map(_for_spreadsheets, _totals(study, view)))
    if view.show == "coin":
        if made := _made(study, view):
            return _by_length(made, {"geometric": geometric(study.r(view))})
        raise InputError("The coin finished no word. Give more --steps, a --run or a smaller --r.")
    assert study.ranking
    laws = {item.law.name: item.law for item in study.ranking.fitted}
    if (chosen := study.law(view)) != laws[chosen.name]:
        laws["chosen"] = chosen
    return _by_length(study.histogram, laws)


def _for_spreadsheets(record: Record) -> Record:
    numerator, denominator = ratio_cells(record.pop("exact"))
    return {**record, "numerator": numerator, "denominator": denominator}


def _by_length(histogram: Histogram, laws: dict[str, Law]) -> list[Record]:
    """Every length up to the longest, but of the very long ones only those that occur."""
    lengths = np.union1d(np.arange(1.0, min(histogram.longest, _MOST_ROWS) + 1), histogram.lengths)
    expected = {
        name: (np.exp(law.logs(lengths)) * float(histogram.total)).tolist() for name, law in laws.items()
    }
    observed = dict(histogram.rows)
    return [
        {"length": length, "observed": observed.get(length, 0), **{name: expected[name][n] for name in laws}}
        for n, length in enumerate(map(int, lengths))
    ]


def _histogram(histogram: Histogram) -> Record:
    observed = {str(length): count for length, count in histogram.rows}
    return {"words": histogram.total, "mean": float(histogram.mean), "observed": observed}


def _quality(item: Quality) -> Record:
    return {
        "name": item.law.name,
        "parameters": item.law.parameters,
        "log_likelihood": item.log_likelihood,
        "aic": item.aic,
        "kl_bits": item.kl_bits,
        "total_variation": item.total_variation,
    }


def _strings(study: Study, view: LengthsView) -> list[Record] | None:
    assert study.alphabet
    if not mass.is_listed(study.alphabet, view.length):
        return None
    listed = mass.listing(study.alphabet, view.length)
    return [
        {
            "string": joined(view, string.symbols),
            "exact": Fraction(string.weight, listed.denominator),
            "probability": string.weight / listed.denominator,
            "total": string.running / listed.denominator,
        }
        for string in map(listed.string, range(len(listed)))
    ]


def _totals(study: Study, view: LengthsView) -> list[Record]:
    assert study.alphabet
    law = study.law(view) if view.weighted else None
    return [
        {
            "length": row.length,
            "mass": float(row.mass),
            "total": float(row.running),
            "exact": None if law and law.r is None else row.running,
            "tail": None if row.tail is None else float(row.tail),
        }
        for row in mass.totals(study.alphabet, law, _TOTALS)
    ]


def _coin(study: Study, view: LengthsView) -> Record:
    r, made = study.r(view), _made(study, view)
    empty: Record = {"words": 0, "mean": None, "observed": {}}
    return {"r": str(r), "seed": view.seed, **(_histogram(made) if made else empty)}


def _made(study: Study, view: LengthsView) -> Histogram | None:
    assert study.alphabet
    r = study.r(view)
    return coin.run(r, view.seed, view.run or len(coin.walk(study.alphabet, r, view.seed, view.steps).ends))
