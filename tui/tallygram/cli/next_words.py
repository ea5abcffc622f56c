import click

from tallygram.cli import output
from tallygram.cli.options import Request, command


@command("next")
@click.option("--after", default="", metavar="WORDS", help="The context. <s> is the start of a sentence.")
@click.option("--word", help="Only this word, with its derivation.")
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="Only the N likeliest, and ties.")
def next_words(request: Request, after: str, word: str | None, top: int | None) -> None:
    """Give the probability of each word after a context."""
    from tallygram.model.distribution import Distribution
    from tallygram.render.data import ratio_cells
    from tallygram.render.results import factor_fields, model_fields

    model = request.model
    spread = Distribution(model, model.context(after))
    asked = [] if word is None else [model.conditional(word, after)]
    rows = [(factor.word, factor) for factor in asked]
    if request.format == "text":
        from tallygram.render.derivation import derivation_lines
        from tallygram.render.next_words import next_lines
        from tallygram.render.totals import heading

        width = output.width()
        body = derivation_lines(rows[0][1], width) if rows else next_lines(spread, top or 20, width)
        output.show(heading(model, width) + body)
        return
    rows = rows or spread.likeliest(top)
    fields = {factor: factor_fields(factor) for factor in {factor for _, factor in rows}}
    if request.format == "json":
        listed = [{**fields[factor], "word": name} for name, factor in rows]
        output.show_json(
            {**model_fields(model), "context": spread.context, "rows": listed, "total": spread.total}
        )
    else:
        cells = ([name, *ratio_cells(factor.exact), fields[factor]["probability"]] for name, factor in rows)
        output.show_csv(["word", "numerator", "denominator", "probability"], cells)
