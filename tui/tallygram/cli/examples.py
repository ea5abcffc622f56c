import click

from tallygram.cli import output


@click.command("examples")
def list_examples() -> None:
    """List the bundled corpora, and where each comes from."""
    from rich.text import Text

    from tallygram.render.layout import wrap
    from tallygram_corpora import examples

    for name, example in examples().items():
        origin = [Text("  ") + line for line in wrap(example.origin, output.width() - 2, "muted")]
        output.show([Text.assemble((name, "heading"), f"  {example.title}"), *origin])
