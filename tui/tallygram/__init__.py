"""A workbench for count-based language models."""
