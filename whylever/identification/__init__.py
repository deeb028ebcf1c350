"""From a graph to an estimand, or to the reason that there is none."""
