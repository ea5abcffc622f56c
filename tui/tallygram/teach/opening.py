"""What carries over when another corpus is opened."""

from dataclasses import replace

from tallygram.model.view import CountsView
from tallygram.settings import Settings
from tallygram.teach.workspace import Workspace
from tallygram.text.source import Source
from tallygram_corpora import Example, examples


def with_source(workspace: Workspace, source: Source) -> Workspace:
    """Keep the user's own convention and sentence, and let go of what belonged to the old corpus."""
    old, new = _example(workspace.source), _example(source)
    settings, sentence = workspace.settings, workspace.sentence
    brought = [name for name, value in old.switches.items() if settings.written(name) == value] if old else []
    forgotten = {name: Settings().written(name) for name in ("read_as", "encoding", *brought)}
    if not sentence or sentence in (example.sentence for example in examples().values()):
        sentence = new.sentence if new else ""
    return replace(
        workspace,
        source=source,
        settings=settings.but(**forgotten).but(**(new.switches if new else {})),
        sentence=sentence,
        counts=CountsView(),
        lengths=workspace.lengths.but(r=None, parameters=""),
    )


def _example(source: Source) -> Example | None:
    """The example that is the whole of the source, if one is."""
    is_one = source.examples and source == Source(examples=source.examples[:1])
    return examples().get(source.examples[0]) if is_one else None
