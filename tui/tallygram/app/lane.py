"""Work off the UI thread, where the latest request wins."""

import asyncio
import contextlib
import contextvars
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

from tallygram.errors import InputError
from tallygram.render.remedies import without_flags

T = TypeVar("T")

# More than there are lanes, so that none waits for another. They start only when they are needed.
_THREADS = ThreadPoolExecutor(64, "lane")


class Superseded(BaseException):
    """Unwinds work whose result is no longer wanted."""


@dataclass(eq=False)
class _Job:
    work: Callable[..., Any]
    arguments: tuple[object, ...]
    then: Callable[[Any], object]
    failed: Callable[[str], object]


class Lane:
    """One job at a time.

    `explain` turns any error into the message that `failed` receives.
    """

    def __init__(self, explain: Callable[[Exception], str], failed: Callable[[str], object]) -> None:
        self._explain, self._failed = explain, failed
        self._wanted: _Job | None = None
        self._running: _Job | None = None
        self.is_busy = False
        self.stage = ("", 0.0)

    def run(
        self,
        work: Callable[..., T],
        *arguments: object,
        then: Callable[[T], object],
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """Call `work(*arguments)` off the UI thread, and `then(result)` on it unless another job came since.

        Asking again for the latest work with equal arguments does nothing, so a pane can ask on every change.
        """
        if self._wanted and (self._wanted.work, self._wanted.arguments) == (work, arguments):
            return
        self._wanted, self.is_busy = _Job(work, arguments, then, failed or self._failed), True
        self.stage = ("", 0.0)
        if self._running is None:
            self._start(self._wanted)

    def cancel(self) -> None:
        self._wanted, self.is_busy = None, False

    def progress(self, stage: str, done: float) -> None:
        """Pass this to long work as its `Progress`: it stops the work once that is stale."""
        if self._running is not self._wanted:
            raise Superseded
        self.stage = (stage, done)

    def _start(self, job: _Job) -> None:
        self._running = job
        loop, context = asyncio.get_running_loop(), contextvars.copy_context()

        def attempt() -> None:
            result, error = None, None
            try:
                result = job.work(*job.arguments)
            except Superseded:
                pass
            except Exception as raised:
                error = raised
            except BaseException as raised:  # A panic in Polars is not an Exception.
                error = RuntimeError(raised)
            with contextlib.suppress(RuntimeError):  # The loop has closed if the app has quit.
                loop.call_soon_threadsafe(self._land, job, result, error, context=context)

        _THREADS.submit(attempt)

    def _land(self, job: _Job, result: object, error: Exception | None) -> None:
        self._running = None
        if job is not self._wanted:
            if self._wanted:
                self._start(self._wanted)
            return
        self.is_busy = False
        if error is None:
            try:
                job.then(result)
            except Exception as raised:
                error = raised
        if error is not None:
            job.failed(self._explain(error))


def explanation(error: Exception) -> str:
    if isinstance(error, InputError):
        return without_flags(str(error))
    if isinstance(error, MemoryError):
        return "There is not enough memory for that. Try a lower order or a smaller corpus."
    return f"That failed through a fault in tallygram ({type(error).__name__}: {error}). Your work is safe."
