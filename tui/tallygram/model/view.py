"""What the user has chosen to see of the counts."""

from dataclasses import dataclass, fields, replace
from typing import Any

from tallygram.errors import InputError, quoted

SORTS = ("count", "word", "rare", "probability")
CELLS = ("counts", "probabilities", "reconstituted")
CHOICES = {"sort": SORTS, "shown": ("rows", *CELLS), "matrix_of": ("sentence", "commonest")}


@dataclass(frozen=True)
class CountsView:
    """`shown` is the rows, or a bigram matrix with one kind of cell. `selected` is an n-gram."""

    sort: str = "count"
    filter: str = ""
    shown: str = "rows"
    matrix_of: str = "sentence"
    selected: tuple[str, ...] = ()

    def but(self, /, **changes: object) -> "CountsView":
        read: dict[str, Any] = {name: _read(name, value) for name, value in changes.items()}
        return replace(self, **read)

    def cycled(self, name: str) -> "CountsView":
        choices = CHOICES[name]
        return self.but(**{name: choices[(choices.index(getattr(self, name)) + 1) % len(choices)]})

    def changes(self) -> dict[str, object]:
        values = {item.name: getattr(self, item.name) for item in fields(self)}
        return {name: value for name, value in values.items() if value != getattr(CountsView, name)}


def _read(name: str, value: object) -> object:
    if name == "selected" and isinstance(value, list | tuple):
        return tuple(map(str, value))
    if (name == "filter" and isinstance(value, str)) or value in CHOICES.get(name, ()):
        return value
    allowed = "; ".join(f"{key} ({', '.join(choices)})" for key, choices in CHOICES.items())
    raise InputError(f"The counts view has {quoted(name)} = {quoted(value)}. It takes filter; {allowed}.")
