import pytest

import whylever
from whylever.features.build import build_features


@pytest.fixture
def spec_of():
    """A spec for a graph, whose outcome is `y` and whose levers are each raised by one."""

    def make(graph, levers=("x",), **keys):
        return {
            "name": "test",
            "outcome": {"column": "y", "goal": "increase"},
            "graph": graph,
            "actions": {lever: {"lever": lever, "shift": 1} for lever in levers},
            **keys,
        }

    return make


@pytest.fixture
def prepare():
    def make(frame, mapping):
        spec = whylever.load_spec(mapping).spec
        return build_features(frame, spec), spec

    return make
