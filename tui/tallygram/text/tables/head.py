"""The first lines of a document, from which its layout is judged."""

import re
from dataclasses import dataclass, field

import polars as pl

from tallygram.text.tables import names
from tallygram.text.tables.cells import grid

_LONGEST_TITLE = 200
_MOST_TITLE_LINES = 10
_LETTER = re.compile(r"[^\W\d]")
_HASH_ROW = re.compile(r"#\S*?[\s,;:=]+\d[\d\s,;.]*(?:$|(?<=[,;] )\S+[:=])")
_TITLE_WORDS = {name for name in (*names.COUNT, *names.PROBABILITY) if len(name) > 3}


@dataclass(frozen=True, eq=False)
class Head:
    """`frame` has the numbered lines that are not empty, and `read_as` is what the user says they hold."""

    name: str
    frame: pl.DataFrame
    read_as: str
    texts: list[str]
    numbers: list[int]
    _grids: dict[str, list[list[str]]] = field(default_factory=dict)

    @classmethod
    def of(cls, name: str, frame: pl.DataFrame, read_as: str) -> "Head":
        return cls(name, frame, read_as, frame["text"].to_list(), frame["line"].to_list())

    @property
    def is_stated(self) -> bool:
        return self.read_as != "auto"

    def kind(self, found: str) -> str:
        return self.read_as if self.is_stated else found

    def grid(self, separator: str) -> list[list[str]]:
        if separator not in self._grids:
            self._grids[separator] = grid(self.frame, separator)
        return self._grids[separator]

    def header_places(self) -> range:
        """Where a header could be: under any comments and a short title."""
        plain = 0
        for place, text in enumerate(self.texts):
            plain += not is_comment(text)
            if plain > _MOST_TITLE_LINES or (len(text) > _LONGEST_TITLE and not is_comment(text)):
                return range(place + 1)
        return range(len(self.texts))

    def first_row(self) -> int:
        """Where rows with no header start. Only a line that cannot be a mistyped row is passed over."""
        place = 0
        while place < len(self.texts) and is_comment(self.texts[place]):
            place += 1
        for end in range(min(place + 3, (len(self.texts) + place - 1) // 2), place, -1):
            if self._is_title(place, end):
                return end
        return place

    def _is_title(self, start: int, end: int) -> bool:
        lines = [text.rstrip(" \t,;") for text in self.texts[start:end]]
        words = [[word for word in re.split(r"[\s,;:]+", line) if _LETTER.search(word)] for line in lines]
        if not all(words) or any(len(line) > _LONGEST_TITLE or self._could_be_row(line) for line in lines):
            return False
        gap_above, gap_below = (self.numbers[at + 1] - self.numbers[at] for at in (end - 1, end))
        names_a_column = any(names.plain(word) in _TITLE_WORDS for line in words for word in line)
        # Two words may be a row with a typo, unless the rows have a separator that they lack.
        is_unlike = bool(re.search("[\t,;]", self.texts[end])) and not re.search("[\t,;:]", lines[0])
        is_a_phrase = max(map(len, words)) >= 3 - is_unlike
        if gap_above > gap_below or lines[-1].endswith(":"):
            return is_a_phrase or names_a_column
        return names_a_column and not re.search(r"\d", lines[-1])

    def _could_be_row(self, line: str) -> bool:
        if re.search(r"[:=\t]\s*[-−]?[\d.,/]+(?:$|[\s,;])|^\s*\d+\s|^\S+\s+\S*\d\S*$", line):
            return True
        return self.is_stated and line[-1:].isdigit()


def is_comment(line: str) -> bool:
    """A line that starts with #, unless it gives the count of # or of a hashtag."""
    return line.startswith("#") and not _HASH_ROW.match(line[:_LONGEST_TITLE])
