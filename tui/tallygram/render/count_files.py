"""The count table as JSON, CSV and plain text. Each reads back as the same model."""

from collections.abc import Iterator

import polars as pl

from tallygram.model.rows import Rows, shorter_rows
from tallygram.render.controls import escaped, printable
from tallygram.render.convention import convention
from tallygram.render.data import BOM, FORMULA_STARTS, json_text
from tallygram.render.results import model_fields

# The plain table gives fractions for up to this many rows, as each is worked out alone.
_WORKED_ROWS = 2000
_WORDS = pl.col("^word .*$")
_GRAM = pl.concat_str(_WORDS, separator=" ").alias("gram")


def count_json(rows: Rows, is_whole: bool) -> Iterator[str]:
    fields = {**model_fields(rows.model), "complete": is_whole and not rows.model.is_partial}
    fields["vocab_size"] = rows.model.vocabulary.stated_size
    yield json_text(fields).removesuffix("}")
    for name, groups in (("rows", [rows]), ("shorter_rows", _shorter(rows, is_whole))):
        yield f', "{name}": ['
        frames = (frame for group in groups for frame in group.frames())
        for place, frame in enumerate(frames):
            records = frame.select(pl.concat_list(_WORDS).alias("gram"), "count", "probability")
            # A row on each line, since the reader refuses a long run with no white space.
            yield "," * bool(place) + "\n" + escaped(records.write_ndjson()[:-1].replace("\n", ",\n"))
        yield "]"
    yield "}\n"


def count_csv(rows: Rows, is_whole: bool) -> Iterator[str]:
    words = rows.model.vocabulary.words
    facts = {"complete": "yes"} if is_whole and rows.order > 1 and not rows.model.is_partial else {}
    if size := rows.model.vocabulary.stated_size:
        facts["vocab_size"] = str(size)
    is_ascii = words.str.len_bytes().sum() == words.str.len_chars().sum()
    counted = [] if rows.model.corpus.kind == "probabilities" else ["count"]
    yield BOM * (not is_ascii) + ",".join(["gram", *counted, "probability", *facts]) + "\n"
    guarded = pl.when(pl.col("gram").str.head(1).is_in(list(FORMULA_STARTS))).then("'" + pl.col("gram"))
    for group in (rows, *_shorter(rows, is_whole)):
        for frame in group.frames():
            table = frame.select(
                _GRAM, *counted, "probability", **{name: pl.lit(fact) for name, fact in facts.items()}
            )
            yield table.with_columns(guarded.otherwise("gram").alias("gram")).write_csv(include_header=False)


def count_text(rows: Rows, is_whole: bool) -> Iterator[str]:
    model, groups = rows.model, [rows, *_shorter(rows, is_whole)]
    fields = model_fields(model)
    facts = [f"{name} {fields[name]}" for name in ("tokens", "types", "sentences") if fields[name]]
    remarks = [
        f"{model.corpus.name}, read as {model.corpus.kind}: {', '.join(facts)}",
        convention(model.settings),
    ]
    remarks += ["complete"] * (is_whole and rows.order > 1 and not model.is_partial)
    remarks += [f"V = {size}"] if (size := model.vocabulary.stated_size) else []
    is_worked = sum(map(len, groups)) <= _WORKED_ROWS
    names = [
        *["count"] * (model.corpus.kind != "probabilities"),
        *["fraction"] * is_worked,
        "probability",
        "gram",
    ]
    yield printable(
        "".join(f"# {' '.join(remark.split())}\n" for remark in remarks) + "\t".join(names) + "\n"
    )
    for group in groups:
        for frame in group.frames():
            table = frame.with_columns(_GRAM, pl.col("probability").round_sig_figs(6))
            if is_worked:
                ratios = (row.factor.value.unreduced for row in group.worked())
                table = table.with_columns(fraction=pl.Series([f"{a}/{b}" if b else "" for a, b in ratios]))
            yield printable(
                table.select(names).write_csv(include_header=False, separator="\t", quote_style="never")
            )


def _shorter(rows: Rows, is_whole: bool) -> list[Rows]:
    return shorter_rows(rows.model) if is_whole else []
