"""Thin Dagster assets and their checks: read inputs, call the library, attach metadata."""
