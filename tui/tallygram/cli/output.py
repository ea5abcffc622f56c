"""Results go to standard output, styled in a terminal and plain in a pipe. Notes go to standard error."""

from __future__ import annotations

import shutil
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from tallygram.progress import Progress, unwatched
from tallygram.render.controls import printable

if TYPE_CHECKING:
    from tallygram.render.layout import Lines

# Work that ends sooner than this many seconds shows no progress bar.
_PATIENCE = 0.5


def width() -> int:
    return min(shutil.get_terminal_size().columns, 120) if sys.stdout.isatty() else 80


def show(lines: Lines) -> None:
    if not sys.stdout.isatty():
        write(line.plain.rstrip() + "\n" for line in lines)
        return
    from rich.console import Console
    from rich.text import Text
    from rich.theme import Theme

    from tallygram.render.layout import TERMINAL_STYLES

    Console(theme=Theme(TERMINAL_STYLES)).print(Text("\n").join(lines), soft_wrap=True)


def show_json(fields: object) -> None:
    from tallygram.render.data import json_text

    write([json_text(fields), "\n"])


def show_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from tallygram.render.data import csv_text

    write([csv_text(header, rows)])


def write(chunks: Iterable[str]) -> None:
    sys.stdout.writelines(map(printable, chunks) if sys.stdout.isatty() else chunks)
    sys.stdout.flush()


def note(text: str) -> None:
    print(printable(text), file=sys.stderr)


@contextmanager
def watching() -> Iterator[Progress]:
    """A progress bar on a terminal, which is wiped when the work ends."""
    if not sys.stderr.isatty():
        yield unwatched
        return
    due = first_due = time.monotonic() + _PATIENCE

    def draw(stage: str, done: float) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + 0.1
            print(
                f"\r{stage} {'━' * round(done * 24):─<24} {done:4.0%}\x1b[K",
                end="",
                file=sys.stderr,
                flush=True,
            )

    try:
        yield draw
    finally:
        if due != first_due:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
