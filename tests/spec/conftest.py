import pytest

import whylever

SPEC = """\
name: churn
data: {2026q3: customers.csv}
outcome: {column: churned, goal: decrease, positive: Yes}
columns:
  price: {bounds: [5, 200]}
graph:
  tiers: [[age, region], [price, plan], [satisfaction], [churned]]
  edges: [price -> satisfaction]
actions:
  cut: {lever: price, shift: -5, cost: 60}
  upgrade: {lever: plan, set: 007, versus: No}
"""


@pytest.fixture
def text():
    return SPEC


@pytest.fixture
def save(tmp_path):
    def write(content):
        path = tmp_path / "churn.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def load(save):
    return lambda content: whylever.load_spec(save(content))
