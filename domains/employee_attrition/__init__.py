"""A simulated workforce whose true graph and effects are known."""
