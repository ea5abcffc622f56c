"""Bytes to text, a piece at a time."""

import codecs
import io
import re
from collections.abc import Callable, Iterator

from tallygram.errors import InputError
from tallygram.text.formats import NotText

_CANDIDATES = ("ascii", "utf-8", "utf-8-sig", "utf-16", "cp1252", "cp1251", "gb18030", "cp932")
_COLOUR = re.compile(r"\x1b\[[0-9;:]*[mK]")
_NAME_IT = "Name its encoding with --encoding, or save it as UTF-8."


def decode(
    name: str, chunks: Iterator[bytes], encoding: str | None, detected: Callable[[str], None]
) -> Iterator[str]:
    """Yield the text with \\n for every line end. `detected` hears of any encoding but ASCII and UTF-8."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    for number, piece in enumerate(_pieces(name, chunks, encoding, detected)):
        if "\0" in piece:
            raise _binary(name)
        piece = newlines.decode(piece if number else piece.removeprefix("\ufeff"))
        yield piece.replace("\x85", "\n").replace("\u2028", "\n").replace("\u2029", "\n")
    yield newlines.decode("", final=True)


def without_colours(block: str) -> str:
    """Output saved from a terminal has colour codes, whose digits would join the words."""
    return _COLOUR.sub("", block) if "\x1b" in block else block


def _pieces(
    name: str, chunks: Iterator[bytes], encoding: str | None, detected: Callable[[str], None]
) -> Iterator[str]:
    sample: list[bytes] = []
    if encoding is None:
        for chunk in chunks:
            if not chunk.isascii():
                sample = [chunk, next(chunks, b"")]
                break
            yield chunk.decode("ascii")
        else:
            return
        encoding = _detect(name, *sample)
    if not encoding.startswith(("ascii", "utf-8")):
        detected(encoding)
    try:
        yield from codecs.iterdecode((chunk for part in (sample, chunks) for chunk in part), encoding)
    except UnicodeError:
        raise InputError(f"{name} is not all valid {encoding}. {_NAME_IT}") from None


def _detect(name: str, chunk: bytes, following: bytes) -> str:
    import chardet  # Slow to import, and ASCII never needs it.

    # Bytes beyond max_bytes tell chardet that the sample may stop inside a character.
    encoding = chardet.detect(
        chunk + following[:8192],
        max_bytes=len(chunk) + min(len(following), 4096),
        include_encodings=_CANDIDATES,
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise _binary(name) if b"\0" in chunk else InputError(f"{name} is in an unknown encoding. {_NAME_IT}")
    return encoding


def _binary(name: str) -> NotText:
    return NotText(
        name, "a binary file", "Open plain text; for UTF-16 with no mark, add --encoding utf-16-le."
    )
