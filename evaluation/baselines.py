"""The shortcuts that an analyst might take instead. Each takes a table and a spec, and answers by action."""

import logging
import warnings
from collections.abc import Callable, Sequence

import networkx as nx
import numpy as np
import pandas as pd

from whylever.attribution.stage import attribute
from whylever.effects.inference import with_interval
from whylever.effects.result import Effects
from whylever.errors import InputError
from whylever.features.build import build_features
from whylever.features.design import linear_design
from whylever.features.moves import resolve_move
from whylever.features.result import Features
from whylever.spec.model import Spec
from whylever.verdicts import Estimate, Refusal

# DoWhy has no default estimator. These are the ones that its tutorials use, in its own order of strategies.
DOWHY_ESTIMATORS = {
    "backdoor": "backdoor.linear_regression",
    "iv": "iv.instrumental_variable",
    "frontdoor": "frontdoor.two_stage_regression",
}


def regress_on_every_column(table: pd.DataFrame, spec: Spec) -> dict[str, Estimate]:
    """The lever's least-squares slope beside all the graph's columns, times the action's mean step."""
    others = [name for name in spec.causal_graph.nodes if name != spec.outcome.column]
    return _regress(_features(table, spec), spec, others)


def regress_on_the_lever(table: pd.DataFrame, spec: Spec) -> dict[str, Estimate]:
    """The lever's least-squares slope with nothing beside it, times the action's mean step."""
    return _regress(_features(table, spec), spec, [])


def dowhy_defaults(table: pd.DataFrame, spec: Spec) -> dict[str, float]:
    """DoWhy's effect per unit on the spec's graph, times the action's mean step.

    An action for which it finds no strategy is left out. It gives no interval unless asked to bootstrap.
    """
    from dowhy import CausalModel

    features = _features(table, spec)
    graph = nx.DiGraph(sorted(spec.causal_graph.directed))
    graph.add_nodes_from(spec.causal_graph.nodes)
    graph.add_edges_from(
        (f"hidden cause {at}", name)
        for at, pair in enumerate(sorted(spec.causal_graph.bidirected))
        for name in pair
    )
    slopes = {}
    logging.getLogger("dowhy").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        for lever in spec.levers:
            columns = features.values[list(spec.causal_graph.nodes)]
            model = CausalModel(columns, treatment=lever, outcome=spec.outcome.column, graph=graph)
            estimand = model.identify_effect()
            methods = [name for key, name in DOWHY_ESTIMATORS.items() if (estimand.estimands or {}).get(key)]
            if estimand.no_directed_path:
                slopes[lever] = 0.0
            elif methods:
                slopes[lever] = float(model.estimate_effect(estimand, method_name=methods[0]).value)
    return {
        name: slopes[action.lever] * _mean_step(features, spec, name)
        for name, action in spec.actions.items()
        if action.lever in slopes
    }


def shap_per_cost(table: pd.DataFrame, spec: Spec) -> dict[str, float]:
    """The lever's mean absolute SHAP value over the action's cost: a ranking, with no direction or unit."""
    found = attribute(_features(table, spec), spec, Effects({}))
    sizes = {column.column: column.mean_absolute for column in found.columns}
    return {
        name: sizes.get(action.lever, 0.0) / (action.cost or 1.0) for name, action in spec.actions.items()
    }


EFFECT_BASELINES: dict[str, Callable[[pd.DataFrame, Spec], dict[str, Estimate] | dict[str, float]]] = {
    "regression on every column": regress_on_every_column,
    "regression on the lever alone": regress_on_the_lever,
    "DoWhy's defaults": dowhy_defaults,
}


def _features(table: pd.DataFrame, spec: Spec) -> Features:
    features = build_features(table, spec)
    if isinstance(features, Refusal):
        raise InputError(features.message)
    if unordered := [name for name in spec.levers if features.variables[name].kind == "categorical"]:
        raise InputError(f"The baselines take a slope, and the lever {unordered[0]!r} has unordered levels.")
    return features


def _mean_step(features: Features, spec: Spec, action: str) -> float:
    move = resolve_move(features, spec, action)
    return move.arms[0] - move.arms[1] if move.arms else float(np.mean(move.moved - move.observed))


def _regress(features: Features, spec: Spec, beside: Sequence[str]) -> dict[str, Estimate]:
    """With the robust errors of a careful analyst who has not thought of clusters."""
    from statsmodels.regression.linear_model import OLS

    slopes = {}
    for lever in spec.levers:
        others, _ = linear_design(features, [name for name in beside if name != lever])
        design = np.column_stack([features.column(lever), np.ones(features.rows), others])
        fit = OLS(features.numeric(spec.outcome.column), design).fit(cov_type="HC1")
        slopes[lever] = with_interval(fit.params[0], fit.bse[0], fit.df_resid)
    return {
        name: slopes[action.lever].times(_mean_step(features, spec, name))
        for name, action in spec.actions.items()
    }
