"""The spec: its keys, its validation, its canonical form and its lock."""
