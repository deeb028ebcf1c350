"""Graphs that the data suggest. They propose; only the locked spec decides."""
