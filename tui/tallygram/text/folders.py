"""From the paths that were named to the files on disk."""

import os
import stat
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import IO

from tallygram.errors import InputError
from tallygram.text.formats import NotText
from tallygram.text.limits import Allowance


@dataclass(frozen=True)
class File:
    """`is_named` is false for a file that was found in a folder."""

    name: str
    path: Path
    size: int
    is_named: bool


def files_at(path: Path, name: str, allowance: Allowance) -> Iterator[File | NotText]:
    """Yield a file, or a folder's files in order of name, with the reason for each that is passed over."""
    try:
        status = path.stat()
        if stat.S_ISFIFO(status.st_mode):
            path = Path(_copy_of_pipe(path, status.st_ino).name)
            status = path.stat()
    except (OSError, ValueError) as error:
        raise unreadable(str(path), error) from None
    if stat.S_ISDIR(status.st_mode):
        yield from _walk(path, name, allowance)
    elif stat.S_ISREG(status.st_mode):
        allowance.take(name, status.st_size, files=1)
        yield File(name, path, status.st_size, is_named=True)
    else:
        raise InputError(f"{path} is a device or a socket. Name a file or a folder, or - for standard input.")


def unreadable(name: str, error: Exception) -> InputError:
    if isinstance(error, FileNotFoundError):
        return InputError(f"There is no file {name}. Check the name and the folder.")
    reason = getattr(error, "strerror", None) or str(error)
    return InputError(f"{name} cannot be read: {reason.lower()}. Check its name and its permissions.")


def hidden(name: str) -> NotText:
    return NotText(name, "hidden", "Name it to read it.")


def _walk(root: Path, root_name: str, allowance: Allowance) -> Iterator[File | NotText]:
    visited: set[tuple[int, int]] = set()
    waiting = [(root, root_name)]
    while waiting:
        path, name = waiting.pop()
        try:
            status = path.stat()
            identity = (status.st_dev, status.st_ino)
            if identity in visited:
                yield NotText(name, "a link to what was already read", "")
            elif stat.S_ISDIR(status.st_mode):
                children = sorted(os.listdir(path))  # noqa: PTH208
                yield from (hidden(f"{name}/{child}") for child in children if child.startswith("."))
                waiting += [(path / child, f"{name}/{child}") for child in children[::-1] if child[0] != "."]
            elif stat.S_ISREG(status.st_mode):
                allowance.take(root_name, status.st_size, files=1)
                yield File(name, path, status.st_size, is_named=False)
            else:
                yield NotText(name, "not an ordinary file", "")
            visited.add(identity)
        except OSError as error:
            if path == root or not path.is_symlink():
                raise unreadable(name, error) from None
            yield NotText(name, "a broken link", "")


@cache
def _copy_of_pipe(path: Path, inode: int) -> IO[bytes]:
    """A pipe can be read once, but each change of convention reads the corpus again."""
    copy = tempfile.NamedTemporaryFile(prefix="tallygram-")  # noqa: SIM115
    allowance = Allowance()
    with path.open("rb") as pipe:
        while chunk := pipe.read(2**20):
            allowance.take(str(path), len(chunk))
            copy.write(chunk)
    copy.flush()
    return copy
