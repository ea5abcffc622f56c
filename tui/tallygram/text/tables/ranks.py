"""Columns that only number the rows."""

from itertools import pairwise


def is_rank(column: list[str]) -> bool:
    """Whether cells count up from 0 or 1. Tied rows may share a rank, and a last row may be a total."""
    cells = [cell.rstrip(".)") for cell in column]
    if cells and not cells[-1].isdecimal():
        cells.pop()
    if not cells or not all(cell.isdecimal() and len(cell) < 10 for cell in cells):
        return False
    ranks = list(map(int, cells))
    steps = enumerate(pairwise(ranks), start=ranks[0] + 1)
    return (
        ranks[0] <= 1
        and (len(ranks) == 1 or ranks[-1] > ranks[0])
        and all(rank in (before, before + 1, place) for place, (before, rank) in steps)
    )
