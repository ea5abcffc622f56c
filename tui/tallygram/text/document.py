"""One file or typed text, decoded: what the readers of text and of tables start from."""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Document:
    """`blocks` can be read once. They join up to the text, whose only line end is \\n.

    Each is about a megabyte, and ends at a line end, or in a longer line at a space or a Han character.
    Lines that were left out, such as a licence, remain as empty lines, so that line numbers hold.
    """

    name: str
    blocks: Iterator[str]
