"""For whom an action works."""
