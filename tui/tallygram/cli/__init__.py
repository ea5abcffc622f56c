"""The command line. A command's module is imported only when it runs."""

import difflib
import gc
import importlib
import os
import signal
import sys
from pathlib import Path

import click
from click.shell_completion import CompletionItem

from tallygram.errors import InputError
from tallygram.render.controls import printable

COMMANDS = (
    "app",
    "count",
    "score",
    "next",
    "perplexity",
    "compare",
    "generate",
    "lengths",
    "solve",
    "check",
    "practice",
    "export",
    "examples",
)


class Commands(click.Group):
    """With no command named, the arguments are the app's."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = {"next": "next_words"}.get(cmd_name, cmd_name)
        members = vars(importlib.import_module(f"{__name__}.{module}")).values()
        return next(item for item in members if isinstance(item, click.Command) and item.name == cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if ctx.resilient_parsing and not args:
            return args
        if not args or args[0] not in (*COMMANDS, "-h", "--help", "--version"):
            meant = (
                difflib.get_close_matches(args[0], COMMANDS, 1, 0.7) if args and args[0][:1] != "-" else []
            )
            if (
                meant
                and not ctx.resilient_parsing
                and not Path(args[0]).suffix
                and not os.path.lexists(args[0])
            ):
                ctx.fail(f"There is no command or file {args[0]!r}. Did you mean {meant[0]}?")
            args = ["app", *args]
        return super().parse_args(ctx, args)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        """The first word may be a command, or else one of the app's options or files."""
        app = self.get_command(ctx, "app")
        assert app is not None
        offered = super().shell_complete(ctx, incomplete) + app.shell_complete(ctx, incomplete)
        return offered or [CompletionItem(incomplete, type="file")]

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except InputError as error:
            message = printable(str(error))
        except MemoryError:
            message = "There is not enough memory for this. Lower the order, or use a part of the corpus."
        except BrokenPipeError:
            raise
        except OSError as error:
            message = printable(
                f"{error.strerror or error}{f': {error.filename}' if error.filename else ''}."
            )
        except KeyboardInterrupt:
            sys.exit(128 + signal.SIGINT)
        click.echo(message, err=True)
        sys.exit(1)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="tallygram")
def tallygram() -> None:
    """A workbench for count-based language models, where every number shows its working.

    \b
    tallygram                  opens the app on a small example
    tallygram book.txt         opens it on a text, a table, a folder or a saved workspace
    tallygram score --example tea -s "I like tea"
    """


def main() -> None:
    # Nothing here multiplies large matrices, and starting BLAS's threads slows every command.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for name in ("stdout", "stderr"):
        # A stream that the shell has closed is None.
        setattr(sys, name, getattr(sys, name) or Path(os.devnull).open("w"))  # noqa: SIM115
        getattr(sys, name).reconfigure(encoding="utf-8", errors="replace")
    # Collecting among the libraries' objects, while they load and again at exit, costs a tenth of a count.
    gc.set_threshold(200_000)
    try:
        tallygram(prog_name="tallygram")
    finally:
        gc.freeze()
