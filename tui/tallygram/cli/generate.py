from itertools import islice

import click

from tallygram.cli import output
from tallygram.cli.options import Request, command


@command("generate")
@click.option("-n", "--count", type=click.IntRange(1, 100_000), default=5, metavar="N", help="How many.")
@click.option("--seed", type=click.IntRange(min=0), default=1, metavar="N", help="One seed, one output.")
@click.option("--max-length", type=click.IntRange(min=1), metavar="N", help="Stop each one after N symbols.")
@click.option("--working", is_flag=True, help="Show every draw.")
def generate(request: Request, count: int, seed: int, max_length: int | None, working: bool) -> None:
    """Sample sentences, or words under --unit letter."""
    from tallygram.model.sampling import samples
    from tallygram.render.results import model_fields

    model = request.model
    drawn = islice(samples(model, seed, max_length), count)
    if request.format == "json":
        listed = [{"text": sample.text, "tokens": sample.tokens, "ending": sample.ending} for sample in drawn]
        output.show_json({**model_fields(model), "seed": seed, "samples": listed})
    elif request.format == "csv":
        output.show_csv(["text", "ending"], ([sample.text, sample.ending] for sample in drawn))
    else:
        from rich.text import Text

        from tallygram.render.safe import safe
        from tallygram.render.samples import draw_lines, sample_lines

        width = output.width()
        for sample in drawn:
            if working:
                output.show([*sample_lines(sample, width), *draw_lines(model, sample.draws, width), Text()])
            else:
                output.show([safe(sample.text)])
