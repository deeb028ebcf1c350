"""The anomalies stage: score each record by how surprising its values are given their causes."""

import numpy as np
import pandas as pd

from whylever.anomalies.result import Anomalies, Anomaly
from whylever.anomalies.scoring import MOST_FIT_ROWS, Scorer
from whylever.discovery.result import DiscoveredGraph
from whylever.errors import quote_all
from whylever.features.result import Features
from whylever.scm.terms import has_many_levels
from whylever.spec.model import Spec

MOST_CELLS = 5_000_000
TOP_RECORDS = 20


def score_anomalies(features: Features, spec: Spec, discovered: DiscoveredGraph | None) -> Anomalies:
    """Causes are those of the discovered graph, or of the spec's if there is none.

    A flagged record is one that the model does not explain: a slip, a missing cause and a wrong form look
    the same.
    """
    graph = spec.causal_graph
    searched = discovered if discovered and discovered.nodes else None
    varying = [name for name in graph.order if np.ptp(features.column(name)) > 0]
    wide = [name for name in varying if has_many_levels(features.variables[name])]
    causes = {}
    for name in varying:
        found = _found_causes(searched, name, spec) if searched else graph.parents[name]
        if name not in wide:
            causes[name] = features.usable(
                tuple(cause for cause in graph.in_order(found) if cause not in wide)
            )
    source = "the discovered graph" if searched else "the spec's graph"
    if not any(causes.values()):
        return Anomalies(
            graph=source, note=f"No column has a cause in {source}, so no record can contradict one."
        )
    rng = np.random.default_rng(spec.seed)
    scored = features.sample(MOST_CELLS // len(causes), rng)
    scorer = Scorer(scored, causes, rng)
    scores = scorer.score()
    top = []
    for row in np.argsort(-scores.score, kind="stable")[:TOP_RECORDS]:
        record, name = scored.take(np.array([row])), scores.column[row]
        show = features.variables[name].show
        top.append(
            Anomaly(
                line=int(record.lines["line"].iloc[0]),
                score=float(scores.score[row]),
                column=name,
                observed=show(record.column(name)[0]),
                expected=show(scorer.expected(record, name)),
                chance=float(scores.chance[row]),
                keys={key: str(cells.iloc[0]) for key, cells in record.keys.items()},
            )
        )
    return Anomalies(
        top=tuple(top),
        causes=causes,
        graph=source,
        rows=scored.rows,
        note=_note(features.rows, scored.rows, wide),
        records=pd.DataFrame({"line": scored.lines["line"], **vars(scores)}),
    )


def _found_causes(discovered: DiscoveredGraph, name: str, spec: Spec) -> set[str]:
    """The parents, and the earlier end of each edge with no direction: a record can contradict that too."""
    earlier = spec.causal_graph.order[: spec.causal_graph.order.index(name)]
    joined = [{edge.source, edge.target} for edge in discovered.edges if edge.mark != "->"]
    return {
        *discovered.parents(name),
        *(other for ends in joined if name in ends for other in ends if other in earlier),
    }


def _note(rows: int, scored: int, wide: list[str]) -> str | None:
    notes = []
    if scored < rows:
        notes.append(f"A seeded sample of {scored:,} of the {rows:,} rows was scored.")
    if scored > MOST_FIT_ROWS:
        notes.append(f"The mechanisms were fitted on a seeded sample of {MOST_FIT_ROWS:,} rows.")
    if wide:
        notes.append(f"Left out, for having too many levels: {quote_all(wide)}.")
    return " ".join(notes) or None
