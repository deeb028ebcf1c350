"""Are the mechanism compiler's estimands right, and do its intervals cover?"""

from collections.abc import Callable
from functools import cache, partial

import numpy as np
import pandas as pd

from evaluation.differential import BRANCHES, sweep
from evaluation.study import Measures, Study, Tables, Target
from evaluation.worlds import reactions
from whylever.mechanisms import DeleteMechanism, estimate, identify, identify_expectation

MODELS = 600
FEED = {"cleavage": {(0, 1): 1.0}}
# With the intermediate high, the chance of much product is 0.45 or 0.8, as the enzyme is low or high.
TRUE_CHANCE = float(
    np.mean([reactions.CHANCES["conversion"]({"intermediate": 1, "enzyme": at}) for at in (0, 1)])
)


def _differential(rng: np.random.Generator, _: Tables) -> Measures:
    tally = sweep(MODELS, rng)
    counts = (
        "queries",
        "verified",
        "verified with a policy",
        "partly undefined",
        "wrong estimands",
        "separations",
        "false separations",
    )
    unreached = sum(not tally[branch] for branch in BRANCHES)
    return {"whylever": {name: tally[name] for name in counts} | {"branches not reached": unreached}}


@cache
def _true_mean() -> float:
    return reactions.true_mean(reactions.CHANGES["feed_intermediate"])


def _coverage(
    sample: Callable[[np.random.Generator], pd.DataFrame],
    units: dict[str, str | None],
    rng: np.random.Generator,
    _: Tables,
) -> Measures:
    table, query = sample(rng), DeleteMechanism("cleavage", "product")
    law, mean = identify(reactions.GRAPH, query), identify_expectation(reactions.GRAPH, query, "yield")
    measures: dict[str, dict[str, float]] = {method: {} for method in units}
    for method, unit in units.items():
        for name, result, point, truth in (
            ("probability", law, (1,), TRUE_CHANCE),
            ("mean", mean, (), _true_mean()),
        ):
            low, high = estimate(result, table, FEED, unit=unit, bootstrap=300).interval[point]
            measures[method][f"coverage of a {name}"] = low <= truth <= high
    return measures


_COVERS = tuple(Target("whylever", f"coverage of a {name}", 0.93, 0.97) for name in ("probability", "mean"))

STUDIES = (
    Study(
        "mechanism_estimands",
        "known worlds",
        "With positive, sparse and singular kernels, is every estimand and every separation exact?",
        1,
        _differential,
        (
            Target("whylever", "verified with a policy", low=10_000),
            Target("whylever", "wrong estimands", high=0),
            Target("whylever", "false separations", high=0),
            Target("whylever", "branches not reached", high=0),
        ),
    ),
    Study(
        "mechanism_coverage",
        "known worlds",
        "Do 95% intervals for a deleted reaction cover, on 1,000 independent runs?",
        1_000,
        partial(_coverage, lambda rng: reactions.simulator().sample(1_000, rng), {"whylever": None}),
        _COVERS,
    ),
    Study(
        "mechanism_coverage_clustered",
        "known worlds",
        "Do they cover on 30 batches of 50 runs, where the runs of a batch are alike?",
        1_000,
        partial(
            _coverage, partial(reactions.sample_batches, 30, 50), {"whylever": "batch", "rows as units": None}
        ),
        _COVERS,
    ),
)
