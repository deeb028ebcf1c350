"""What the anomalies stage returns."""

from dataclasses import asdict, dataclass, field
from typing import Any

import pandas as pd


@dataclass(frozen=True)
class Anomaly:
    """One record, and the variable that its causes explain least.

    `chance` is the probability, given those causes, of a value at least as surprising as `observed`.
    `expected` is the mean, or the likeliest level. `keys` holds the record's `id` and `unit` columns.
    """

    line: int
    score: float
    column: str
    observed: str
    expected: str
    chance: float
    keys: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Anomalies:
    """The most surprising records, highest score first. `note` says what was sampled, or why there is none.

    A score is in nats above a typical record's surprise. `causes` lists, for each scored variable, the
    columns that it was judged against, and `graph` says where those came from. `records` has a row per
    scored record, in the table's order: `line`, `score`, `column` and `chance`.
    """

    top: tuple[Anomaly, ...] = ()
    causes: dict[str, tuple[str, ...]] = field(default_factory=dict)
    graph: str = ""
    rows: int = 0
    note: str | None = None
    records: pd.DataFrame = field(default_factory=pd.DataFrame)

    def to_dict(self) -> dict[str, Any]:
        return {
            "top": [asdict(anomaly) for anomaly in self.top],
            "causes": {name: list(causes) for name, causes in self.causes.items()},
            "graph": self.graph,
            "rows": self.rows,
            "note": self.note,
        }
