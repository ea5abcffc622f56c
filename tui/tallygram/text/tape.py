"""An array that is too long to keep in memory."""

from tempfile import SpooledTemporaryFile, gettempdir
from threading import Lock
from typing import Generic, TypeVar
from weakref import finalize

import numpy as np
from numpy.typing import NDArray

from tallygram.errors import InputError

Item = TypeVar("Item", bound=np.generic)

BYTES_IN_MEMORY = 1 << 21


class Tape(Generic[Item]):
    """Written once from start to end, then read anywhere by any thread. It spills to a nameless file."""

    def __init__(self, item: type[Item]) -> None:
        self._item = np.dtype(item)
        self._file = SpooledTemporaryFile(BYTES_IN_MEMORY)  # noqa: SIM115
        self._lock = Lock()
        self._length = 0
        finalize(self, self._file.close)

    def __len__(self) -> int:
        return self._length

    def append(self, items: NDArray[Item]) -> None:
        try:
            self._file.write(items.data)
            self._file.flush()
        except OSError as error:
            raise InputError(
                f"A large text needs working space in {gettempdir()}: {error.strerror}. "
                "Free some, or name another folder in TMPDIR."
            ) from None
        self._length += len(items)

    def read(self, start: int, stop: int) -> NDArray[Item]:
        with self._lock:
            self._file.seek(start * self._item.itemsize)
            return np.frombuffer(self._file.read((stop - start) * self._item.itemsize), self._item)
