"""Saving that leaves no half-written file, and replaces one only when told to."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from tallygram.errors import InputError


@contextmanager
def whole_file(path: Path, *, overwrite: bool = False, private: bool = False) -> Iterator[BinaryIO]:
    """Write to a draft beside `path`, which takes its name only once it is complete."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".tallygram-{os.urandom(6).hex()}.part")
    try:
        mode = 0o600 if private else 0o666
        if path.exists():
            if not path.is_file():
                raise InputError(f"{path} is a folder or a device. Give the name of a file.")
            if not overwrite:
                raise InputError(f"{path} already exists. Choose another name, or overwrite it with --force.")
            mode &= target.stat().st_mode
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                yield file
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path} could not be written: {error.strerror or error}.") from None


def save_text(path: Path, text: str, *, overwrite: bool = False, private: bool = False) -> None:
    with whole_file(path, overwrite=overwrite, private=private) as file:
        file.write(text.encode(errors="replace"))
