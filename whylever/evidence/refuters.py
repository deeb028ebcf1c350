"""DoWhy's refuters, run on the least-squares twin of a back-door estimate, each with a verdict in words."""

import warnings

import numpy as np
import pandas as pd

from whylever.effects.contrast import Contrast
from whylever.effects.linear import LeastSquares
from whylever.evidence.result import Refutation
from whylever.features.design import linear_design
from whylever.verdicts import Check

SIMULATIONS = 30
MOST_ROWS = 5_000
LEVEL = 0.05

# DoWhy's name, its settings, and what a sound estimate does.
REFUTERS: tuple[tuple[str, dict[str, object], str], ...] = (
    ("placebo_treatment_refuter", {"placebo_type": "permute"}, "falls to zero when the lever is shuffled"),
    ("random_common_cause", {}, "stays put when a column of noise is adjusted for"),
    ("data_subset_refuter", {"subset_fraction": 0.8}, "stays put on random subsets of the rows"),
)


def run_refuters(twin: LeastSquares, contrast: Contrast) -> tuple[tuple[Refutation, ...], Check]:
    from dowhy import CausalModel

    features, seed = twin.models.features, twin.models.spec.seed
    rows = np.flatnonzero(
        contrast.rows & (np.isin(contrast.observed, contrast.arms) if contrast.arms else True)
    )
    rows = np.sort(np.random.default_rng(seed).permutation(rows)[:MOST_ROWS])
    # DoWhy puts names into formulas, so it is given none of the user's.
    table = pd.DataFrame(linear_design(features.take(rows), twin.covariates)[0]).add_prefix("covariate_")
    covariates = list(table.columns)
    table["lever"] = twin.lever_columns(contrast.observed[rows], contrast)[:, 0]
    table["outcome"] = features.numeric(twin.plan.outcome)[rows]
    model = CausalModel(
        table, "lever", "outcome", common_causes=covariates, instruments=[], effect_modifiers=[]
    )
    estimand = model.identify_effect(method_name="maximal-adjustment")
    estimate = model.estimate_effect(estimand, method_name="backdoor.linear_regression")
    found = []
    for name, settings, claim in REFUTERS:
        state = np.random.RandomState(seed)
        # DoWhy's own use of pandas warns on every simulation.
        with warnings.catch_warnings(action="ignore"):
            result = model.refute_estimate(
                estimand, estimate, name, num_simulations=SIMULATIONS, random_state=state, **settings
            )
        passed = not result.refutation_result["p_value"] < LEVEL
        verdict = (
            "It does, which is no proof of an effect."
            if passed
            else "It does not, so the estimate is fragile."
        )
        found.append(Refutation(name, passed, f"A sound least-squares estimate {claim}. {verdict}"))
    failed = [part.message for part in found if not part.passed]
    message = (
        " ".join(failed) or f"None of DoWhy's {len(found)} refuters unsettles the least-squares estimate."
    )
    return tuple(found), Check("refuters", not failed, message)
