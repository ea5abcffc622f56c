"""A workbench for count-based language models, where every number shows its working."""

from typing import TYPE_CHECKING

from tallygram.errors import InputError

if TYPE_CHECKING:
    from tallygram.library import Model, Score

__all__ = ["InputError", "Model", "Score"]


def __getattr__(name: str) -> object:
    """The library loads Polars and NumPy, so it waits until it is used."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from tallygram import library

    return getattr(library, name)


def __dir__() -> list[str]:
    return __all__
