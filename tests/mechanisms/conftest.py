import pytest

from whylever.mechanisms import MechanismGraph


@pytest.fixture
def two_steps():
    def build(latent=False, **options):
        mechanisms = {
            "m1": {"inputs": {"A", "B"}, "outputs": {"C", "D"}},
            "m2": {"inputs": {"C", "E"}, "outputs": {"F"}, "latent": latent},
        }
        return MechanismGraph(variables=set("ABCDEF"), mechanisms=mechanisms, **options)

    return build


@pytest.fixture
def wired():
    """A graph from text such as `m1: a b > c; m2: c > d`."""

    def build(text, hidden="", equal=()):
        mechanisms = {}
        for part in text.split(";"):
            name, wiring = part.split(":")
            inputs, outputs = (side.split() for side in wiring.split(">"))
            groups = [equal] if equal and set(equal) <= set(outputs) else []
            mechanisms[name.strip()] = {"inputs": inputs, "outputs": outputs, "output_equalities": groups}
        variables = {name for found in mechanisms.values() for name in found["inputs"] + found["outputs"]}
        return MechanismGraph(variables, mechanisms, observed_variables=variables - set(hidden.split()))

    return build
