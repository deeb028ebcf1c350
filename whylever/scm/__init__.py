"""Structural causal models: interventions, same-row counterfactuals and scenarios."""
