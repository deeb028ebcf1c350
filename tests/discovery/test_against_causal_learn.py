import numpy as np
import pandas as pd
import pytest
from causallearn.search.ConstraintBased.FCI import fci
from causallearn.search.ConstraintBased.PC import pc
from causallearn.search.PermutationBased.BOSS import boss
from causallearn.search.ScoreBased.GES import ges

import whylever
from evaluation.benchmarks.discovery import same_graph
from evaluation.studies.discovery import score_graph, search_table
from evaluation.worlds.networks import Network
from whylever.discovery.algorithms import prepare_search
from whylever.discovery.knowledge import Knowledge

ALPHA = 0.01


def ours(algorithm, network, frame):
    table = search_table(frame, whylever.load_spec(network.spec()).spec, network.names)
    search = prepare_search(
        algorithm, table, Knowledge.none(len(network.names)), ALPHA, np.random.default_rng(0)
    )
    return search(np.ones(table.rows, dtype=int)).ends


def test_pc_gives_causal_learns_graph_even_where_the_tests_err():
    rng = np.random.default_rng(0)
    identical = 0
    for _ in range(20):
        network = Network.random(9, rng)
        frame = network.sample(400, rng)
        found, theirs = ours("pc", network, frame), pc(frame.to_numpy(), ALPHA, show_progress=False).G.graph.T
        assert same_graph(found, theirs)
        identical += np.array_equal(found, theirs)
    assert identical >= 16


def kite():
    """A collider, what follows from it, and an edge that no test can direct."""
    weights = np.zeros((6, 6))
    weights[[0, 1, 2, 3, 0], [2, 2, 3, 4, 5]] = 0.7
    return Network(weights)


@pytest.mark.parametrize(
    ("algorithm", "theirs"),
    [
        ("ges", lambda values: ges(values, lambda_value=1.0)["G"]),
        ("boss", lambda values: boss(values, parameters={"lambda_value": 1.0}, verbose=False)),
        ("fci", lambda values: fci(values, alpha=ALPHA, show_progress=False)[0]),
        ("auto", lambda values: ges(values, lambda_value=1.0)["G"]),
    ],
)
def test_with_no_knowledge_the_graph_is_causal_learns(algorithm, theirs):
    frame = kite().sample(3000, np.random.default_rng(1))
    found = ours(algorithm, kite(), frame)
    assert np.array_equal(found, theirs(frame.to_numpy()).graph.T)
    assert found[0, 5] == found[5, 0] != 0


def test_lingam_directs_what_the_others_leave_open():
    frame = kite().sample(3000, np.random.default_rng(1), uniform_noise=True)
    distances = {
        algorithm: score_graph(ours(algorithm, kite(), frame), kite().arrows)["structural Hamming distance"]
        for algorithm in ("lingam", "ges")
    }
    assert distances == {"lingam": 0, "ges": 1}


def test_clusters_are_not_counted_as_independent_rows(spec_of):
    mapping = spec_of({"tiers": [["x"], ["y"]]}, discovery={"algorithm": "pc", "bootstrap": 0})
    found = []
    for seed in range(20):
        rng = np.random.default_rng(seed)
        team = np.repeat(np.arange(30), 30)
        x, y = rng.standard_normal((2, 30))[:, team] + 0.5 * rng.standard_normal((2, 900))
        frame = pd.DataFrame({"team": team, "x": x, "y": y})
        found.append([len(whylever.discover(frame, mapping | keys).edges) for keys in ({"unit": "team"}, {})])
    clustered, ignored = np.mean(found, axis=0)
    assert clustered <= 0.1 and ignored >= 0.3
