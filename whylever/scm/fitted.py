"""A structural model fitted to a table under a locked spec. Each mechanism is fitted when first needed."""

from collections.abc import Callable, Collection, Sequence
from functools import cache, cached_property

import numpy as np
import pandas as pd

from whylever.effects.result import Effects
from whylever.features.design import MOST_INDICATOR_LEVELS
from whylever.features.encoding import MISSING_LEVEL
from whylever.features.moves import Mask, stored_bounds
from whylever.features.result import Features
from whylever.features.variable import Array
from whylever.graphs.graph import CausalGraph
from whylever.scm.gates import hidden_confounding, mechanism_inputs, round_refused_action
from whylever.scm.levels import LevelRegression, fit_levels
from whylever.scm.mechanisms import AdditiveMechanism, LevelMechanism, Mechanism, MultiplicativeMechanism
from whylever.scm.moves import Do, all_moves
from whylever.scm.regression import Regression, describe_form, fit_regression
from whylever.scm.rows import read_column
from whylever.scm.scale import logarithm_evens_spread, spread_grows
from whylever.scm.structure import Structure
from whylever.scm.support import Support, beyond
from whylever.scm.terms import has_many_levels
from whylever.scm.worlds import Route, Values, World, stack
from whylever.spec.columns import Fill
from whylever.spec.model import Spec
from whylever.spec.rules import Rule
from whylever.verdicts import Refusal

MOST_ROWS = 20_000


class FittedStructure(Structure):
    """`effects` gives the answers to the spec's actions; it is called only if a lever is changed."""

    premise = "The locked graph is right: it omits no cause that two of its columns share."

    def __init__(self, features: Features, spec: Spec, effects: Callable[[], Effects]) -> None:
        self._features, self._spec, self._effects = features, spec, cache(effects)
        self._causal = spec.causal_graph
        self._fit, self._log_fit = cache(self._fit_once), cache(self._fit_logarithm)
        edges = []
        for name in self._causal.nodes:
            inputs = mechanism_inputs(self._causal, name)
            markers = [features.indicators[cause] for cause in inputs if cause in features.indicators]
            edges += [(cause, name) for cause in sorted([*inputs, *markers])]
        self.graph = CausalGraph.build(edges, nodes=self._causal.nodes)
        self.variables = {name: features.variables[name] for name in self.graph.nodes}
        self.bounds = {name: stored_bounds(variable, spec) for name, variable in self.variables.items()}
        self.outcome, self.seed = spec.outcome.column, spec.seed
        self.units = {name: spec.column(name).units or "" for name in self.variables}
        self.units[self.outcome] = spec.outcome.units or spec.column(self.outcome).units or ""

    @cached_property
    def population(self) -> Features:
        return self._features.sample(MOST_ROWS, np.random.default_rng(self.seed))

    def mechanism(self, name: str) -> Mechanism:
        return self._wrap(name, self._model(name))

    def form(self, name: str) -> str:
        model = self._model(name)
        if isinstance(model, Regression):
            noise = "multiplicative noise; its logarithm is" if self._log_fit(name) else "additive noise;"
            return f"{noise} {describe_form([model])}"
        return f"logistic; {describe_form(model.steps)}"

    def redraw(self, name: str, multipliers: Array) -> list[Mechanism]:
        values = self.population.column(name)
        target = np.log(values) if self._log_fit(name) else values
        models = self._model(name).redraw(self._matrix(self.inputs(name)), target, multipliers)
        return [self._wrap(name, redrawn) for redrawn in models]

    def encode(self, rows: pd.DataFrame, names: Collection[str]) -> Values:
        markers = self._features.indicators
        values = {}
        for name in self._causal.nodes:
            if name in names:
                values[name], gaps = read_column(rows, self.variables[name], self._spec, self._filler(name))
                if name in markers:
                    values[markers[name]] = gaps
        return values

    def obstacle(self, route: Route) -> Refusal | None:
        if refusal := hidden_confounding(self._causal, route):
            return refusal
        for world in route.worlds():
            causes = [name for name in world.do if self._is_used(name, world)]
            for name in (*causes, *world.responding):
                if has_many_levels(self.variables[name]):
                    return Refusal(
                        "too_many_levels",
                        f"{name!r} would change, and it has over {MOST_INDICATOR_LEVELS} levels.",
                        "Group its levels into fewer.",
                    )
            for name in causes:
                if self._support(name, world).determined:
                    return Refusal(
                        "overlap",
                        f"{name!r} never varies among rows that are otherwise alike, so the data do not show "
                        "what changing it alone would do.",
                        "Gather rows in which it varies, or change the columns that determine it.",
                    )
        return None

    def refused_question(self, do: Do, rule: Rule | None) -> Refusal | None:
        if not any(name in self._spec.levers for name, _ in all_moves(do)):
            return None
        return round_refused_action(do, rule, self.population, self._spec, self._effects().actions)

    def unsupported(self, route: Route, observed: Values, world: World) -> dict[str, Mask]:
        found = {}
        for name in route.steps:
            values, is_used = world.values[name], self._is_used(name, route)
            if name in route.do and is_used:
                context = self._context(name, route)
                after = stack(world.values, context)
                moved = (values != observed[name]) | (after != stack(observed, context)).any(axis=1)
                found[name] = moved & self._support(name, route).excludes(after, values)
            elif name in route.do or is_used or self.variables[name].kind == "continuous":
                found[name] = (values != observed[name]) & beyond(values, self._features.column(name))
        for key, inner in route.nested.items():
            for name, rows in self.unsupported(inner, observed, world.nested[key]).items():
                found[name] = found.get(name, rows) | rows
        return found

    def _is_used(self, name: str, route: Route) -> bool:
        return not self.graph.children[name].isdisjoint(route.responding)

    def _context(self, name: str, route: Route) -> tuple[str, ...]:
        """What the mechanisms that use a variable also use, less that which it causes."""
        users = self.graph.children[name].intersection(route.responding)
        others = frozenset[str]().union(*(self.graph.parents[user] for user in users))
        return tuple(sorted(others - self.graph.descendants([name])))

    def _support(self, name: str, route: Route) -> Support:
        context = self._context(name, route)
        return Support(self._fit(name, context), self._matrix(context), self.population.column(name))

    def _matrix(self, names: Sequence[str]) -> Array:
        return self.population.values[list(names)].to_numpy(dtype=float)

    def _fit_once(self, name: str, inputs: tuple[str, ...]) -> Regression | LevelRegression:
        causes = [self.variables[cause] for cause in inputs]
        matrix, target = self._matrix(inputs), self.population.column(name)
        curved = self._spec.method != "linear"
        if self.variables[name].kind == "continuous":
            return fit_regression(causes, matrix, target, binary=False, curved=curved)
        return fit_levels(self.variables[name], causes, matrix, target, curved=curved)

    def _fit_logarithm(self, name: str) -> Regression | None:
        """The regression of the variable's logarithm, where its noise clearly multiplies."""
        if self.variables[name].kind != "continuous" or self._spec.method == "linear":
            return None
        inputs = tuple(self.inputs(name))
        matrix, values = self._matrix(inputs), self.population.column(name)
        means = self._fit(name, inputs).predict(matrix)
        if not spread_grows(values, means):
            return None
        causes = [self.variables[cause] for cause in inputs]
        model = fit_regression(causes, matrix, np.log(values), binary=False, curved=True)
        return model if logarithm_evens_spread(values, means, model.predict(matrix)) else None

    def _model(self, name: str) -> Regression | LevelRegression:
        return self._log_fit(name) or self._fit(name, tuple(self.inputs(name)))

    def _wrap(self, name: str, model: Regression | LevelRegression) -> Mechanism:
        if isinstance(model, Regression):
            return (MultiplicativeMechanism if self._log_fit(name) else AdditiveMechanism)(model.predict)
        return LevelMechanism(model.predict, ordered=self.variables[name].kind != "categorical")

    def _filler(self, name: str) -> float | None:
        """What the spec's policy puts in a gap of this column, if it fills gaps."""
        policy, variable = self._spec.column(name).missing, self.variables[name]
        if isinstance(policy, Fill):
            return variable.find(policy.fill)
        if policy in ("fail", "drop"):
            return None
        if variable.kind == "categorical":
            return variable.find(MISSING_LEVEL)
        values = self._features.column(name)
        if variable.kind != "continuous":
            return float(np.quantile(values, 0.5, method="lower"))
        return float(values.mean() if policy == "mean" else np.median(values))
