"""What to do: the ranking, the budgeted policy and the review."""
