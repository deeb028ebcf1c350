import numpy as np
import pytest

import whylever


@pytest.fixture
def rng():
    return np.random.default_rng(11)


@pytest.fixture(scope="session")
def locked_for():
    """A locked spec from edges that semicolons separate; `y` is the outcome and `x` the lever."""

    def build(edges, action=None, **keys):
        spec = {
            "name": "test",
            "outcome": {"column": "y", "goal": "increase"},
            "graph": {"edges": edges.split(";")},
            "actions": {"act": action or {"lever": "x", "shift": 0.25}},
        }
        return whylever.lock(spec | keys, by="tester")

    return build
