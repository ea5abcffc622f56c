"""Boxes that open over the panes. Import them where they are opened, to keep the first frame quick."""
