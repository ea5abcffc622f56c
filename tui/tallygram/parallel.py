"""Work on arrays in threads. NumPy and Polars release the GIL, so the threads really overlap."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, islice
from typing import TypeVar

Part = TypeVar("Part")
Result = TypeVar("Result")

# Each thread holds a part in memory, and memory bandwidth gives out at about this many.
_THREADS = min(os.cpu_count() or 1, 4)


def in_parallel(work: Callable[[Part], Result], parts: Iterable[Part]) -> Iterator[Result]:
    """Like `map`, and only a few parts ahead of the consumer. A single part needs no thread."""
    remaining = iter(parts)
    first = list(islice(remaining, 2))
    if len(first) < 2:
        yield from map(work, first)
        return
    running: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(_THREADS) as pool:
        for part in chain(first, remaining):
            running.append(pool.submit(work, part))
            if len(running) > _THREADS:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
