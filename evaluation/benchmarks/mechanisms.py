"""Mechanism queries on 20,000 genes and on a million rows, and identification on a wide table."""

from contextlib import suppress

import numpy as np

import whylever
from evaluation.timing import Comparison, cpu_seconds
from evaluation.worlds import reactions
from evaluation.worlds.genes import GeneNetwork
from whylever.identification.stage import identify_actions
from whylever.mechanisms import DeleteMechanism, IntractableQuery, estimate, identify, identify_expectation

GENES, WINDOW, CELLS = 20_000, 2_000, 5_000
UNITS = "CPU seconds"


def run() -> list[Comparison]:
    return [*_gene_network(), _million_rows(), _wide_tiers()]


def _gene_network() -> list[Comparison]:
    """The first gene six hops from a silenced one; and the first one twelve hops out, which is too wide."""
    rng = np.random.default_rng(0)
    network = GeneNetwork.random(GENES, WINDOW, rng)
    source = next(
        gene for gene in list(network.regulators)[WINDOW:] if 12 in network.hops_from(gene).values()
    )
    hops = network.hops_from(source)
    near, far = (next(gene for gene in hops if hops[gene] == distance) for distance in (6, 12))
    graph, silence = network.graph(), {f"make_{source}": {(0,): 1.0}}
    cells = network.sample(graph.ancestors([near, far]), CELLS, rng)

    def ask(gene: str) -> float | None:
        with suppress(IntractableQuery):
            return estimate(identify(graph, DeleteMechanism(f"make_{source}", gene)), cells, silence).values[
                1,
            ]
        return None

    seconds, found = cpu_seconds(lambda: ask(near))
    truth = network.sample(graph.ancestors([near]), 100_000, rng, silenced=source)[near].mean()
    agrees = found is not None and bool(abs(found - truth) < 0.03)
    waited, refused = cpu_seconds(lambda: ask(far))
    near_size, far_size = (len(graph.ancestors([gene])) for gene in (near, far))
    return [
        Comparison(
            f"Identify and estimate six hops out in {GENES:,} genes ({near_size:,} ancestors)",
            seconds,
            UNITS,
            "under 1",
            agrees and seconds < 1,
            agrees=agrees,
        ),
        Comparison(
            f"Refuse a query twelve hops out ({far_size:,} ancestors)",
            waited,
            UNITS,
            "under 1",
            refused is None and waited < 1,
        ),
    ]


def _million_rows() -> Comparison:
    runs = reactions.simulator().sample(1_000_000)
    mean = identify_expectation(reactions.GRAPH, DeleteMechanism("cleavage"), "yield")
    seconds, found = cpu_seconds(lambda: estimate(mean, runs, {"cleavage": {(0, 1): 1.0}}, bootstrap=500))
    miss = abs(found.values[()] - reactions.true_mean(reactions.CHANGES["feed_intermediate"]))
    work = "A deleted reaction's effect on a million rows, with 500 replicates"
    return Comparison(
        work, seconds, UNITS, "under 2", seconds < 2, agrees=miss < 4 * found.standard_error[()]
    )


def _wide_tiers() -> Comparison:
    levers = ["a", "b", "c"]
    stated = {
        "name": "wide",
        "outcome": {"column": "y", "goal": "increase"},
        "graph": {"tiers": [[f"x{number}" for number in range(300)], levers, ["m"], ["y"]]},
        "actions": {lever: {"lever": lever, "shift": 1} for lever in levers},
    }
    spec = whylever.load_spec(stated).spec
    seconds, found = cpu_seconds(lambda: identify_actions(spec))
    return Comparison(
        "Identify three levers among 300 columns",
        seconds,
        UNITS,
        "under 1",
        seconds < 1,
        agrees=not found.refusals,
    )
