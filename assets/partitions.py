"""The partition that every stage shares: one key, `domain/vintage`, for each slice."""

import dagster as dg

SLICES_NAME = "slices"

slices = dg.DynamicPartitionsDefinition(name=SLICES_NAME)
