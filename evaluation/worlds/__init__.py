"""Simulated worlds whose true effects are known."""
