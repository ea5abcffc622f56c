"""Opens a bundled example, a file, a folder or a workspace."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from rich import filesize
from rich.text import Text

from tallygram.app.actions import action
from tallygram.app.dialogs.chooser import Chooser, has_words
from tallygram.app.dialogs.save import typed_path
from tallygram.app.state import Snapshot
from tallygram.errors import InputError
from tallygram.render.layout import Lines, pad
from tallygram.render.safe import safe
from tallygram.teach.opening import with_source
from tallygram.teach.workspace import Workspace, is_workspace
from tallygram.text.source import Source
from tallygram_corpora import Example, examples

_MOST_LISTED = 20_000


@dataclass(frozen=True)
class Entry:
    """A file to open, or a folder to go into."""

    path: Path
    name: str
    is_folder: bool = False


Item = Entry | Example | Workspace


class Picker(Chooser[Item]):
    """A guest is offered the examples and the workspace that the teacher named, and no path is ever read."""

    def __init__(self) -> None:
        is_guest = self.workbench.is_guest
        super().__init__("Open", "Type to find an example" if is_guest else "Type a name or a path")
        paths = self.workspace.source.paths
        self._folder = Path() if is_guest or not paths else paths[0].parent
        self._shows_files = bool(paths) and not is_guest
        self._listings: dict[Path, list[Entry]] = {}
        self._problem = ""

    def matching(self, query: str) -> list[Item]:
        self._problem = ""
        bundled: list[Item] = [e for e in examples().values() if has_words(query, f"{e.name} {e.title}")]
        if self.workbench.is_guest:
            first = self.workbench.work.first
            return [first, *bundled] if has_words(query, first.source.name) else bundled
        if not query.strip():
            return [*self._files(query)] if self._shows_files else bundled
        return sorted([*self._files(query), *bundled], key=lambda item: _name(item) != query.strip())

    def _files(self, query: str) -> list[Entry]:
        folder, name = self._folder, query.strip()
        try:
            if name and (os.sep in name or name in ("~", "..")):
                path = self._folder / typed_path(name)
                folder, name = (path, "") if name.endswith((os.sep, "~", "..")) else (path.parent, path.name)
            entries = self._listing(folder)
        except (OSError, InputError) as error:
            self._problem = f"{folder}: {getattr(error, 'strerror', error)}"
            return []
        shown = [e for e in entries if has_words(name, e.name) and (name[:1] == "." or e.name[0] != ".")]
        if not name:
            return [Entry(folder / "..", "..", True), *shown, Entry(folder, "(this whole folder)")]
        if all(entry.name != name for entry in shown) and os.path.isfile(folder / name):  # noqa: PTH113
            shown.append(Entry(folder / name, name))
        return sorted(shown, key=lambda entry: (entry.name != name, not entry.name.startswith(name)))

    def _listing(self, folder: Path) -> list[Entry]:
        if folder not in self._listings:
            with os.scandir(folder) as found:
                listed = islice(found, _MOST_LISTED)
                entries = [Entry(Path(e.path), e.name, os.path.isdir(e)) for e in listed]  # noqa: PTH112
            self._listings[folder] = sorted(entries, key=lambda e: (not e.is_folder, e.name.lower()))
        return self._listings[folder]

    def header(self, width: int) -> Lines:
        if self._problem:
            return [safe(self._problem, "bad")]
        if self.workbench.is_guest or self.search.value.strip():
            return [Text()]
        place = os.path.abspath(self._folder)  # noqa: PTH100
        place = place if len(place) < width - 24 else "…" + place[25 - width :]
        tabs = [("Examples", not self._shows_files), (f"Files in {place}", self._shows_files)]
        parts = (
            safe(f"[{name}]", "heading") if shown else safe(f" {name} ", "muted") for name, shown in tabs
        )
        return [Text(), Text("  ").join(parts), Text()]

    def row(self, item: Item, width: int) -> Text:
        if isinstance(item, Example):
            return Text.assemble(pad(Text(item.name, "word"), 18), " ", item.title)
        if isinstance(item, Workspace):
            return Text.assemble(pad(safe(item.source.name, "word"), 18), " What this class began with")
        note = "workspace" if is_workspace(item.path) else "" if item.is_folder else _size(item.path)
        name = safe(item.name + os.sep, "heading") if item.is_folder else safe(item.name)
        return Text.assemble(pad(Text(note, "muted"), 9, ">"), "  ", name)

    def show(self, snapshot: Snapshot) -> None:
        super().show(snapshot)
        self.on_lines_view_moved()

    def on_lines_view_moved(self) -> None:
        self.caption(bottom=safe(item.origin, "muted") if isinstance(item := self.current, Example) else "")

    def choose(self, item: Item) -> None:
        work = self.workbench.work
        if isinstance(item, Entry) and item.is_folder:
            self._folder, self._shows_files = item.path.resolve(), True
            self.search.show("")
            self.search_again()
            return
        self.close()
        if isinstance(item, Workspace):
            work.replace(item)
        elif isinstance(item, Entry) and is_workspace(item.path):
            work.open(item.path)
        else:
            work.replace(with_source(self.workspace, _added(Source(), item)), then=self.workbench.read_again)

    @action("tab shift+tab", "", hint="Examples or files", uses_host=True)
    def switch(self) -> None:
        self._shows_files = not self._shows_files
        self.search.show("")
        self.search_again()

    @action("f2 ctrl+o", "", hint="Add to the corpus")
    def add(self) -> None:
        item = self.current
        if isinstance(item, Workspace) or (isinstance(item, Entry) and is_workspace(item.path)):
            raise InputError("A workspace cannot be added to a corpus. Open it with Enter.")
        if item is not None:
            self.close()
            self.workbench.change(source=_added(self.workspace.source, item))


def _added(source: Source, item: Entry | Example) -> Source:
    if isinstance(item, Example):
        is_there, new = item.name in source.examples, replace(source, examples=(*source.examples, item.name))
    else:
        is_there = item.path.resolve() in (path.resolve() for path in source.paths)
        new = replace(source, paths=(*source.paths, item.path))
    if is_there:
        raise InputError(f"{item.name} is in the corpus already.")
    return new


def _name(item: Item) -> str:
    return "" if isinstance(item, Workspace) else item.name


def _size(path: Path) -> str:
    with suppress(OSError):
        if path.is_file():
            return filesize.decimal(path.stat().st_size, precision=0).replace("bytes", "B")
    return ""
