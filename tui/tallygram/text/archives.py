"""The plain files inside .zip, .gz and .tar files, which are known by their bytes. Nothing is written."""

import gzip
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import PurePosixPath
from typing import IO, cast

from tallygram.errors import InputError
from tallygram.text.folders import hidden
from tallygram.text.formats import ZIP, NotText, refuse_known_format, refuse_zipped_format
from tallygram.text.limits import Allowance

_GZIP = b"\x1f\x8b"
_GZIP_SAMPLE = 32_768
_DAMAGE = (OSError, EOFError, ValueError, NotImplementedError, zlib.error, lzma.LZMAError)
_DAMAGE_TO_INDEX = (zipfile.BadZipFile, tarfile.TarError, OverflowError)


@dataclass(frozen=True)
class Member:
    """An open file. `share` tells how much of the file on disk, of `size` bytes, has been read."""

    name: str
    stream: IO[bytes]
    size: int
    share: Callable[[], float]
    is_named: bool
    depth: int = 0

    def holding(self, path: str, stream: IO[bytes]) -> "Member":
        return replace(self, name=f"{self.name}/{path}", stream=stream, is_named=False, depth=self.depth + 1)


@contextmanager
def reporting_damage(name: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (*_DAMAGE, *_DAMAGE_TO_INDEX) as error:
        raise InputError(
            f"{name} is damaged or cut short ({error}). Fetch it again, or unpack it yourself."
        ) from None


def unpacked(file: Member, allowance: Allowance) -> Iterator[Member | NotText]:
    """Yield the file, or each file within it, with the reason for each that is passed over."""
    try:
        with reporting_damage(file.name):
            yield from _contents(file, allowance)
    except NotText as reason:
        if file.is_named:
            raise
        yield reason


def _contents(file: Member, allowance: Allowance) -> Iterator[Member | NotText]:
    start = file.stream.read(512)
    file.stream.seek(0)
    refuse_known_format(file.name, start)
    is_tar = start[257:263] in (b"ustar\0", b"ustar ") and b"\0" in start[:257]
    # Going back in a stream unpacks all around it again, so each kind may lie only so deep.
    deepest = 0 if start.startswith(ZIP) else 1 if start.startswith(_GZIP) else 2 if is_tar else file.depth
    if file.depth > deepest:
        raise NotText(file.name, "an archive inside an archive", "Unpack the outer one first.")
    if start.startswith(ZIP):
        yield from _zip(file, allowance)
    elif start.startswith(_GZIP):
        yield from _gzip(file, allowance)
    elif is_tar:
        yield from _tar(file, allowance)
    else:
        yield file


def _gzip(file: Member, allowance: Allowance) -> Iterator[Member | NotText]:
    # A gzip file has no trustworthy size. If its start unpacks at a rate that would come near the limit,
    # measure it, which is far quicker than counting words up to the limit.
    sample, inflater = file.stream.read(_GZIP_SAMPLE), zlib.decompressobj(wbits=31)
    rate = len(inflater.decompress(sample)) / (len(sample) - len(inflater.unused_data))
    file.stream.seek(0)
    with gzip.GzipFile(fileobj=file.stream, mode="rb") as stream:
        if 2 * rate * file.size > allowance.room:
            allowance.check(file.name, stream.seek(allowance.room + 1))
            stream.seek(0)
        yield from unpacked(replace(file, stream=cast(IO[bytes], stream), depth=file.depth + 1), allowance)


def _zip(file: Member, allowance: Allowance) -> Iterator[Member | NotText]:
    with zipfile.ZipFile(file.stream) as archive:
        refuse_zipped_format(file.name, archive.namelist())
        entries = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
        total, done = sum(entry.file_size for entry in entries), 0
        allowance.check(file.name, total)
        allowance.take(file.name, files=len(entries))
        for entry in sorted(entries, key=lambda entry: entry.filename):
            name = f"{file.name}/{entry.filename}"
            if entry.flag_bits & 1:
                raise InputError(f"{name} needs a password. Unpack the archive first.")
            if _is_hidden(entry.filename):
                yield hidden(name)
            elif entry.external_attr >> 28 == 0o12:
                yield NotText(name, "a link", "")
            else:
                with archive.open(entry) as stream:
                    share = partial(_share, stream, done, total)
                    yield from unpacked(replace(file.holding(entry.filename, stream), share=share), allowance)
            done += entry.file_size


def _share(stream: IO[bytes], done: int, total: int) -> float:
    return (done + stream.tell()) / max(total, 1)


def _tar(file: Member, allowance: Allowance) -> Iterator[Member | NotText]:
    with tarfile.open(fileobj=file.stream, mode="r:") as archive:
        for entry in archive:
            allowance.take(file.name, files=1)
            allowance.check(file.name, entry.size)
            name = f"{file.name}/{entry.name}"
            if entry.isdir():
                continue
            if _is_hidden(entry.name):
                yield hidden(name)
            elif entry.isfile() and (stream := archive.extractfile(entry)):
                yield from unpacked(file.holding(entry.name, stream), allowance)
            else:
                yield NotText(name, "not an ordinary file", "")


def _is_hidden(path: str) -> bool:
    return any(part == "__MACOSX" or (part[0] == "." and part != "..") for part in PurePosixPath(path).parts)
