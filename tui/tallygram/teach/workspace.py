"""The whole state of the app as plain data, and its file."""

import os
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from tallygram.errors import InputError, quoted
from tallygram.lengths.view import LengthsView
from tallygram.model.view import CountsView
from tallygram.settings import Settings
from tallygram.text.source import Source

FORMAT = 1
PANES = ("corpus", "counts", "score", "lengths")
MAX_FIELD = 20_000
MAX_KEPT = 200
MAX_FILE = 64 * 2**20

T = TypeVar("T")
_KINDS = {
    str: "text in quotes",
    bool: "true or false",
    int: "a whole number",
    list: "a list",
    dict: "a table",
}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")
_PLAIN = ("sentence", "kept", "answer", "pane", "zoom", "lesson", "step")
_TABLES = ("settings", "counts", "lengths")


@dataclass(frozen=True)
class Workspace:
    """`sentence` and `answer` are the fields of the scorer and the checker; `kept` are ranked side by side.

    `lesson` is the name of a bundled lesson, or the path of a .toml file.
    """

    source: Source = field(default_factory=Source)
    settings: Settings = field(default_factory=Settings)
    sentence: str = ""
    kept: tuple[str, ...] = ()
    answer: str = ""
    counts: CountsView = field(default_factory=CountsView)
    lengths: LengthsView = field(default_factory=LengthsView)
    pane: str = "score"
    zoom: bool = False
    lesson: str = ""
    step: int = 0

    @property
    def scored(self) -> str:
        """The sentence in the scorer: with its field empty, the last one kept."""
        return self.sentence if self.sentence.strip() else "".join(self.kept[-1:])


def apply(workspace: Workspace, table: Mapping[str, object], folder: Path) -> Workspace:
    """Make the changes that a TOML table names. Its paths are relative to `folder`."""
    changes: dict[str, Any] = {}
    for key, value in table.items():
        match key:
            case "corpus":
                changes["source"] = _source(_of_kind(dict, key, value), folder)
            case "settings" | "counts" | "lengths":
                changes[key] = getattr(workspace, key).but(**_of_kind(dict, key, value))
            case "sentence" | "answer":
                changes[key] = _line(key, value)
            case "kept":
                if len(kept := _texts(key, value)) > MAX_KEPT:
                    raise InputError(f"kept has {len(kept):,} sentences. Keep at most {MAX_KEPT}.")
                changes[key] = tuple(_line(key, sentence) for sentence in kept)
            case "pane":
                if value not in PANES:
                    raise InputError(f"pane is {quoted(value)}. Choose from {', '.join(PANES)}.")
                changes[key] = value
            case "zoom":
                changes[key] = _of_kind(bool, key, value)
            case "lesson":
                name = _of_kind(str, key, value)
                changes[key] = str(_path(name, folder)) if is_workspace(Path(name)) else name
            case "step":
                changes[key] = max(_of_kind(int, key, value), 0)
            case _:
                known = ", ".join(("corpus", *_TABLES, *_PLAIN))
                raise InputError(f"There is no key {quoted(key)}. The keys are {known}.")
    return replace(workspace, **changes)


def is_workspace(path: Path) -> bool:
    return path.suffix.lower() == ".toml"


def read_table(path: Path) -> dict[str, Any]:
    """Read a TOML file of this format, and return all but its `format`."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE + 1)
        if len(data) > MAX_FILE:
            raise InputError(f"{path} is over {MAX_FILE >> 20} MB. Name a large corpus under files instead.")
        table = tomllib.loads(data.decode("utf-8-sig"))
    except OSError as error:
        raise InputError(f"{path} could not be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text, as TOML must be. Save it as UTF-8.") from None
    except InputError:
        raise
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is damaged: {error}. Correct it in a text editor.") from None
    version = table.pop("format", None)
    if type(version) is not int or version < 1:
        raise InputError(f"{path} is not a tallygram file: it does not begin with format = {FORMAT}.")
    if version > FORMAT:
        raise InputError(
            f"{path} has format {version}, from a newer tallygram. Upgrade tallygram to open it."
        )
    return table


def load(path: Path) -> Workspace:
    table = read_table(path)
    try:
        return apply(Workspace(), table, path.parent)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def written(workspace: Workspace, folder: Path) -> str:
    """The text of a file in `folder` that holds whatever differs from the defaults."""
    import tomli_w  # Here, as the first frame does not need it.

    default = Workspace()
    table = {key: value for key in _PLAIN if (value := getattr(workspace, key)) != getattr(default, key)}
    if is_workspace(Path(workspace.lesson)):
        table["lesson"] = _relative(Path(workspace.lesson), folder)
    source = workspace.source
    corpus = {"files": [_relative(path, folder) for path in source.paths], "examples": source.examples}
    table |= {key: changes for key in _TABLES if (changes := getattr(workspace, key).changes())}
    table["corpus"] = {key: value for key, value in corpus.items() if value}
    text = tomli_w.dumps({"format": FORMAT, **table})
    if texts := [*_piped_texts(workspace), *source.texts]:
        text += f"texts = [{', '.join(map(_long_string, texts))}]\n"
    if len(text.encode(errors="replace")) > MAX_FILE:
        raise _too_large()
    return text


def _long_string(text: str) -> str:
    """tomli_w goes a character at a time, which would hold up the keys after a long paste."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return '"""\n' + _CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", escaped) + '"""'


def _piped_texts(workspace: Workspace) -> list[str]:
    """Standard input cannot be read again, so its text goes into the file."""
    if workspace.source.piped is None:
        return []
    from tallygram.text.files import documents

    texts, size = [], 0
    for document in documents(Source(piped=workspace.source.piped), workspace.settings, []):
        blocks = []
        for block in document.blocks:
            if (size := size + len(block)) > MAX_FILE:
                raise _too_large()
            blocks.append(block)
        texts.append("".join(blocks))
    return texts


def _too_large() -> InputError:
    return InputError(
        f"A workspace holds at most {MAX_FILE >> 20} MB of piped or pasted text. "
        "Put the text in a file, and open that."
    )


def _source(table: Mapping[str, object], folder: Path) -> Source:
    for key in table.keys() - {"files", "examples", "texts"}:
        raise InputError(f"corpus has no key {quoted(key)}. Its keys are files, examples and texts.")
    files, examples, texts = (_texts(key, table.get(key, [])) for key in ("files", "examples", "texts"))
    return Source(paths=tuple(_path(name, folder) for name in files), texts=texts, examples=examples)


def _path(name: str, folder: Path) -> Path:
    if "\0" in name:
        raise InputError(f"{quoted(name)} is not the name of a file.")
    return Path(os.path.normpath(folder.resolve() / name))


def _relative(path: Path, folder: Path) -> str:
    """Relative where the two share a folder below the root, so that they can be moved together."""
    path, folder = path.absolute().parent.resolve() / path.name, folder.resolve()
    if path.parts[:2] != folder.parts[:2]:
        return path.as_posix()
    return Path(os.path.relpath(path, folder)).as_posix()


def _of_kind(kind: type[T], key: str, value: object) -> T:
    if type(value) is not kind:
        raise InputError(f"{key} is {quoted(value)}. It must be {_KINDS[kind]}.")
    return value


def _texts(key: str, value: object) -> tuple[str, ...]:
    items = [value] if isinstance(value, str) else _of_kind(list, key, value)
    return tuple(_of_kind(str, f"An item of {key}", item) for item in items)


def _line(key: str, value: object) -> str:
    text = _of_kind(str, key, value)
    if len(text) > MAX_FIELD:
        raise InputError(f"{key} has {len(text):,} characters. The most is {MAX_FIELD:,}.")
    return text.replace("\n", " ")
