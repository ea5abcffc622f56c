from tallygram.cli import output
from tallygram.cli.held_out import model_and_test, test_options
from tallygram.cli.options import Request, command


@command("perplexity")
@test_options
def perplexity(request: Request, test: tuple[str, ...], hold_out: str | None, seed: int) -> None:
    """Measure how well the model predicts another text."""
    from tallygram.model.perplexity import perplexity
    from tallygram.render.results import model_fields, perplexity_fields

    model, corpus = model_and_test(request, test, hold_out, seed)
    with output.watching() as progress:
        result = perplexity(model, corpus, progress)
    fields = perplexity_fields(result)
    if request.format == "json":
        output.show_json({**model_fields(model), **fields})
    elif request.format == "csv":
        output.show_csv(list(fields), [list(fields.values())])
    else:
        from tallygram.render.comparison import perplexity_lines
        from tallygram.render.totals import heading

        output.show(heading(model, output.width()) + perplexity_lines(result, output.width()))
