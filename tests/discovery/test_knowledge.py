"""The spec's knowledge holds in every algorithm's graph, and where the data object, that is said."""

from dataclasses import replace
from typing import get_args

import numpy as np
import pandas as pd
import pytest

import whylever
from evaluation.worlds.networks import Network
from whylever.discovery.fci import search_fci
from whylever.discovery.knowledge import Knowledge
from whylever.discovery.pc import search_pc
from whylever.discovery.table import Correlations
from whylever.graphs.graph import CausalGraph
from whylever.spec.discovery import Algorithm

every_algorithm = pytest.mark.parametrize("algorithm", get_args(Algorithm))


@pytest.fixture
def search(spec_of):
    def run(frame, graph, algorithm, bootstrap=0):
        return whylever.discover(
            frame, spec_of(graph, discovery={"algorithm": algorithm, "bootstrap": bootstrap})
        )

    return run


def noise(count, rows=1000):
    return np.random.default_rng(0).uniform(-2, 2, (count, rows))


def disagreements(found):
    return {(each.kind, each.source, each.target) for each in found.disagreements}


@every_algorithm
@pytest.mark.parametrize("seed", range(2))
def test_even_false_knowledge_holds_in_the_final_graph(search, algorithm, seed):
    """dowhy#1343: the result broke the tiers and the forbidden edges that it was given."""
    rng = np.random.default_rng(seed)
    frame = Network.random(7, rng, parents=2).sample(500, rng, uniform_noise=True)
    frame.columns = rng.permutation(list("abcdexy"))
    tiers = [["a", "b"], ["c", "x", "d"], ["e"], ["y"]]
    tier_of = {name: index for index, tier in enumerate(tiers) for name in tier}
    found = search(
        frame, {"tiers": tiers, "edges": ["a -> y"], "forbidden": ["b -> x", "c -- d", "e -> y"]}, algorithm
    )
    assert "a -> y" in found.to_dict()["edges"] and len(found.edges) > 2
    for edge in found.edges:
        assert {edge.source, edge.target} not in ({"b", "x"}, {"c", "d"}, {"e", "y"})
        if edge.mark in ("->", "o->"):
            assert tier_of[edge.source] < tier_of[edge.target]
        else:
            assert edge.mark == "<->" or tier_of[edge.source] == tier_of[edge.target]

    found = search(
        frame, {"edges": ["a -> x -> y", "b -> c -> d -> e"], "forbidden": ["a -> b", "y -- e"]}, algorithm
    )
    arrows = [(edge.source, edge.target) for edge in found.edges if edge.mark == "->"]
    assert not CausalGraph.build(arrows).find_cycle()
    assert sum(edge.asserted and edge.mark == "->" for edge in found.edges) == 5
    assert not {"a -> b", "a o-> b", "a -- b", "a o-o b"} & set(map(str, found.edges))
    assert all({edge.source, edge.target} != {"e", "y"} for edge in found.edges)


@every_algorithm
def test_an_asserted_edge_stays_and_is_labelled_though_the_data_lack_it(search, algorithm):
    """causal-learn#76: the skeleton search removed a required edge."""
    x, z, rest = noise(3)
    frame = pd.DataFrame({"x": x, "z": z, "y": z + rest})
    found = search(frame, {"tiers": [["x", "z"], ["y"]], "edges": ["x -> y"]}, algorithm, bootstrap=4)
    details = {edge["source"]: edge for edge in found.to_dict()["details"] if edge["target"] == "y"}
    assert details["x"]["origin"] == "asserted" and details["x"]["stability"] <= 0.5
    assert details["z"]["origin"] == "found" and details["z"]["stability"] == 1
    assert disagreements(found) == {("unsupported", "x", "y")}


@every_algorithm
def test_a_forbidden_edge_that_the_data_show_is_left_out_and_reported(search, algorithm):
    z, first, second = noise(3)
    frame = pd.DataFrame({"z": z, "x": z + first, "y": 2 * z + first + second})
    found = search(frame, {"tiers": [["z"], ["x"], ["y"]], "forbidden": ["z -> y"]}, algorithm)
    assert all({edge.source, edge.target} != {"z", "y"} for edge in found.edges)
    assert ("ruled_out", "z", "y") in disagreements(found)


@every_algorithm
def test_an_instrument_is_not_disputed_for_a_tie_that_its_hidden_cause_explains(search, algorithm):
    z, hidden, rest = noise(3)
    frame = pd.DataFrame({"z": z, "x": z + hidden, "y": z + 3 * hidden + rest})
    found = search(frame, {"edges": ["z -> x -> y", "x <-> y"]}, algorithm)
    assert set(map(str, found.edges)) == {"z -> x", "x -> y", "x <-> y"} and not found.disagreements


@pytest.mark.parametrize("algorithm", ["auto", "pc", "ges", "boss"])
def test_one_direction_and_no_edge_are_distinct_settings(search, algorithm):
    """causal-learn#219: forbidding one direction leaves the pair free to be joined the other way."""
    x, *rest = noise(3)
    frame = pd.DataFrame({"x": x, "z": x + rest[0], "y": 2 * x + rest[0] + 2 * rest[1]})

    def joining(*forbidden):
        found = search(frame, {"edges": ["x -> y", "z -> y"], "forbidden": forbidden}, algorithm)
        return [str(edge) for edge in found.edges if not edge.asserted]

    assert (joining(), joining("x -> z"), joining("x -- z")) == (["x -- z"], ["z -> x"], [])


@pytest.mark.parametrize("algorithm", ["pc", "ges"])
def test_a_collider_against_the_tiers_is_reported(search, algorithm):
    x, y, rest = noise(3)
    found = search(
        pd.DataFrame({"x": x, "m": x + y + rest, "y": y}), {"tiers": [["x"], ["m"], ["y"]]}, algorithm
    )
    assert "m -> y" in found.to_dict()["edges"] and ("reversed", "m", "y") in disagreements(found)


def test_tiers_settle_one_end_of_an_fci_edge_alone(search):
    """causal-learn#266: tiers turned an open end into a tail, which rules out a hidden cause."""
    x, rest = noise(2)
    assert search(pd.DataFrame({"x": x, "y": x + rest}), {"tiers": [["x"], ["y"]]}, "fci").to_dict()[
        "edges"
    ] == ["x o-> y"]


def test_fci_exposes_a_hidden_cause_across_tiers(search):
    a, b, hidden, first, second = noise(5, 3000)
    frame = pd.DataFrame({"a": a, "b": b, "x": a + hidden + first, "y": b + hidden + second})
    found = search(frame, {"tiers": [["a", "b"], ["x"], ["y"]]}, "fci")
    assert "x <-> y" in found.to_dict()["edges"] and "hidden cause" in found.disagreements[0].message


@every_algorithm
def test_copied_and_summed_columns_break_nothing_and_lose_no_link_to_the_outcome(search, algorithm):
    """causal-learn#29, #119: nearly dependent columns gave a math domain error."""
    a, b, x, rest = noise(4, 300)
    frame = pd.DataFrame({"a": a, "b": b, "copy": a + 1e-9 * b, "sum": a + b, "x": x, "y": a + x + rest})
    found = search(frame, {"tiers": [["a", "b", "copy", "sum"], ["x"], ["y"]]}, algorithm, bootstrap=2)
    causes = {edge.source for edge in found.edges if edge.target == "y"}
    assert "x" in causes and causes & {"a", "copy", "sum"}


def oracle(weights):
    """The exact correlations of a linear model, with so many rows that each test is right."""
    mixing = np.linalg.inv(np.eye(len(weights)) - weights)
    covariance = mixing.T @ mixing
    spread = np.sqrt(covariance.diagonal())
    return Correlations(covariance / np.outer(spread, spread), 1e16)


@pytest.mark.parametrize("algorithm", [search_pc, search_fci])
def test_true_knowledge_never_worsens_an_oracle(algorithm):
    """causal-learn#224: forbidding the link between a chain's ends made its middle a collider."""
    rng = np.random.default_rng(0)
    for _ in range(15):
        network = Network.random(6, rng)
        truth, data = network.arrows, oracle(network.weights)
        absent = np.triu(~truth & (rng.random(truth.shape) < 0.5), 1)
        knowledge = replace(
            Knowledge.none(6), banned=absent | absent.T | (truth.T & (rng.random(truth.shape) < 0.3))
        )
        plain, informed = (algorithm(data, known, 0.01) for known in (Knowledge.none(6), knowledge))
        assert np.array_equal(informed.ends != 0, truth | truth.T)
        assert not (informed.ends == 1)[truth.T].any() and not (informed.arrows & ~truth).any()
        assert (informed.ends == 1)[plain.ends == 1].all()
