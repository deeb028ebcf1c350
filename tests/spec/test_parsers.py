"""The edge and rule parsers, and the spec's loader: examples, round trips and seeded noise."""

import random

import pytest

from whylever import InputError
from whylever.graphs.edges import Edge, parse_edges
from whylever.spec.rules import Condition, parse_rule

PIECES = [
    *"ab é-<>=!,()[]{}:#&*`\"'\\\n\t\0→",
    "->",
    "<->",
    "--",
    " and ",
    " or ",
    " in ",
    " not ",
    "1.5",
    "exit()",
]


def noise(rng, most=10, pieces=PIECES):
    return "".join(rng.choices(pieces, k=rng.randint(1, most)))


def test_chains_and_arrows():
    assert parse_edges("a --> b <- c ↔ d -- e") == (
        Edge("a", "b"),
        Edge("c", "b"),
        Edge("c", "d", "<->"),
        Edge("d", "e", "--"),
    )
    assert parse_edges("Days:Policy-Claim->y") == (Edge("Days:Policy-Claim", "y"),)
    assert parse_edges("a->b -> y", known={"a->b", "y"}) == parse_edges("`a->b` -> y") == (Edge("a->b", "y"),)


def test_an_edge_between_any_names_reads_back():
    rng = random.Random(0)
    for _ in range(3000):
        source, target = noise(rng, 4), noise(rng, 4)
        if source != target:
            edge = Edge(source, target, rng.choice(["->", "<->", "--"]))
            assert parse_edges(str(edge)) == (edge,)


def test_and_binds_tighter_than_or():
    rule = parse_rule("age >= 30 AND `home region` not in (north, 'a, b') or plan = basic plus")
    assert rule.alternatives == (
        (Condition("age", ">=", ("30",)), Condition("home region", "not in", ("north", "a, b"))),
        (Condition("plan", "in", ("basic plus",)),),
    )


@pytest.mark.parametrize("parse", [parse_edges, parse_rule])
def test_noise_parses_or_is_an_input_error(parse):
    rng, outcomes = random.Random(1), set()
    for _ in range(5000):
        try:
            outcomes.add(bool(parse(noise(rng))))
        except InputError:
            outcomes.add(False)
    assert outcomes == {True, False}


def test_a_rule_is_never_run(tmp_path):
    with pytest.raises(InputError):
        parse_rule(f"__import__('os').mkdir('{tmp_path / 'made'}') == 1")
    assert not (tmp_path / "made").exists()


def test_a_garbled_spec_loads_or_is_an_input_error(load, text):
    rng, refused = random.Random(2), 0
    for _ in range(300):
        at = rng.randrange(len(text))
        try:
            assert load(text[:at] + noise(rng, 2) + text[at + rng.randint(0, 8) :]).sha256
        except InputError as error:
            assert "churn.yaml" in str(error)
            refused += 1
    assert 0 < refused < 300
