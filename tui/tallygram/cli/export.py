from pathlib import Path

import click

from tallygram.cli import output
from tallygram.cli.options import Request, command
from tallygram.saving import whole_file


@command("export")
@click.option("-o", "--output", "path", required=True, type=click.Path(path_type=Path), help="FILE.arpa")
@click.option("--force", is_flag=True, help="Overwrite the file if it exists.")
def export(request: Request, path: Path, force: bool) -> None:
    """Write the model as an ARPA file, for KenLM or SRILM."""
    from tallygram.model.backoff import expressible
    from tallygram.render.arpa import write_arpa
    from tallygram.render.convention import convention
    from tallygram.render.results import model_fields

    if str(path) == "-":
        raise click.UsageError("export writes a file, and not standard output. Give -o FILE.arpa.")
    with whole_file(path, overwrite=force) as file:
        model = expressible(request.model)
        with output.watching() as progress:
            write_arpa(model, file, progress)
    sizes = [len(level) for level in model.levels]
    if request.format == "json":
        output.show_json({**model_fields(model), "path": str(path), "ngrams": sizes})
    elif request.format == "csv":
        output.show_csv(["order", "ngrams"], enumerate(sizes, 1))
    else:
        output.note(convention(model.settings))
        output.note(f"Wrote {path}: {sum(sizes):,} n-grams, up to order {len(sizes)}.")
