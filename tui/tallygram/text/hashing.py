"""A 64-bit hash for each stretch of some bytes, with no string made of it."""

import numpy as np
from numpy.typing import NDArray

from tallygram.text.batches import offsets, runs
from tallygram.text.corpus import Wholes

Hashes = NDArray[np.uint64]

_FIRST_BYTES = np.array([(1 << 8 * count) - 1 for count in range(9)], np.uint64)
_ODD, _OTHER_ODD = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xD6E8FEB86659FD93)


def hashes_of(data: NDArray[np.uint8], starts: Wholes, sizes: Wholes) -> Hashes:
    """The stretches hold no NUL, and eight bytes follow the last. Up to eight bytes, no two collide."""
    eights = np.ndarray(len(data) - 7, "<u8", data.data, strides=1)
    hashes: Hashes = eights[starts] & _FIRST_BYTES.take(sizes, mode="clip")
    if len(long := np.flatnonzero(sizes > 8)):
        sizes = sizes[long]
        more = (sizes - 1) >> 3
        within = runs(np.full(len(long), 8), more, 8)
        rest = eights[starts[long].repeat(more) + within]
        rest &= _FIRST_BYTES.take(sizes.repeat(more) - within, mode="clip")
        # Each eight is offset by its place, so that their order matters.
        rest += within.view(np.uint64) * _OTHER_ODD
        hashes[long] += np.add.reduceat(_scrambled(rest), offsets(more)[:-1])
    return _scrambled(hashes)


def _scrambled(values: Hashes) -> Hashes:
    """In place and one to one, so that each bit comes to depend on all the others."""
    for multiplier in (_ODD, _OTHER_ODD):
        values ^= values >> 32
        values *= multiplier
    values ^= values >> 32
    return values
