"""A randomized offer of a workplace wellness programme, and its simulated mirror."""
