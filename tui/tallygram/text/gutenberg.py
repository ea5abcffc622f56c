"""Project Gutenberg's header and licence, which are no part of the book."""

import re
from collections.abc import Callable, Iterator

# No header or licence is longer than this.
_REACH = 30_000
_LONGEST_BLOCK = 8_000_000

_EBOOK = r"OF (?:THE|THIS) (?:COPYRIGHTED )?PROJECT GUTENBERG E-?(?:BOOK|TEXT)"
# A long title wraps, and the closing stars are then on the next line.
_REST = r"(?:[^*\n]*\n[^*\n]+\*\*\* *$|.*)"
_START = rf"\*\*\* ?START {_EBOOK}{_REST}|\*END[* ]THE SMALL PRINT!.*"
_MARKER = re.compile(
    rf"^\ufeff? ?(?:(?P<start>{_START})"
    rf"|\*\*\* ?END {_EBOOK}{_REST}"
    r"|End of (?:the |this )?Project Gutenberg(?:['’]s| E-?book| E-?text).*)",
    re.IGNORECASE | re.MULTILINE,
)
_HEADER = re.compile(r"^[\ufeff* ]*(?:The |This is (?:a|the) )?Project Gutenberg", re.I | re.MULTILINE)
_LICENCE_END = re.compile(rf"about\s+new\s+eBooks.*|(?P<next_book>{_START})", re.IGNORECASE | re.MULTILINE)
_LAST_MENTION = re.compile(r"(?s:.*)Gutenberg.*", re.IGNORECASE)


def without_boilerplate(blocks: Iterator[str], found: Callable[[], None]) -> Iterator[str]:
    """Empty the lines around each book, if the first block has a marker. Other text beside them stays."""
    held = next(blocks, "")
    if not (("GUTENBERG" in held or "Gutenberg" in held) and _MARKER.search(held)):
        yield held
        yield from blocks
        return
    found()
    for block in blocks:
        if len(held) < _LONGEST_BLOCK and _MARKER.search(held[-_REACH:] + block[:_REACH]):
            held += block
        else:
            yield _emptied(held)
            held = block
    yield _emptied(held)


def _emptied(text: str) -> str:
    parts, done = [], 0
    for start, end in _spans(text):
        parts += [text[done:start], "\n" * text.count("\n", start, end)]
        done = end
    return "".join([*parts, text[done:]])


def _spans(text: str) -> Iterator[tuple[int, int]]:
    done = 0
    while marker := _MARKER.search(text, done):
        if marker["start"]:
            header = _HEADER.search(text, max(done, marker.start() - _REACH), marker.start())
            start, done = (header or marker).start(), marker.end()
        else:
            start, done = marker.start(), _licence_end(text, marker.end())
        yield start, done


def _licence_end(text: str, start: int) -> int:
    """The licence's last line, or failing that its last mention of Gutenberg. There may be no licence."""
    end = _LICENCE_END.search(text, start, start + _REACH) or _LAST_MENTION.match(text, start, start + _REACH)
    return start if end is None or end.lastgroup == "next_book" else end.end()
