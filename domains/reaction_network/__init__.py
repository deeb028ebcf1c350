"""A simulated reaction network, in which actions delete or replace reactions."""
