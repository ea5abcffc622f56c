"""What a corpus is made from. Nothing is opened here."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Source:
    """Files, folders and archives, typed texts and bundled examples, which add up to one corpus.

    `piped` is the temporary file that holds standard input.
    """

    paths: tuple[Path, ...] = ()
    texts: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    piped: Path | None = None

    def __bool__(self) -> bool:
        return bool(self.paths or self.texts or self.examples or self.piped)

    @property
    def name(self) -> str:
        names = [
            *(str(path) if path.name.isdigit() or not path.name else path.name for path in self.paths),
            *self.examples,
            *(["standard input"] if self.piped else []),
            *("typed text" for _ in self.texts),
        ]
        return f"{names[0]} + {len(names) - 1} more" if len(names) > 1 else "".join(names)
