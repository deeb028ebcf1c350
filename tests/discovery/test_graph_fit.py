from itertools import combinations

import numpy as np
import pandas as pd
import pytest

import whylever
from evaluation.worlds.attrition import AttritionWorld
from whylever.evidence.graph_fit import check_graph_fit
from whylever.graphs.graph import CausalGraph
from whylever.graphs.implications import find_implications

CHAIN = {"edges": ["x -> m -> y"]}


def raised(prepare, sample, mapping, draws):
    """Each lever's share of draws with a failed check, and under "any" that of the slice."""
    checks = [
        check_graph_fit(*prepare(sample(np.random.default_rng(seed)), mapping)) for seed in range(draws)
    ]
    assert all(check.tested for found in checks for check in found.values())
    failed = pd.DataFrame([{lever: not check.passed for lever, check in found.items()} for found in checks])
    return failed.assign(any=failed.any(axis=1)).mean()


def test_a_hidden_confounder_counts_against_its_own_lever_alone(prepare):
    world = AttritionWorld(confounding=0.6)
    rates = raised(prepare, lambda rng: world.sample(2000, rng), world.spec(exact_graph=True), 30)
    assert rates["compensation"] >= 0.9
    assert max(rates["manager_quality"], rates["workload"]) <= 0.15


@pytest.mark.parametrize(
    "world", [AttritionWorld(), AttritionWorld("u_shape"), AttritionWorld("curved"), AttritionWorld(teams=40)]
)
def test_a_true_graph_is_rarely_questioned(prepare, world):
    assert (
        raised(prepare, lambda rng: world.sample(1000, rng), world.spec(exact_graph=True), 40)["any"] <= 0.15
    )


def test_clusters_that_the_spec_omits_do_raise_false_alarms(prepare):
    world = AttritionWorld(teams=40)
    assert (
        raised(prepare, lambda rng: world.sample(1000, rng), AttritionWorld().spec(exact_graph=True), 10)[
            "any"
        ]
        > 0.5
    )


def test_a_u_shaped_direct_effect_is_found(prepare, spec_of):
    x, first, second = np.random.default_rng(0).standard_normal((3, 1000))
    frame = pd.DataFrame({"x": x, "m": x + first, "y": x + first + 0.5 * x**2 + second})
    check = check_graph_fit(*prepare(frame, spec_of(CHAIN)))["x"]
    assert not check.passed and not check.blocking
    assert "x and y are unrelated given m" in check.message


def test_two_rare_events_that_never_meet_are_not_related(prepare, spec_of):
    def sample(rng):
        return pd.DataFrame(
            {"x": rng.random(1000) < 0.02, "z": rng.random(1000) < 0.02, "y": rng.random(1000)}
        )

    assert raised(prepare, sample, spec_of({"edges": ["x -> y", "z -> y"]}), 40)["x"] <= 0.1


@pytest.mark.parametrize("levels", [6, 300])
def test_a_category_that_causes_both_columns_explains_their_tie(prepare, spec_of, levels):
    def sample(rng):
        store = rng.integers(levels, size=1500)
        x, z = rng.standard_normal(levels)[store] + rng.standard_normal((2, 1500))
        return pd.DataFrame(
            {"store": [f"s{code}" for code in store], "x": x, "z": z, "y": x + z + rng.random(1500)}
        )

    assert raised(prepare, sample, spec_of({"edges": ["store -> x -> y", "store -> z -> y"]}), 15)["x"] <= 0.2


def test_an_unadjusted_confounder_counts_against_the_lever_that_it_confounds(prepare, spec_of):
    z, first, second = np.random.default_rng(0).standard_normal((3, 1000))
    frame = pd.DataFrame({"z": z, "x": z + first, "y": 2 * z + first + second})
    assert not check_graph_fit(*prepare(frame, spec_of({"edges": ["z -> x -> y"]})))["x"].passed


def test_a_wrongly_forbidden_edge_spares_the_tier_mate(prepare, spec_of):
    shared, *noise = np.random.default_rng(0).standard_normal((4, 1000))
    x, w = shared + noise[0], shared + noise[1]
    frame = pd.DataFrame({"x": x, "w": w, "y": x + w + noise[2]})
    mapping = spec_of({"tiers": [["x", "w"], ["y"]], "forbidden": ["w -> y"]}, levers=("x", "w"))
    checks = check_graph_fit(*prepare(frame, mapping))
    assert not checks["w"].passed
    assert checks["x"].passed and not checks["x"].tested


@pytest.mark.parametrize(
    "graph",
    [
        {"tiers": [["z", "x"], ["y"]]},
        {"edges": ["z -> x -> y", "x <-> y"]},
        {"tiers": [["z"], ["x"], ["y"]], "forbidden": ["z -> y"], "edges": ["x <-> y"]},
    ],
    ids=["tier-mates", "instrument", "instrument in tiers"],
)
def test_a_graph_that_implies_nothing_reads_untested(prepare, spec_of, graph):
    z, hidden, noise = np.random.default_rng(0).standard_normal((3, 500))
    frame = pd.DataFrame({"z": z, "x": z + hidden, "y": z + 2 * hidden + noise})
    check = check_graph_fit(*prepare(frame, spec_of(graph)))["x"]
    assert check.passed and not check.tested and "untested" in check.message


def test_a_lever_that_its_mediator_copies_is_untested_and_not_cleared(prepare, spec_of):
    """causal-learn#29: a test that cannot be run is no evidence of independence."""
    x, noise = np.random.default_rng(0).standard_normal((2, 500))
    check = check_graph_fit(*prepare(pd.DataFrame({"x": x, "m": 2 * x, "y": x + noise}), spec_of(CHAIN)))["x"]
    assert not check.tested


def test_the_estimate_carries_the_warning():
    world = AttritionWorld(confounding=0.85)
    locked = whylever.lock(world.spec(exact_graph=True), by="tester")
    actions = whylever.estimate(world.sample(2000, np.random.default_rng(0)), locked).to_dict()
    assert "graph_fit" in actions["compensation"]["warnings"]


def test_a_pair_has_an_implication_exactly_when_some_set_separates_it():
    rng, names = np.random.default_rng(0), "abcdef"
    pairs = list(combinations(names, 2))
    for _ in range(40):
        graph = CausalGraph.build(
            [p for p in pairs if rng.random() < 0.3], [p for p in pairs if rng.random() < 0.2], names
        )
        found = {
            frozenset((each.earlier, each.later)): each.given for each in find_implications(graph, pairs)
        }
        for a, b in pairs:
            rest = [name for name in names if name not in (a, b)]
            separable = any(
                graph.separated(a, b, given) for size in range(5) for given in combinations(rest, size)
            )
            assert separable == (frozenset((a, b)) in found)
            assert not separable or graph.separated(a, b, found[frozenset((a, b))])
