"""One scenario: its gates, its mean changes, and what they rest on."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from whylever.errors import InputError, quote_all, suggest
from whylever.features.build import MIN_ROWS, MIN_UNITS
from whylever.features.moves import Mask, meets_rule
from whylever.scm.moves import Do, describe, read_do
from whylever.scm.result import ScenarioAnswer
from whylever.scm.simulation import MODEL_DRAWS, simulate_means
from whylever.scm.standing import state_grounds
from whylever.scm.structure import Structure
from whylever.scm.support import TOLERATED_SHARE, check_support
from whylever.scm.worlds import plan_route
from whylever.spec.rules import Rule, parse_rule
from whylever.verdicts import Check, Refusal


def answer_scenario(
    structure: Structure, do: Mapping[str, Any], where: str | None
) -> tuple[ScenarioAnswer, pd.DataFrame] | Refusal:
    """The answer, and the first reported variable in each row, by the row's position in the population."""
    moves = read_do(do, structure.variables, structure.bounds)
    rule = parse_rule(where) if where else None
    chosen = _choose(structure, rule)
    if isinstance(chosen, Refusal):
        return chosen
    targets, omitted = _targets(structure, moves)
    route = plan_route(structure.graph, moves, [*targets, *moves])
    if refusal := structure.refused_question(moves, rule) or structure.obstacle(route):
        return refusal
    found = simulate_means(structure, route, chosen, targets)
    support = check_support(structure.unsupported(route, found.observed, found.world), TOLERATED_SHARE)
    checks = [support]
    if omitted:
        message = f"The data cannot show how {quote_all(omitted)} would respond, so that is left out."
        checks.append(Check("omitted_columns", False, message))
    # Rows chosen by a column that responds are chosen by their noise.
    per_row = rule is not None and not set(rule.columns).isdisjoint(route.all_responding)
    answer = ScenarioAnswer(
        description=describe(moves) + (f", where {where}" if where else ""),
        changes=found.changes,
        checks=tuple(checks),
        rows=int(chosen.sum()),
        draws=MODEL_DRAWS,
        **state_grounds(structure, route, support, per_row=per_row),
    )
    expected = found.expected[targets[0]]
    after = (
        expected @ np.arange(expected.shape[1]) if structure.variables[targets[0]].levels else expected[:, 0]
    )
    columns = {"observed": found.observed[targets[0]], "counterfactual": after}
    return answer, pd.DataFrame(columns, index=np.flatnonzero(chosen))


def _choose(structure: Structure, rule: Rule | None) -> Mask | Refusal:
    population = structure.population
    for name in rule.columns if rule else ():
        if name not in population.variables:
            raise InputError(f"{name!r} is not in the model. {suggest(name, population.variables)}")
    chosen, clusters = meets_rule(population, rule), population.clusters
    if chosen.sum() < MIN_ROWS or (clusters is not None and len(np.unique(clusters[chosen])) < MIN_UNITS):
        units = f", from {MIN_UNITS} values of {population.unit!r}" if population.unit else ""
        return Refusal(
            "too_few_rows",
            f"`where` admits {chosen.sum():,} rows, and an interval needs {MIN_ROWS}{units}.",
            "Widen the rule, or ask for the counterfactuals of single rows.",
        )
    return chosen


def _targets(structure: Structure, moves: Do) -> tuple[list[str], list[str]]:
    """The outcome and the other variables that move; then those that move but cannot be worked out."""
    graph, outcome = structure.graph, structure.outcome
    moved = graph.in_order(graph.descendants(moves) - moves.keys() - {outcome})
    if outcome is None:
        return list(moved or moves), []
    upstream = graph.ancestors([outcome])
    omitted = [
        name
        for name in moved
        if name not in upstream and structure.obstacle(plan_route(graph, moves, [name]))
    ]
    return [outcome, *(name for name in moved if name not in omitted)], omitted
