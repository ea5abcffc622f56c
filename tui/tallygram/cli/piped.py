"""Standard input, kept in a file so that it can be read again under other settings."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tallygram.errors import InputError
from tallygram.text.limits import Allowance


@contextmanager
def kept_input() -> Iterator[Path]:
    if sys.stdin is None:
        raise InputError("Standard input is closed. Name a file instead of -.")
    descriptor, name = tempfile.mkstemp(prefix="tallygram-")
    try:
        with os.fdopen(descriptor, "wb") as file:
            allowance = Allowance()
            while chunk := sys.stdin.buffer.read(1 << 20):
                allowance.take("standard input", len(chunk))
                file.write(chunk)
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)
