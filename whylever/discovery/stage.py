"""The discovery stage: search, bootstrap, and set the result beside the spec."""

from dataclasses import replace

import numpy as np

from whylever import wording
from whylever.discovery.adjustments import list_adjustments
from whylever.discovery.algorithms import MOST_COLUMNS, prepare_search
from whylever.discovery.edges import list_disagreements, list_edges
from whylever.discovery.knowledge import Knowledge
from whylever.discovery.orientation import Pattern
from whylever.discovery.result import DiscoveredGraph
from whylever.discovery.table import SearchTable, searched_levels
from whylever.features.result import Features
from whylever.spec.discovery import Algorithm, Discovery
from whylever.spec.model import Spec

MOST_CELLS = 400_000
ROW_LIMITS = (3_000, 20_000)
# The other algorithms read one column per variable, where the default reads a curve's five.
LINEAR_ROW_FACTOR = 5
# The bootstrap's cost, in a pattern's `work`, unless the spec asks for more graphs than the default.
BOOTSTRAP_WORK = 2.5e6
LEAST_REPLICATES = 4


def discover_graph(features: Features, spec: Spec) -> DiscoveredGraph:
    """Search the columns of the spec's graph. The result proposes; no effect is ever taken from it."""
    options, nodes = spec.discovery, spec.causal_graph.nodes
    if spec.graph is None:
        return DiscoveredGraph(options.algorithm, notes=("The spec has no graph over columns to search.",))
    rng = np.random.default_rng(spec.seed)
    most_rows = int(np.clip(MOST_CELLS // len(nodes), *ROW_LIMITS))
    sample = features.sample(most_rows * (1 if options.algorithm == "auto" else LINEAR_ROW_FACTOR), rng)
    names = [name for name in nodes if np.ptp(sample.column(name)) > 0]
    notes = _describe_sample(features, sample, nodes, names)
    graph = DiscoveredGraph(options.algorithm, nodes, rows_used=sample.rows)
    if len(names) < 2:
        notes.append("Fewer than two columns vary, so there was nothing to search.")
        return replace(graph, edges=list_edges(spec.graph, (), None, ()), notes=tuple(notes))
    table, knowledge = SearchTable.build(sample, names), Knowledge.from_graph(spec.graph, names)
    algorithm, remarks = _choose_algorithm(options.algorithm, table)
    notes += remarks
    search = prepare_search(algorithm, table, knowledge, options.alpha, rng)
    pattern = search(np.ones(table.rows, dtype=int))
    replicates = [search(table.resample(rng)) for _ in range(_affordable(options.bootstrap, pattern))]
    if pattern.cut_short:
        notes.append("Some columns have too many neighbours to search in full, so their edges are less sure.")
    if len(replicates) < options.bootstrap:
        notes.append(
            f"The search is long, so stability rests on {len(replicates)} bootstrap graphs. "
            f"A `bootstrap` above {Discovery().bootstrap} is always run in full."
        )
    return replace(
        graph,
        algorithm=algorithm,
        edges=list_edges(spec.graph, names, pattern, replicates),
        replicates=len(replicates),
        disagreements=list_disagreements(spec, names, knowledge, pattern),
        adjustments=list_adjustments(spec, names, knowledge, pattern, replicates),
        notes=tuple(notes),
    )


def _choose_algorithm(wanted: Algorithm, table: SearchTable) -> tuple[Algorithm, list[str]]:
    if len(table.names) > (most := MOST_COLUMNS.get(wanted, np.inf)):
        return "auto", [f"`{wanted}` searches at most {most} columns, so the default search was used."]
    categories = [
        name for name, categorical in zip(table.names, table.categorical, strict=True) if categorical
    ]
    if wanted == "auto" or not categories:
        return wanted, []
    return wanted, [
        f"`{wanted}` is linear, so it saw one score for the levels of {wording.listed(categories)}. "
        "The default search tells the levels apart."
    ]


def _affordable(wanted: int, pattern: Pattern) -> int:
    if wanted > Discovery().bootstrap:
        return wanted
    return min(wanted, max(LEAST_REPLICATES, int(BOOTSTRAP_WORK / (pattern.work + 1))))


def _describe_sample(
    features: Features, sample: Features, nodes: tuple[str, ...], names: list[str]
) -> list[str]:
    notes = []
    if sample.rows < features.all_rows:
        notes.append(f"The search used a sample of {sample.rows:,} of the {features.all_rows:,} rows.")
    if constant := [name for name in nodes if name not in names]:
        notes.append(f"Left out for having one value: {wording.listed(constant)}.")
    levels = searched_levels(sample.rows)
    variables = (features.variables[name] for name in names)
    if lumped := [v.name for v in variables if v.kind == "categorical" and len(v.levels) > levels + 1]:
        notes.append(f"Only the {levels} commonest levels were told apart in {wording.listed(lumped)}.")
    return notes
