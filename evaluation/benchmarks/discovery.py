"""PC with its bootstrap graphs, beside causal-learn's on the same samples."""

from collections.abc import Sequence

import networkx as nx
import numpy as np

from evaluation.studies.discovery import search_table
from evaluation.timing import Comparison, cpu_seconds
from evaluation.worlds.networks import Network
from whylever.discovery.algorithms import prepare_search
from whylever.discovery.knowledge import Knowledge
from whylever.discovery.orientation import ARROW, Ends
from whylever.discovery.table import Counts
from whylever.spec.locking import load_spec

ROWS = 30_000
WIDTHS = (27, 60)
LEAST_SPEEDUP = 10


def run(replicates: int = 20) -> list[Comparison]:
    return [_compare(columns, replicates) for columns in WIDTHS]


def same_graph(ours: Ends, theirs: Ends) -> bool:
    """Every mark is the same; or, where causal-learn directs a cycle, which we never do, every adjacency."""
    if nx.is_directed_acyclic_graph(nx.DiGraph(theirs == ARROW)):
        return np.array_equal(ours, theirs)
    return np.array_equal(ours != 0, theirs != 0)


def _compare(columns: int, replicates: int) -> Comparison:
    from causallearn.search.ConstraintBased.PC import pc

    rng = np.random.default_rng(columns)
    network = Network.random(columns, rng)
    frame, spec = network.sample(ROWS, rng), load_spec(network.spec()).spec
    alpha = spec.discovery.alpha

    def ours() -> tuple[Sequence[Counts], list[Ends]]:
        table = search_table(frame, spec, network.names)
        search = prepare_search("pc", table, Knowledge.none(columns), alpha, rng)
        samples = [np.ones(ROWS, dtype=int), *(table.resample(rng) for _ in range(replicates))]
        return samples, [search(counts).ends for counts in samples]

    our_time, (samples, our_graphs) = cpu_seconds(ours)
    values = frame.to_numpy()
    their_time, their_graphs = cpu_seconds(
        lambda: [
            pc(np.repeat(values, counts, axis=0), alpha, show_progress=False).G.graph.T for counts in samples
        ]
    )
    agrees = all(map(same_graph, our_graphs, their_graphs))
    return Comparison(
        work=f"PC with {replicates} bootstrap graphs, {ROWS:,} rows x {columns} columns",
        ours=our_time,
        units="CPU seconds",
        target=f"{LEAST_SPEEDUP} times as fast, with the same graphs",
        met=agrees and their_time >= LEAST_SPEEDUP * our_time,
        peer="causal-learn",
        theirs=their_time,
        agrees=agrees,
    )
