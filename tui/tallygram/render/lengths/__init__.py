"""The length explorer's views."""
