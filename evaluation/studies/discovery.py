"""How well the searches recover known graphs: attrition, random networks, and Sachs's consensus."""

import io
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from typing import get_args

import numpy as np
import pandas as pd

from evaluation.study import Measures, Study, Tables, Target
from evaluation.worlds.attrition import TRUE_EDGES, AttritionWorld
from evaluation.worlds.networks import Network
from whylever.discovery.algorithms import prepare_search
from whylever.discovery.api import discover
from whylever.discovery.knowledge import Knowledge, Mask
from whylever.discovery.orientation import ARROW, TAIL, Ends
from whylever.discovery.table import SearchTable
from whylever.features.build import build_features
from whylever.features.result import Features
from whylever.spec.discovery import Algorithm, Discovery
from whylever.spec.locking import load_spec
from whylever.spec.model import Spec

SACHS = "sachs/observational"
NETWORK_COLUMNS = 10
NETWORK_ROWS = 2_000


def score_graph(ends: Ends, truth: Mask) -> dict[str, float]:
    """The structural Hamming distance counts a true edge that is left with no direction as wrong."""
    joined, true_pairs = np.triu(ends != 0), np.triu(truth | truth.T)
    arrows = (ends == ARROW) & (ends.T == TAIL)
    hits, extra = (joined & true_pairs).sum(), (joined & ~true_pairs).sum()
    return {
        "edges found": hits,
        "false edges": extra,
        "reversed edges": (arrows & truth.T).sum(),
        "skeleton F1": 2 * hits / max(joined.sum() + true_pairs.sum(), 1),
        "structural Hamming distance": extra + (truth & ~arrows).sum(),
    }


def search_table(frame: pd.DataFrame, spec: Spec, names: Sequence[str]) -> SearchTable:
    features = build_features(frame, spec)
    assert isinstance(features, Features)
    return SearchTable.build(features, names)


def _score_searches(table: SearchTable, truth: Mask, rng: np.random.Generator) -> dict[str, dict[str, float]]:
    """Every algorithm with no prior knowledge, and the empty graph."""
    scores = {}
    for algorithm in get_args(Algorithm):
        search = prepare_search(algorithm, table, Knowledge.none(len(truth)), Discovery().alpha, rng)
        method = "whylever" if algorithm == "auto" else f"whylever {algorithm}"
        scores[method] = score_graph(search(np.ones(table.rows, dtype=int)).ends, truth)
    return scores | {"empty graph": score_graph(np.zeros(truth.shape, dtype=np.int8), truth)}


def _exact_graph(name: str, world: AttritionWorld, rows: int, least: float) -> Study:
    def draw_with(algorithms: dict[str, str]) -> Callable[[np.random.Generator, Tables], Measures]:
        def draw(rng: np.random.Generator, _: Tables) -> Measures:
            frame = world.sample(rows, rng)
            specs = {m: world.spec(discovery={"algorithm": a, "bootstrap": 0}) for m, a in algorithms.items()}
            return {
                method: {"exact graph": set(map(str, discover(frame, spec).edges)) == set(TRUE_EDGES)}
                for method, spec in specs.items()
            }

        return draw

    return Study(
        f"exact_graph_{name}",
        "known worlds",
        f"Given its tiers, how often is the exact attrition graph found ({world.shape}, {rows:,} rows)?",
        500,
        draw_with({"whylever": "auto"}),
        (Target("whylever", "exact graph", low=least),),
        baselines=draw_with({"whylever pc": "pc"}),
    )


def _networks(name: str, kind: str, sample: Callable[[Network, np.random.Generator], pd.DataFrame]) -> Study:
    def draw(rng: np.random.Generator, _: Tables) -> Measures:
        network = Network.random(NETWORK_COLUMNS, rng)
        table = search_table(sample(network, rng), load_spec(network.spec()).spec, network.names)
        return _score_searches(table, network.arrows, rng)

    question = f"With no prior knowledge, which search best recovers a random network ({kind})?"
    return Study(f"discovery_{name}", "known worlds", question, 20, draw)


def _sachs(rng: np.random.Generator, tables: Tables) -> Measures:
    from causallearn.search.ConstraintBased.FCI import fci
    from causallearn.search.ConstraintBased.PC import pc
    from causallearn.search.ScoreBased.GES import ges

    frame, locked = tables[SACHS]
    graph = locked.spec.causal_graph
    truth = np.array([[(cause, effect) in graph.directed for effect in graph.nodes] for cause in graph.nodes])
    table = search_table(frame, locked.spec, graph.nodes)
    with redirect_stdout(io.StringIO()):
        defaults = {
            "causal-learn PC": pc(table.lines, show_progress=False).G,
            "causal-learn GES": ges(table.lines)["G"],
            "causal-learn FCI": fci(table.lines, show_progress=False)[0],
        }
    theirs = {method: score_graph(found.graph.T, truth) for method, found in defaults.items()}
    return _score_searches(table, truth, rng) | theirs


STUDIES = (
    _exact_graph("2000", AttritionWorld(), 2_000, 0.98),
    _exact_graph("500", AttritionWorld(), 500, 0.95),
    _exact_graph("250", AttritionWorld(), 250, 0.90),
    _exact_graph("u_shape", AttritionWorld("u_shape"), 2_000, 0.95),
    _networks("gaussian", "linear, Gaussian noise", lambda network, rng: network.sample(NETWORK_ROWS, rng)),
    _networks(
        "uniform", "linear, uniform noise", lambda network, rng: network.sample(NETWORK_ROWS, rng, True)
    ),
    _networks("mixed", "curves and categories", lambda network, rng: network.sample_mixed(NETWORK_ROWS, rng)),
    Study(
        "discovery_sachs",
        "real observational",
        "With no prior knowledge, how much of Sachs's 20-edge consensus is found in the observational cells?",
        1,
        _sachs,
        tables=(SACHS,),
    ),
)
