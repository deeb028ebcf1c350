"""Draft specs, for a person to review and lock."""
