"""Everything that a source names, as decoded documents."""

import io
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from tallygram.errors import InputError, quoted
from tallygram.progress import Progress, unwatched
from tallygram.settings import Settings
from tallygram.text.archives import Member, reporting_damage, unpacked
from tallygram.text.decoding import decode, without_colours
from tallygram.text.document import MAX_RUN, Document, cut_into_blocks
from tallygram.text.folders import File, files_at, unreadable
from tallygram.text.formats import NotText
from tallygram.text.gutenberg import without_boilerplate
from tallygram.text.limits import Allowance
from tallygram.text.notes import FileNotes
from tallygram.text.source import Source
from tallygram_corpora import Example, examples

_CHUNK = MAX_RUN // 2


def example_named(name: str) -> Example:
    if name not in examples():
        raise InputError(f"There is no example {quoted(name)}. Choose from {', '.join(examples())}.")
    return examples()[name]


def documents(
    source: Source, settings: Settings, notes: list[str], progress: Progress = unwatched
) -> Iterator[Document]:
    """Yield each file and typed text in turn, adding to `notes` what the user should know of them."""
    noted, allowance = FileNotes(notes), Allowance()
    files = list(_files(source, settings, noted))
    total = max(sum(file.size for file, _ in files) + sum(map(len, source.texts)), 1)
    done = 0

    def chunks(member: Member) -> Iterator[bytes]:
        while True:
            with reporting_damage(member.name):
                chunk = member.stream.read(_CHUNK)
            if not chunk:
                return
            allowance.take(member.name, len(chunk))
            progress("Reading", min((done + member.size * member.share()) / total, 1.0))
            yield chunk

    for file, file_settings in files:
        for member in _members(file, allowance, noted.skipped):
            try:
                document = _document(member.name, chunks(member), file_settings, noted)
            except NotText as reason:
                if member.is_named:
                    raise
                noted.skipped(reason)
            else:
                yield document
        done += file.size
    for text in source.texts:
        typed = _typed(text)
        yield _document(typed.name, chunks(typed), replace(settings, encoding="utf-8"), noted)
        done += typed.size


def _files(source: Source, settings: Settings, noted: FileNotes) -> Iterator[tuple[File, Settings]]:
    """List every file before any is read, so that a missing one or too much input is refused at once."""
    named = [(path, path.name or str(path), settings) for path in source.paths]
    named += [
        (example_named(name).path, name, replace(settings, encoding="utf-8")) for name in source.examples
    ]
    named += [(source.piped, "standard input", settings)] if source.piped else []
    allowance = Allowance()
    for path, name, file_settings in named:
        for found in files_at(path, name, allowance):
            if isinstance(found, NotText):
                noted.skipped(found)
            else:
                yield found, file_settings


def _members(file: File, allowance: Allowance, skipped: Callable[[NotText], None]) -> Iterator[Member]:
    try:
        stream = file.path.open("rb")
    except OSError as error:
        raise unreadable(file.name, error) from None
    with stream:
        whole = Member(file.name, stream, file.size, lambda: stream.tell() / max(file.size, 1), file.is_named)
        for found in unpacked(whole, allowance):
            if isinstance(found, NotText):
                skipped(found)
            else:
                yield found


def _typed(text: str) -> Member:
    try:
        data = text.encode()
    except UnicodeError:
        raise InputError("The typed text is not valid UTF-8. Save it in a file, and open that.") from None
    stream = io.BytesIO(data)
    return Member("typed text", stream, len(text), lambda: stream.tell() / len(data), is_named=True)


def _document(name: str, chunks: Iterator[bytes], settings: Settings, noted: FileNotes) -> Document:
    blocks = cut_into_blocks(name, decode(name, chunks, settings.encoding, partial(noted.encoding, name)))
    blocks = map(without_colours, blocks)
    if settings.gutenberg == "drop":
        blocks = without_boilerplate(blocks, partial(noted.gutenberg, name))
    # Reading the first block now shows whether the file is text at all.
    first = next(blocks, "")
    return Document(name, chain([first] if first else [], blocks))
