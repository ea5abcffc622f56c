"""The four panes. Each draws the snapshot and asks for changes."""
