"""The effect of each action, with its interval, behind the overlap gate."""
