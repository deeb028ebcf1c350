"""The checker: reads English text into claims, and holds each to the fact sheets. It uses no model."""
