"""Protein signalling in single immune cells, with a consensus graph."""
