"""Bundled examples and lessons."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent / "examples"


@dataclass(frozen=True)
class Example:
    """A bundled corpus, with a good `sentence` to score and the `switches` that it is meant for."""

    name: str
    title: str
    origin: str
    path: Path
    sentence: str = ""
    switches: Mapping[str, str] = field(default_factory=dict)


@cache
def examples() -> Mapping[str, Example]:
    """The examples by name, simplest first."""
    index = tomllib.loads((_FOLDER / "index.toml").read_text(encoding="utf-8"))
    return {name: Example(name, path=_FOLDER / entry.pop("file"), **entry) for name, entry in index.items()}
