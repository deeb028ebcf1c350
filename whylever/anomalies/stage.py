"""The anomalies stage: score each record by how surprising its values are given their causes."""

import numpy as np
import pandas as pd

from whylever.anomalies.causes import choose_causes
from whylever.anomalies.result import Anomalies, Anomaly
from whylever.anomalies.scoring import MOST_FIT_ROWS, Scorer
from whylever.discovery.result import DiscoveredGraph
from whylever.errors import quote_all
from whylever.features.result import Features
from whylever.spec.model import Spec

MOST_CELLS = 5_000_000
TOP_RECORDS = 20


def score_anomalies(features: Features, spec: Spec, discovered: DiscoveredGraph | None) -> Anomalies:
    """Causes are those of the discovered graph, or of the spec's if there is none.

    A flagged record is one that the model does not explain: a slip, a missing cause and a wrong form look
    the same.
    """
    if spec.graph is None:
        return Anomalies(
            graph="none", note="Records are scored on a `graph` of columns, and the spec has none."
        )
    searched = discovered if discovered and discovered.nodes else None
    source = "the discovered graph" if searched else "the spec's graph"
    rng = np.random.default_rng(spec.seed)
    causes, wide = choose_causes(features, spec.causal_graph, searched, rng)
    if not any(causes.values()):
        return Anomalies(
            graph=source, note=f"No column has a cause in {source}, so no record can contradict one."
        )
    scored = features.sample(MOST_CELLS // len(causes), rng)
    scorer = Scorer(scored, causes, rng)
    scores = scorer.score()
    top = []
    for row in np.argsort(-scores.score, kind="stable")[:TOP_RECORDS]:
        record, name = scored.take(np.array([row])), scores.column[row]
        variable, expected = features.variables[name], scorer.expected(int(row), name)
        top.append(
            Anomaly(
                line=int(record.lines["line"].iloc[0]),
                score=float(scores.score[row]),
                column=name,
                observed=variable.show(record.column(name)[0]),
                expected=variable.show(expected if variable.levels else float(f"{expected:.4g}")),
                chance=float(scores.chance[row]),
                keys={key: str(cells.iloc[0]) for key, cells in record.keys.items()},
            )
        )
    return Anomalies(
        top=tuple(top),
        causes=causes,
        graph=source,
        rows=scored.rows,
        note=_note(features.all_rows, scored.rows, wide),
        records=pd.DataFrame({"line": scored.lines["line"], **vars(scores)}),
    )


def _note(rows: int, scored: int, wide: list[str]) -> str | None:
    notes = []
    if scored < rows:
        notes.append(f"A seeded sample of {scored:,} of the {rows:,} rows was scored.")
    if scored > MOST_FIT_ROWS:
        notes.append(f"The mechanisms were fitted on a seeded sample of {MOST_FIT_ROWS:,} rows.")
    if wide:
        notes.append(f"Left out, for having too many levels: {quote_all(wide)}.")
    return " ".join(notes) or None
