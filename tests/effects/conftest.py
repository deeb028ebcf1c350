import numpy as np
import pytest

import whylever


@pytest.fixture
def rng():
    return np.random.default_rng(7)


@pytest.fixture
def ask():
    """The answer to one action on `a`, with the outcome `y` and every other column before them."""

    def ask(table, action, **keys):
        before = [name for name in table.columns if name not in ("a", "y", keys.get("unit"))]
        spec = {
            "name": "test",
            "outcome": {"column": "y", "goal": "increase"},
            "graph": {"tiers": [tier for tier in (before, ["a"], ["y"]) if tier]},
            "actions": {"act": {"lever": "a", **action}},
            **keys,
        }
        return whylever.estimate(table, whylever.lock(spec, by="test")).actions["act"]

    return ask
