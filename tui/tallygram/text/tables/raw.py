"""A table as it was written, before its words are tidied."""

from dataclasses import dataclass

import polars as pl


@dataclass(frozen=True, eq=False)
class RawTable:
    """The rows of one table, in the order written. A key may occur more than once.

    | kind          | columns of `rows`                                                      |
    | counts        | `key`, the words of an n-gram with single spaces between, and `count`  |
    | probabilities | `key`, context then word, and `probability`, a fraction such as 33/100 |
    | lengths       | `length` and `count`                                                   |

    `is_complete` is true only where the table says so. `vocab_size` comes from a line such as V = 1446.
    """

    name: str
    kind: str
    rows: pl.DataFrame
    is_complete: bool = False
    vocab_size: int | None = None
    notes: tuple[str, ...] = ()
