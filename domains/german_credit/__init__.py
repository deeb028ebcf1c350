"""A thousand granted loans, and a twin with planted effects."""
