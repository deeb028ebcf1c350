"""The ID algorithm's formula on the observed frequencies, with influence values by numerical derivative."""

from dataclasses import dataclass

import numpy as np

from whylever.effects.contrast import Contrast, Solution, spread_out
from whylever.effects.models import Models
from whylever.errors import quote_all
from whylever.features.variable import Array
from whylever.identification.plug_in import interventional_means, needed_columns
from whylever.identification.result import Plan
from whylever.verdicts import Refusal

MOST_CELLS = 5_000
NUDGE = 1e-4


@dataclass(frozen=True)
class PlugIn:
    models: Models
    plan: Plan

    def solve(self, contrast: Contrast) -> Solution | Refusal:
        assert contrast.arms is not None
        plan, features, graph = self.plan, self.models.features, self.models.spec.causal_graph
        first, second = map(int, contrast.arms)
        # With two levels, changing the rows at one of them is the same as setting every row.
        as_change = contrast.population == "untreated"
        if as_change and len(features.variables[plan.lever].levels) > 2:
            return Refusal(
                "not_identified",
                "The formula does not give the effect on the rows at one level.",
                "Ask for the effect over all rows.",
            )
        names = needed_columns(graph, plan.lever, plan.outcome)
        outcome = features.numeric(plan.outcome)[contrast.rows]
        values, outcome_codes = np.unique(outcome, return_inverse=True)
        table = [
            outcome_codes if name == plan.outcome else features.column(name)[contrast.rows] for name in names
        ]
        cells, places, counts = np.unique(np.array(table).T, axis=0, return_inverse=True, return_counts=True)
        codes = dict(zip(names, cells.T.astype(np.intp), strict=True))

        def effect(weights: Array) -> float:
            means = interventional_means(graph, plan.lever, plan.outcome, codes, weights, values)
            as_is = np.average(values[codes[plan.outcome]], weights=weights)
            return float(means[first] - (as_is if as_change else means[second]))

        estimate = effect(counts * 1.0) if len(cells) <= MOST_CELLS else np.nan
        if np.isnan(estimate):
            return Refusal(
                "overlap",
                f"The formula needs rows in every combination of {quote_all(names)}, "
                "and they are too thinly spread.",
                "Merge rare levels, or gather more rows.",
            )
        nudged = np.array(
            [effect(counts + NUDGE * (np.arange(len(cells)) == cell)) for cell in range(len(cells))]
        )
        influence = (nudged - estimate) / NUDGE * len(outcome)
        influence = spread_out((influence - np.average(influence, weights=counts))[places], contrast.rows)
        target, method = contrast.rows * 1.0, "plug-in on the observed frequencies"
        return Solution.solve(
            estimate * target + influence, target, influence, target, self.models.clusters, method
        )
