"""Answers a question in plain words, through an agent that can only call the pipeline."""
