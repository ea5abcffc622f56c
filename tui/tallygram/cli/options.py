"""The options that commands share, declared once. Nothing heavy is imported until one runs."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.shell_completion import CompletionItem

from tallygram.cli import output
from tallygram.cli.piped import kept_input
from tallygram.errors import InputError
from tallygram.settings import PRESETS, SWITCHES, Settings, flag
from tallygram.text.source import Source

if TYPE_CHECKING:
    from tallygram.lengths.laws import Law
    from tallygram.model.model import Model
    from tallygram.text.reading import Reading

FORMATS = ("text", "json", "csv")
_READING = ("read_as", "encoding", "gutenberg")
_MODEL = ("order", "smoothing", "k", "discount", "weights", "preset")


@dataclass(frozen=True)
class Request:
    """What every command is given. `source` is empty only for a command that needs no corpus."""

    source: Source
    settings: Settings
    format: str

    @cached_property
    def reading(self) -> Reading:
        return read_noting(self.source, self.settings)

    @cached_property
    def model(self) -> Model:
        from tallygram.model.model import Model

        reading = self.reading
        with output.watching() as progress:
            return Model.train(reading.corpus(self.settings, progress), progress)

    def length_law(self, r: str | None, law: str | None) -> Law | None:
        """The geometric law at `r`, or a law fitted to the corpus, if either is asked for."""
        if r is None and law is None:
            return None
        from tallygram.lengths.scoring import scoring_law
        from tallygram.lengths.view import LengthsView

        if r is not None and law not in (None, "geometric"):
            raise click.UsageError("--r belongs to the geometric law. Give --r or --law, not both.")
        view = LengthsView().but(law=law) if r is None else LengthsView().but(r=r)
        return scoring_law(self.reading, self.settings, view)


def read_noting(source: Source, settings: Settings) -> Reading:
    """Read the input, and say on standard error what was noticed in it."""
    from tallygram.text.reading import read

    with output.watching() as progress:
        reading = read(source, settings, progress)
        notes = reading.corpus(settings, progress).notes
    for note in notes:
        output.note(note)
    return reading


def source_of(paths: Sequence[str], texts: Sequence[str] = (), examples: Sequence[str] = ()) -> Source:
    if "-" in paths and sys.stdin is None:
        raise InputError("Standard input is closed. Name a file instead of -.")
    piped = click.get_current_context().with_resource(kept_input(sys.stdin.buffer)) if "-" in paths else None
    return Source(tuple(Path(path) for path in paths if path != "-"), tuple(texts), tuple(examples), piped)


class Shared(click.Option):
    """An option that --help lists under a `section`, after the command's own."""

    def __init__(self, declarations: Sequence[str], section: str, **attributes: Any) -> None:
        super().__init__(declarations, **attributes)
        self.section = section


class Command(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {
            "Options": [],
            "Input": [],
            "Model": [],
            "Convention": [],
        }
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (record := parameter.get_help_record(ctx)):
                sections[getattr(parameter, "section", "Options")].append(record)
        for title, records in sections.items():
            with formatter.section(title):
                formatter.write_dl(records)


def command(
    name: str, *, formats: Sequence[str] = FORMATS, needs_corpus: bool = True
) -> Callable[[Callable[..., None]], click.Command]:
    """Make a command whose function takes a Request, and then its own options by name."""

    def decorate(function: Callable[..., None]) -> click.Command:
        @functools.wraps(function)
        def run(
            corpus: tuple[str, ...], text: tuple[str, ...], example: tuple[str, ...], **given: Any
        ) -> None:
            switches = {key: value for key in (*SWITCHES, "preset") if (value := given.pop(key)) is not None}
            settings = Settings.of(**switches)
            if needs_corpus and not (corpus or text or example):
                if sys.stdin is None or sys.stdin.isatty():
                    raise click.UsageError("Name a corpus: a file, --text STRING or --example NAME.")
                corpus = ("-",)
            function(
                Request(source_of(corpus, text, example), settings, given.pop("format", "text")), **given
            )

        made = click.command(name, cls=Command)(run)
        if formats:
            made.params.append(click.Option(["--format"], type=click.Choice(formats), default=formats[0]))
        made.params += _shared_parameters()
        return made

    return decorate


def _shared_parameters() -> list[click.Parameter]:
    presets = click.Choice(list(PRESETS))
    return [
        click.Argument(["corpus"], nargs=-1, type=click.Path(allow_dash=True, readable=False)),
        Shared(["--text"], "Input", multiple=True, help="Text or counts, typed in place."),
        Shared(
            ["--example"],
            "Input",
            multiple=True,
            metavar="NAME",
            shell_complete=_example_names,
            help="A bundled corpus. tallygram examples lists them.",
        ),
        *map(_switch_option, SWITCHES),
        Shared(["--preset"], "Model", type=presets, help="A textbook's or a tool's convention."),
    ]


def _switch_option(name: str) -> Shared:
    switch = SWITCHES[name]
    section = "Input" if name in _READING else "Model" if name in _MODEL else "Convention"
    if isinstance(getattr(Settings, name), bool):
        return Shared([f"{flag(name)}/--no-{flag(name)[2:]}"], section, default=None, help=switch.help)
    if switch.read:
        return Shared(
            [flag(name)],
            section,
            metavar="N" if name in ("order", "k", "discount", "vocab_size", "min_count") else "TEXT",
            shell_complete=lambda _, __, typed: [c for c in switch.choices if c.startswith(typed)],
            help=switch.help,
        )
    if len(switch.choices) > 6:
        explained = f"{switch.help[:-1]}: {', '.join(switch.choices)}."
        return Shared(
            [flag(name)], section, type=click.Choice(switch.choices), metavar="NAME", help=explained
        )
    return Shared([flag(name)], section, type=click.Choice(switch.choices), help=switch.help)


def _example_names(ctx: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    from tallygram_corpora import examples

    return [
        CompletionItem(name, help=item.title) for name, item in examples().items() if name.startswith(typed)
    ]
