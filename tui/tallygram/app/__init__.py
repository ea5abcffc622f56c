"""The Textual app."""

from tallygram.render.safe import count_spacing_marks

# Before Textual is imported, as it keeps its own references to Rich's measuring functions.
count_spacing_marks()
