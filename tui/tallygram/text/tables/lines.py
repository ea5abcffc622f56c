"""A document as numbered lines, without those that hold nothing."""

from collections.abc import Iterable, Iterator

import polars as pl

from tallygram.errors import InputError

MAX_TABLE = 250_000_000
_FRAME = 4_000_000
_EMPTY = r'(?:[\s,;|\x1a]|"")*'
_RULE = r"[\s|+:=\-\x{2500}-\x{257f}]*[=\-─═╌]{2}[\s|+:=\-\x{2500}-\x{257f}]*"
_FENCE = r"```[a-z]*\s*"
_NOTHING = f"^(?:{_EMPTY}|{_RULE}|{_FENCE})$"


def within_limit(name: str, blocks: Iterable[str]) -> Iterator[str]:
    size = 0
    for block in blocks:
        size += len(block)
        if size > MAX_TABLE:
            raise InputError(
                f"{name} is a table of over {MAX_TABLE:,} characters. Leave out its rarest rows."
            )
        yield block


def numbered(text: str, first: int = 1) -> pl.DataFrame:
    """The columns are `line` and `text`."""
    lines = pl.Series("text", [text.replace("\ufeff", "")]).str.split("\n").explode()
    return lines.to_frame().with_row_index("line", first).filter(~pl.col("text").str.contains(_NOTHING))


def frames(blocks: Iterable[str]) -> Iterator[pl.DataFrame]:
    """Whole lines, a few megabytes at a time."""
    held: list[str] = []
    line = 1
    for block in blocks:
        held.append(block)
        if block.endswith("\n") and sum(map(len, held)) > _FRAME:
            text, held = "".join(held), []
            yield numbered(text, line)
            line += text.count("\n")
    yield numbered("".join(held), line)
