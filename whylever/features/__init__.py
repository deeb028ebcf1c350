"""From a raw table to typed, complete, numeric columns."""
