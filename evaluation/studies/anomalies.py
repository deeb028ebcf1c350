"""Anomaly detectors on attrition records of which 3% have one corrupted value."""

from functools import partial

import numpy as np
import pandas as pd

from evaluation.study import Measures, Study, Tables, Target
from evaluation.worlds.attrition import LEVERS, AttritionWorld
from whylever.anomalies.stage import score_anomalies
from whylever.discovery.stage import discover_graph
from whylever.features.build import build_features
from whylever.features.result import Features
from whylever.spec.locking import load_spec

ROWS = 2_000
CORRUPTED_SHARE = 0.03
CAUSED = ("satisfaction", "burnout")
PEERS = ("Mahalanobis distance", "isolation forest")


def corrupt(
    table: pd.DataFrame, columns: tuple[str, ...], fault: str, rng: np.random.Generator
) -> tuple[pd.DataFrame, np.ndarray]:
    """The table with faults, and each row's corrupted column or "".

    A "swap" takes another record's value; a "shift" moves a value by three of its column's sd, either way.
    """
    faulty = np.full(len(table), "", dtype=object)
    rows = rng.choice(len(table), round(CORRUPTED_SHARE * len(table)), replace=False)
    faulty[rows] = rng.choice(columns, len(rows))
    corrupted = table.copy()
    for name in columns:
        values = table[name].to_numpy()
        shifted = values + 3 * values.std() * rng.choice([-1, 1], len(values))
        corrupted[name] = np.where(
            faulty == name, rng.permutation(values) if fault == "swap" else shifted, values
        )
    return corrupted, faulty


def _draw(columns: tuple[str, ...], fault: str, rng: np.random.Generator, tables: Tables) -> Measures:
    from sklearn.covariance import EmpiricalCovariance
    from sklearn.ensemble import IsolationForest
    from sklearn.metrics import roc_auc_score

    world = AttritionWorld()
    table, faulty = corrupt(world.sample(ROWS, rng), columns, fault, rng)
    spec = load_spec(world.spec(discovery={"bootstrap": 0})).spec
    features = build_features(table, spec)
    assert isinstance(features, Features)
    records = score_anomalies(features, spec, discover_graph(features, spec)).records
    values, is_faulty = features.values.to_numpy(), faulty != ""
    forest = IsolationForest(random_state=rng.integers(2**31)).fit(values)
    scores = (EmpiricalCovariance().fit(values).mahalanobis(values), -forest.score_samples(values))
    named = np.mean(records["column"].to_numpy()[is_faulty] == faulty[is_faulty])
    return {
        "whylever": {"auc": roc_auc_score(is_faulty, records["score"]), "named": float(named)},
        **{peer: {"auc": roc_auc_score(is_faulty, score)} for peer, score in zip(PEERS, scores, strict=True)},
    }


STUDIES = (
    Study(
        "anomalies_swapped",
        "known worlds",
        "Is a value swapped into a column that has causes found better than by detectors with no graph?",
        40,
        partial(_draw, CAUSED, "swap"),
        tuple(Target("whylever", "auc", low=1, over=peer) for peer in PEERS),
    ),
    Study(
        "anomalies_shifted",
        "known worlds",
        "Is the right column named when one that has causes is shifted by three sd?",
        40,
        partial(_draw, CAUSED, "shift"),
        (Target("whylever", "named", low=0.9),),
    ),
    *(
        Study(
            f"anomalies_{fault}_in_roots",
            "known worlds",
            f"How well is a {fault} found in a column with no cause, which only its effects can contradict?",
            40,
            partial(_draw, LEVERS, fault),
        )
        for fault in ("swap", "shift")
    ),
)
