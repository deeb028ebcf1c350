"""The same mortgages, where arrears under a relief programme that led to no loss do not count."""
