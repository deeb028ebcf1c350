"""Mortgages from the user's own download of Freddie Mac's loan-level data, a vintage for each year."""
