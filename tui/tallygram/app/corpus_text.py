"""As much of the corpus as its pane shows, and whether that can be edited."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tallygram.errors import InputError
from tallygram.settings import Settings
from tallygram.text.source import Source

if TYPE_CHECKING:
    from tallygram.progress import Progress
    from tallygram.render.corpus import Span
    from tallygram.text.concordance import Occurrence
    from tallygram.text.reading import Reading

MAX_BYTES = 250_000
MAX_LINE = 20_000
_OPENING = 100_000
# In a longer text a word's occurrences are too far apart to be seen by marking them.
SHORT = 20_000


@dataclass(frozen=True)
class CorpusText:
    """`limit` says why it cannot be edited, if it cannot."""

    text: str = ""
    limit: str = ""


@dataclass(frozen=True)
class Found:
    """The selected n-gram: its `marks` in a short text, or its `lines` in a long one."""

    caption: str = ""
    marks: Sequence[Span] = ()
    lines: Sequence[Occurrence] = ()


def fits_editor(text: str) -> bool:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        return False
    return len(text) <= MAX_LINE or max(map(len, text.split("\n"))) <= MAX_LINE


def typed_text(source: Source) -> CorpusText | None:
    """The text of a source that needs no reading."""
    if source != Source(texts=source.texts[:1]):
        return None
    return _whole("".join(source.texts))


def read_text(source: Source, settings: Settings, reading: Reading | None) -> CorpusText:
    """Also where there is no `reading` as the input was refused, so that a faulty row can be put right."""
    from tallygram.text.files import documents

    if reading and reading.size > MAX_BYTES:
        return CorpusText(reading.preview, "opening only")
    text, count = "", 0
    try:
        for document in documents(source, settings, []):
            text, count = text + "\n" * bool(count), count + 1
            for block in document.blocks:
                if len(text := text + block) > MAX_BYTES:
                    return _whole(text)
    except InputError:
        return CorpusText(text, "not read")
    return _whole(text) if count == 1 else CorpusText(text, f"{count:,} texts")


def _whole(text: str) -> CorpusText:
    if fits_editor(text):
        return CorpusText(text)
    return CorpusText(text[:_OPENING], "opening only" if len(text) > _OPENING else "long lines")


def find(reading: Reading, settings: Settings, gram: tuple[str, ...], text: str, progress: Progress) -> Found:
    from tallygram.text.concordance import occurrences, spans

    name = settings.joiner.join(gram)
    marks = spans(text, settings, *gram) if reading.size <= SHORT else []
    if reading.kind != "text":
        return Found(marks=marks)
    found = occurrences(reading, settings, gram, progress=progress)
    lines = () if reading.size <= SHORT else found.lines
    shown = f"first {len(lines)} of " if 0 < len(lines) < found.total else ""
    return Found(f"{shown}{found.total:,} × {name}", sorted(marks), lines)
