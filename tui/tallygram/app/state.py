"""The one reactive object, and how it is rebuilt."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from textual.message import Message

from tallygram.app.lane import Lane
from tallygram.settings import Settings
from tallygram.teach.workspace import Workspace
from tallygram.text.source import Source

if TYPE_CHECKING:
    from tallygram.model.model import Model
    from tallygram.progress import Progress
    from tallygram.text.corpus import Corpus
    from tallygram.text.reading import Reading


@dataclass(frozen=True, eq=False)
class Snapshot:
    """The workspace as it is now, and the last good results, which follow it.

    `reading`, `corpus` and `model` belong together, and are None until the first are built. A table of
    lengths has a corpus but no model. They were made from `source`, and `is_behind` until a rebuild ends.
    `problem` says why the results could not follow the workspace.
    `progress` is the stage and its share done, once a rebuild has taken long enough to notice.
    """

    workspace: Workspace = field(default_factory=Workspace)
    reading: Reading | None = None
    corpus: Corpus | None = None
    model: Model | None = None
    source: Source = field(default_factory=Source)
    is_behind: bool = True
    problem: str = ""
    progress: tuple[str, float] | None = None

    @property
    def settings(self) -> Settings:
        """The settings that the numbers on screen were made with."""
        made = self.model or self.corpus or self.workspace
        return made.settings


class Change(Message):
    """Asks for new values of some fields of the workspace."""

    def __init__(self, **fields: Any) -> None:
        super().__init__()
        self.fields = fields


@dataclass(frozen=True, eq=False)
class Built:
    """The results for one source and settings."""

    source: Source = field(default_factory=Source)
    settings: Settings = field(default_factory=Settings)
    reading: Reading | None = None
    corpus: Corpus | None = None
    model: Model | None = None


class Builder:
    """Keeps the results in step with the workspace, redoing only what changed."""

    def __init__(self, lane: Lane, publish: Callable[..., None]) -> None:
        self.lane, self._publish = lane, publish
        self.good = Built()
        # Kept apart from `good`, so that a read survives a setting that was refused or superseded.
        self._read: tuple[Source, Reading] | None = None

    def follow(self, workspace: Workspace) -> None:
        self.lane.run(self._build, workspace.source, workspace.settings, then=self._land, failed=self._fail)

    def forget(self, source: Source) -> None:
        """Make the next rebuild read this source again."""
        self.lane.cancel()
        self._read = None
        if self.good.source == source:
            self.good = replace(self.good, reading=None)

    def _build(self, source: Source, settings: Settings) -> Built:
        good = self.good
        if not source:
            self._read = None
            return Built(source, settings)
        if good.reading and (good.source, good.settings) == (source, settings):
            return good
        # Imported here, off the UI thread and after the first frame.
        from tallygram.model.model import Model

        progress = self.lane.progress
        reading = self._reading(source, settings, progress)
        corpus = reading.corpus(settings, progress)
        model = None if corpus.kind == "lengths" else Model.train(corpus, progress, reuse=good.model)
        return Built(source, settings, reading, corpus, model)

    def _reading(self, source: Source, settings: Settings, progress: Progress) -> Reading:
        from tallygram.text.reading import read

        for known, reading in filter(None, (self._read, (self.good.source, self.good.reading))):
            if reading and known == source and reading.serves(settings):
                return reading
        reading = read(source, settings, progress)
        self._read = (source, reading)
        return reading

    def _land(self, built: Built) -> None:
        self.good = built
        self._publish(
            reading=built.reading,
            corpus=built.corpus,
            model=built.model,
            source=built.source,
            problem="",
            progress=None,
            is_behind=False,
        )

    def _fail(self, problem: str) -> None:
        self._publish(problem=problem, progress=None, is_behind=False)
