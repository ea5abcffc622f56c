"""One file or typed text, decoded: what the readers of text and of tables start from."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tallygram.errors import InputError

MAX_RUN = 1_000_000
_SMALLEST_BLOCK = 250_000
_BREAK = re.compile("[\\s\u3400-\u4dbf\u4e00-\u9fff\U00020000-\U0003134a]")
_TO_LAST_BREAK = re.compile(".*" + _BREAK.pattern, re.DOTALL)


@dataclass(frozen=True, eq=False)
class Document:
    """`blocks` can be read once, before the next document is asked for.

    They join up to the text, whose only line end is \\n.
    Each is about half a megabyte, and ends at a line end, or in a longer line at a space or a Han character.
    Lines that were left out, such as a licence, remain as empty lines, so that line numbers hold.
    """

    name: str
    blocks: Iterator[str]


def cut_into_blocks(name: str, pieces: Iterable[str]) -> Iterator[str]:
    """Cut decoded pieces, none longer than a run may be, again where no word is split."""
    held, run = "", 0
    for piece in pieces:
        first = _BREAK.search(piece)
        if run + (first.start() if first else len(piece)) > MAX_RUN:
            raise InputError(
                f"{name} runs for over {MAX_RUN:,} characters without a space. "
                "Put spaces or line breaks between its words."
            )
        last = first and _TO_LAST_BREAK.match(piece)
        run = len(piece) - last.end() if last else run + len(piece)
        if last and len(held) + len(piece) >= _SMALLEST_BLOCK:
            end = piece.rfind("\n") + 1 or last.end()
            yield held + piece[:end]
            held = piece[end:]
        else:
            held += piece
    if held:
        yield held
