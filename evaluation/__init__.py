"""Simulated worlds with known truth, studies, baselines and benchmarks."""
