"""Tables of counts, probabilities and lengths, as people type and save them.

The head of a document gives a layout, the layout turns lines into entries, and checking makes them a table.
"""

from tallygram.text.tables.raw import RawTable
from tallygram.text.tables.reader import read_table

__all__ = ["RawTable", "read_table"]
