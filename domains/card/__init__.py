"""Schooling and wages, with a nearby college as the instrument."""
