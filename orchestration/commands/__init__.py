"""The commands: plain functions that import their heavy parts only when they run."""
