"""Which of a header's columns hold the key and the value."""

from tallygram.text.tables import names
from tallygram.text.tables.head import Head
from tallygram.text.tables.layout import mostly, refusal
from tallygram.text.tables.numbers import are_probabilities, is_number, is_whole
from tallygram.text.tables.ranks import is_rank


def roles(
    head: Head, place: int, titles: list[str], rows: list[list[str]]
) -> tuple[str, tuple[int, ...], int] | None:
    """The kind of table, its key columns and its value column. An unknown name is judged by its cells."""
    columns = [[row[at] for row in rows if at < len(row)] for at in range(len(titles))]
    free = [at for at, title in enumerate(titles) if title not in names.RANK and columns[at]]
    numeric = [at for at in free if 2 * sum(map(is_number, columns[at])) > len(columns[at])]
    lengths = [at for at in names.places(titles, names.LENGTH) if at in numeric or titles[at] != "letters"]
    keys = names.key_places(titles)
    if lengths and (head.read_as == "lengths" or all(at in numeric for at in keys)):
        kind, keys = "lengths", lengths[:1]
    else:
        kind = "counts"
    counts, probabilities = names.places(titles, names.COUNT), names.places(titles, names.PROBABILITY)
    values = probabilities + counts if head.read_as == "probabilities" else counts
    if not values and probabilities and kind == "counts":
        kind, values = "probabilities", probabilities
    if not values and keys:
        values = [at for at in numeric if at not in keys and titles[at] not in names.LENGTH]
        values = [at for at in values if any(map(is_whole, columns[at])) or head.is_stated] or values
        values = [at for at in values if titles[at] or not is_rank(columns[at])] or values
        if len(values) > 1 and mostly([len(row) == len(titles) for row in rows]):
            raise refusal(
                head.name,
                head.numbers[place],
                "several columns hold numbers. Name one of them count, or add --read-as text.",
            )
        if values and kind == "counts" and are_probabilities(columns[values[0]]):
            kind = "probabilities"
    if not values:
        return None
    if not keys:
        others = [at for at in free if at != values[0] and any(columns[at])]
        keys = [at for at in others if at not in numeric][:1]
        if not keys:
            kind, keys = "lengths", [at for at in others if all(map(is_whole, columns[at][:3]))][-1:]
            if head.kind(kind) != "lengths" and not keys:
                return None
    return kind, tuple(keys), values[0]
