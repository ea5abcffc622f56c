"""How much input one corpus may have."""

from dataclasses import dataclass

from tallygram.errors import InputError

MAX_BYTES = 2 * 2**30
MAX_FILES = 100_000


@dataclass
class Allowance:
    """The bytes and files taken so far."""

    size: int = 0
    files: int = 0

    @property
    def room(self) -> int:
        return MAX_BYTES - self.size

    def check(self, name: str, size: int) -> None:
        if size > self.room:
            raise InputError(
                f"With {name}, the input is over {MAX_BYTES / 2**30:g} GB unpacked. "
                "Use a part of it, or count it elsewhere and open the table of counts."
            )

    def take(self, name: str, size: int = 0, files: int = 0) -> None:
        self.check(name, size)
        self.size += size
        self.files += files
        if self.files > MAX_FILES:
            raise InputError(f"With {name}, the input has over {MAX_FILES:,} files. Join them, or use fewer.")
