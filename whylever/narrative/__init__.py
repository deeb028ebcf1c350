"""Words about a slice: the facts, the writers, and the checker that holds them to the facts."""
