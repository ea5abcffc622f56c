"""Choosing a lesson."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from rich.text import Text

from tallygram.app.dialogs.ask import Prompt
from tallygram.app.dialogs.chooser import Chooser, has_words
from tallygram.app.dialogs.save import typed_path
from tallygram.errors import InputError
from tallygram.render.layout import clipped, pad
from tallygram.render.safe import safe
from tallygram.teach.lessons import bundled, load_lesson
from tallygram.teach.workspace import is_workspace

_NAME_WIDTH = 20


@dataclass(frozen=True)
class _Entry:
    name: str
    title: str
    act: Callable[[], object]


class Lessons(Chooser[_Entry]):
    """A guest is offered only the bundled lessons, and the one that the app was started with."""

    SIZE = (76, 12)

    def __init__(self) -> None:
        super().__init__("Lessons", "Type to narrow the list")
        app = self.workbench
        self._entries = [_Entry(n, load_lesson(n).title, partial(self._start, n)) for n in bundled()]
        for name in dict.fromkeys((app.work.first.lesson, app.workspace.lesson)):
            if name and name not in bundled():
                self._entries.append(
                    _Entry("your lesson", name.rpartition("/")[2], partial(self._start, name))
                )
        if not app.is_guest:
            self._entries.append(_Entry("file…", "Open a lesson of your own", self._ask_for_file))
        if app.workspace.lesson:
            leave = partial(app.change, lesson="", step=0)
            self._entries.append(_Entry("leave", "Leave this lesson, and keep the panes as they are", leave))
        self.fit_height(len(self._entries) + 2)
        self._app = app

    def matching(self, query: str) -> Sequence[_Entry]:
        return [entry for entry in self._entries if has_words(query, f"{entry.name} {entry.title}")]

    def row(self, item: _Entry, width: int) -> Text:
        return pad(Text(clipped(item.name, _NAME_WIDTH - 1), "word"), _NAME_WIDTH) + safe(item.title)

    def choose(self, item: _Entry) -> None:
        self.close()
        item.act()

    def _start(self, name: str) -> None:
        self._app.lesson_bar.go_to(load_lesson(name), 0)

    def _ask_for_file(self) -> None:
        def chosen(reply: str) -> None:
            if not is_workspace(path := typed_path(reply)):
                raise InputError(f"{path} is not a .toml file, as a lesson is.")
            self._start(str(path))

        self._app.open(Prompt("Open a lesson", "The name of its .toml file.", chosen))
