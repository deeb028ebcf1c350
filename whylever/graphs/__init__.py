"""Causal graphs with hidden common causes, and their text formats."""
