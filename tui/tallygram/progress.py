"""How long work reports on itself, and is stopped."""

from collections.abc import Callable

# Called with the stage and the share of it that is done. It may raise to stop the work.
Progress = Callable[[str, float], None]


def unwatched(stage: str, done: float) -> None:
    """The progress of work that nobody is watching."""
