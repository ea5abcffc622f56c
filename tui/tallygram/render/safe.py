"""Users' text on a terminal: always text, never a command, and as wide as it looks."""

import unicodedata
from functools import lru_cache

from rich import cells
from rich.text import Text

from tallygram.render.controls import printable

__all__ = ["count_spacing_marks", "printable", "safe"]


def safe(text: object, style: str = "") -> Text:
    """One line of users' text, with no markup read in it."""
    return Text(printable(str(text)).replace("\n", " ").replace("\t", " "), style, no_wrap=True, end="")


def count_spacing_marks() -> None:
    """Make Rich give a cell to spacing vowel signs such as ि, as tmux and the C library do.

    Otherwise each one pushes the rest of its row a cell to the right. Rich has no option for this.
    """
    rich_size = cells.get_character_cell_size
    if rich_size.__module__ == __name__:
        return

    @lru_cache(maxsize=4096)
    def size(character: str, unicode_version: str = "auto") -> int:
        return 1 if unicodedata.category(character) == "Mc" else rich_size(character, unicode_version)

    cells.get_character_cell_size = size
    cells.cached_cell_len.cache_clear()
