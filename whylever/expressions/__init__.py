"""Estimands as trees: their algebra, their text and LaTeX, and their values."""
