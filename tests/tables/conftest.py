import pytest

import whylever
from whylever.tables.reader import read_table


@pytest.fixture
def spec_for():
    """A spec in which the last column is the outcome and the one before it the lever."""

    def build(*columns, **keys):
        mapping = {
            "name": "test",
            "outcome": {"column": columns[-1], "goal": "increase"},
            "graph": {"tiers": [list(columns[:-1]), [columns[-1]]]},
            "actions": {"move": {"lever": columns[-2], "shift": 1}},
        }
        return whylever.load_spec(mapping | keys).spec

    return build


@pytest.fixture
def read(tmp_path):
    def write_and_read(content, spec=None, name="table.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(path, spec)

    return write_and_read
