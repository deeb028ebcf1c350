"""Every plan is held against the exact law of a random model; and the verdicts against the literature."""

from collections import Counter
from itertools import chain, combinations

import networkx as nx
import numpy as np
import pytest

from evaluation.worlds.discrete import Factor, model_of
from whylever.expressions.elimination import eliminate
from whylever.graphs.edges import parse_graph
from whylever.graphs.graph import CausalGraph
from whylever.identification.backdoor import find_back_door
from whylever.identification.complete import Formula, identify_effect
from whylever.identification.frontdoor import find_front_door
from whylever.identification.instruments import find_instruments
from whylever.identification.plug_in import interventional_means, needed_columns
from whylever.identification.question import Question
from whylever.mechanisms import Dataset
from whylever.mechanisms.frequencies import Frequencies


def random_graphs(count, seed):
    rng = np.random.default_rng(seed)
    while count:
        names = list("abcd")
        names.insert(rng.integers(3), "x")
        pairs = list(combinations([*names, "y"], 2))
        directed = [pair for pair in pairs if rng.random() < (0.15 if pair == ("x", "y") else 0.4)]
        hidden = [pairs[at] for at in rng.choice(len(pairs), rng.integers(1, 5), replace=False)]
        graph = CausalGraph.build(directed, hidden, [*names, "y"])
        if "y" in graph.descendants(["x"]):
            count -= 1
            yield graph, rng


def true_means(model):
    return [model.law(["y"], {"make x": Factor((), ("x",), row)})[1] for row in np.eye(2)]


def plug_in(graph, model):
    frame, weights = model.frame()
    return interventional_means(
        graph, "x", "y", frame[list(needed_columns(graph, "x", "y"))], weights, [0, 1]
    )


def subsets(names):
    return chain.from_iterable(combinations(sorted(names), size) for size in range(len(names) + 1))


def test_every_estimand_equals_the_exact_interventional_mean():
    tally = Counter()
    for graph, rng in random_graphs(300, seed=0):
        question, model = Question(graph, "x", "y"), model_of(graph, rng)
        plans = [plan for plan in (find_back_door(question), find_front_door(question)) if plan]
        if not isinstance(identify_effect(graph, ["x"], ["y"]), Formula):
            assert not plans
            tally["hedge"] += 1
            continue
        truth, (frame, weights) = true_means(model), model.frame()
        assert plug_in(graph, model) == pytest.approx(truth)
        for plan in plans:
            source = Frequencies(plan.estimand, Dataset(frame, weights=weights), None, None)
            assert eliminate(plan.estimand, source.table, source.sizes).values == pytest.approx(truth)
        tally.update([plan.strategy for plan in plans] or ["id alone"])
    assert min(tally[kind] for kind in ("backdoor", "frontdoor", "id alone", "hedge")) > 0


def test_a_back_door_or_an_instrument_is_found_whenever_a_search_of_all_sets_finds_one():
    for graph, _ in random_graphs(150, seed=1):
        question = Question(graph, "x", "y")
        cut = with_hidden_nodes(graph.without_outgoing(["x"]))
        settled = set(graph.nodes) - graph.descendants(["x"])
        valid = [set(given) for given in subsets(settled) if nx.is_d_separator(cut, "x", "y", set(given))]
        plan = find_back_door(question)
        assert bool(plan) == bool(valid)
        assert not plan or all(set(names) in valid for names in (plan.adjustment, *plan.alternatives))

        def instruments(name, given, cut=cut):
            return nx.is_d_separator(cut, name, "y", set(given)) and not nx.is_d_separator(
                cut, name, "x", set(given)
            )

        found = find_instruments(question)
        assert all(instruments(name, given) for name, given in found.items())
        for name in settled:
            ancestral = settled & question.back_door_graph.ancestors([name, "y"]) - {name}
            assert name in found or not any(instruments(name, given) for given in subsets(ancestral))


def with_hidden_nodes(graph):
    digraph = nx.DiGraph(sorted(graph.directed))
    digraph.add_nodes_from(graph.nodes)
    digraph.add_edges_from(("~".join(pair), name) for pair in sorted(graph.bidirected) for name in pair)
    return digraph


def test_the_verdicts_agree_with_dowhy():
    from dowhy.causal_identifier import EstimandType, identify_effect_auto

    for graph, _ in random_graphs(40, seed=2):
        question = Question(graph, "x", "y")
        theirs = identify_effect_auto(
            with_hidden_nodes(graph), ["x"], ["y"], list(graph.nodes), EstimandType.NONPARAMETRIC_ATE
        )
        assert bool(find_back_door(question)) == bool(theirs.estimands.get("backdoor"))
        assert not theirs.estimands.get("frontdoor") or find_front_door(question)
        assert set(theirs.instrumental_variables or ()) & set(graph.nodes) <= set(find_instruments(question))


@pytest.mark.parametrize(
    "edges",
    [
        "x -> z -> y; x -> y; z <-> y",
        "z -> x -> y; z -> y; z <-> x",
        "x -> z -> y; x <-> y",
        "w -> z -> x -> y; w <-> x; w <-> y",
        "x -> a -> b -> y; a -> y; x <-> b; a <-> y",
        "b -> x -> a -> y; b -> a; b -> c -> y; x <-> b; x <-> y; x <-> c; b <-> y",
    ],
)
def test_textbook_graphs_are_identified(edges):
    """The front door, the napkin, and others of the kind in Pearl (2009), section 3.5."""
    graph = parse_graph(edges)
    model = model_of(graph, np.random.default_rng(0))
    assert plug_in(graph, model) == pytest.approx(true_means(model))


@pytest.mark.parametrize(
    "edges",
    [
        "x -> y; x <-> y",
        "x -> z -> y; x <-> z",
        "x -> z -> y; x -> y; x <-> z",
        "z -> x -> y; x <-> y",
        "x -> y; z -> y; x <-> z; z <-> y",
        "x -> z -> y; x <-> y; z <-> y",
        "x -> a -> y; b -> y; x <-> b; a <-> b",
    ],
)
def test_textbook_hedges_are_found(edges):
    """The bow, and others of the kind in Shpitser and Pearl (2006)."""
    hedge = identify_effect(parse_graph(edges), ["x"], ["y"])
    assert "x" in set(hedge.outer) - set(hedge.inner)


def test_the_plug_in_is_nan_only_at_a_level_that_lacks_a_stratum():
    codes = {"z": np.array([0, 0, 1]), "x": np.array([0, 1, 0]), "y": np.array([0, 1, 1])}
    means = interventional_means(parse_graph("z -> x -> y; z -> y"), "x", "y", codes, [1, 1, 2], [10, 20])
    assert means == pytest.approx([15, np.nan], nan_ok=True)
