"""A lesson: steps in a TOML file, each with a few lines of explanation and its changes to the panes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import tallygram_corpora
from tallygram.errors import InputError, quoted
from tallygram.teach.workspace import Workspace, apply, is_workspace, read_table

# Each placeholder, and whether it needs, allows or has no argument.
NEEDED, ALLOWED, NONE = range(3)
PLACEHOLDERS = {
    **dict.fromkeys(("N", "V", "sentence", "r", "stop", "mean", "measured"), NONE),
    **dict.fromkeys(("count", "p"), NEEDED),
    **dict.fromkeys(("factors", "product", "P", "log10", "perplexity", "bits"), ALLOWED),
}
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}:]*)(?::([^{}]*))?\}|[{}]")

_FOLDER = Path(tallygram_corpora.__file__).parent / "lessons"
_MOST_STEPS, _LONGEST_TEXT = 200, 500


@dataclass(frozen=True)
class Step:
    """`workspace` has the changes of this step and of all before it."""

    title: str
    text: str
    workspace: Workspace


@dataclass(frozen=True)
class Lesson:
    """`name` is that of a bundled lesson, or the path of a file."""

    name: str
    title: str
    steps: tuple[Step, ...]

    def at(self, step: int, current: Workspace) -> Workspace:
        """The panes as a step sets them. A lesson that names no corpus works on the one that is open."""
        workspace = self.steps[step].workspace
        return replace(workspace, source=workspace.source or current.source, lesson=self.name, step=step)


def bundled() -> list[str]:
    """The bundled lessons' names, in the order in which they are taught."""
    return list(_bundled_files())


def load_lesson(name: str) -> Lesson:
    if is_workspace(Path(name)):
        path = Path(name).absolute()
        name = str(path)
    elif (found := _bundled_files().get(name)) is not None:
        path = found
    else:
        raise InputError(
            f"There is no lesson {quoted(name)}. Choose from {', '.join(bundled())}, or name a .toml file."
        )
    table = read_table(path)
    title, tables = table.pop("title", path.stem), table.pop("steps", None)
    if not isinstance(tables, list) or not tables or not all(isinstance(item, dict) for item in tables):
        raise InputError(f"{path} is not a lesson, as it has no steps. Begin each step with [[steps]].")
    for key in table:
        raise InputError(f"{path} has {quoted(key)} outside any step. Only format and title stand there.")
    if len(tables) > _MOST_STEPS:
        raise InputError(f"{path} has {len(tables):,} steps. Split it into lessons of {_MOST_STEPS} at most.")
    steps: list[Step] = []
    for number, changes in enumerate(tables, 1):
        try:
            steps.append(_step(changes, steps[-1].workspace if steps else Workspace(), path.parent))
        except InputError as error:
            raise InputError(f"{path}, step {number}: {error}") from None
    return Lesson(name, str(title), tuple(steps))


def _bundled_files() -> Mapping[str, Path]:
    return {path.stem.partition("-")[2]: path for path in sorted(_FOLDER.glob("*.toml"))}


def _step(changes: dict[str, object], before: Workspace, folder: Path) -> Step:
    title, text = changes.pop("title", ""), changes.pop("text", None)
    if not isinstance(text, str) or not text.strip():
        raise InputError('There is no text. Give a few lines of explanation, as text = "…".')
    text = " ".join(text.split())
    if len(text) > _LONGEST_TEXT:
        raise InputError(
            f"The text has {len(text):,} characters, and would hide the panes. "
            f"Split it into steps of {_LONGEST_TEXT} at most."
        )
    for key in changes.keys() & {"lesson", "step"}:
        raise InputError(f"A step cannot set {key}. Remove that line.")
    for found in PLACEHOLDER.finditer(text):
        _check_placeholder(found)
    workspace = apply(before, changes, folder)
    for example in set(workspace.source.examples) - set(tallygram_corpora.examples()):
        raise InputError(f"There is no example {quoted(example)}. tallygram examples lists them.")
    return Step(str(title), text, workspace)


def _check_placeholder(found: re.Match[str]) -> None:
    if found[0] in ("{{", "}}"):
        return
    name, argument = (found[1] or "").strip(), (found[2] or "").strip()
    if name not in PLACEHOLDERS:
        raise InputError(
            f"The text has {quoted(found[0])}, which is no placeholder. Choose from "
            f"{', '.join(PLACEHOLDERS)}, or double a brace to show it."
        )
    if PLACEHOLDERS[name] == NEEDED and not argument:
        raise InputError(f"{{{name}}} needs a word. Write it as {{{name}: tea}}.")
    if PLACEHOLDERS[name] == NONE and argument:
        raise InputError(f"{{{name}}} takes nothing after a colon. Write it as {{{name}}}.")
