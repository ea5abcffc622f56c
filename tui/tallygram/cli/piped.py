"""Piped input, kept in a file so that it can be read again under other settings."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from tallygram.text.limits import Allowance


@contextmanager
def kept_input(pipe: BinaryIO) -> Iterator[Path]:
    descriptor, name = tempfile.mkstemp(prefix="tallygram-")
    try:
        with os.fdopen(descriptor, "wb") as file:
            allowance = Allowance()
            while chunk := pipe.read(1 << 20):
                allowance.take("standard input", len(chunk))
                file.write(chunk)
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)
