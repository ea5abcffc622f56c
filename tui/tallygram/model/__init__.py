"""Counts, smoothing, scoring and sampling."""
