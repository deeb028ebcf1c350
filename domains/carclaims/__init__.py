"""Vehicle insurance claims of 1994 to 1996, and a twin with planted effects."""
