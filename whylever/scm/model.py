"""The questions that a structural model answers: counterfactuals, interventions and scenarios."""

import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from whylever.errors import InputError
from whylever.scm.moves import describe, read_do
from whylever.scm.result import ScenarioAnswer
from whylever.scm.rows import as_cells, find_column
from whylever.scm.scenario import answer_scenario
from whylever.scm.simulation import expect_rows
from whylever.scm.standing import state_grounds
from whylever.scm.structure import Structure
from whylever.scm.support import TOLERATED_SHARE, check_support
from whylever.scm.worlds import Route, plan_route
from whylever.verdicts import Check, Refusal


class SupportWarning(UserWarning):
    """Some rows of an answer rest on values that the data do not hold."""


class StructuralModel:
    """In every method, `do` maps a column to a value, or to one change such as {"shift": -5}.

    The changes are `set`, `shift`, `scale`, `cap`, `floor` and `as_if`; a continuous column also takes a
    function of an array. A frame's `attrs` state its model class, standing, assumptions and checks.
    """

    def __init__(self, structure: Structure) -> None:
        self._structure = structure

    def counterfactual(self, rows: pd.DataFrame, do: Mapping[str, Any]) -> pd.DataFrame | Refusal:
        """What these same rows would have been under `do`, where a column may also take a value per row.

        Only the changed columns and their descendants differ from `rows`. A binary descendant holds the
        chance of its positive level given the value observed; another discrete one, its likeliest level.
        """
        structure = self._structure
        if not isinstance(rows, pd.DataFrame) or len(rows) == 0:
            raise InputError("`rows` is a pandas DataFrame with at least one row, like `table.loc[[7]]`.")
        moves = read_do(do, structure.variables, structure.bounds, rows.index)
        moved = structure.graph.in_order(structure.graph.descendants(moves))
        headers = {name: header for name in moved if (header := find_column(rows, name)) is not None}
        route = plan_route(structure.graph, moves, [*moves, *headers])
        if refusal := structure.obstacle(route):
            return refusal
        needed = {name for world in route.worlds() for name in (*world.steps, *world.nested)}
        needed.update(*(structure.graph.parents[name] for name in route.all_responding))
        observed = structure.encode(rows, needed)
        expected, world = expect_rows(structure, route, observed, list(headers))
        unsupported = structure.unsupported(route, observed, world)
        support = check_support(unsupported, tolerated=0)
        if not support.passed and (refusal := structure.refused_question(moves, None)):
            return refusal
        answer, probabilities = rows.copy(), {}
        for name, header in headers.items():
            variable, values = structure.variables[name], expected[name]
            is_given = name in moves and name not in route.responding and not moves[name].nested
            if variable.kind == "binary" and len(variable.levels) == 2 and not is_given:
                answer[header], probabilities[header] = np.clip(values[:, 1], 0, 1), variable.levels[1]
            else:
                stored = values.argmax(axis=1).astype(float) if variable.levels else values[:, 0]
                answer[header] = as_cells(variable, stored, rows[header])
        flagged = np.any([np.zeros(len(rows), dtype=bool), *unsupported.values()], axis=0)
        answer.attrs |= {
            "moved": list(headers.values()),
            "probabilities": probabilities,
            "outside_support": rows.index[flagged].tolist(),
        }
        return self._stamped(answer, route, support, per_row=True)

    def intervene(self, do: Mapping[str, Any], rows: int = 1000) -> pd.DataFrame | Refusal:
        """A seeded sample of new rows from the population under `do`."""
        structure = self._structure
        if not isinstance(rows, int | np.integer) or rows < 1:
            raise InputError(f"`rows` is the number of rows to draw, at least 1; found {rows!r:.40}.")
        moves = read_do(do, structure.variables, structure.bounds)
        route = plan_route(structure.graph, moves, structure.graph.nodes)
        if refusal := structure.obstacle(route) or structure.refused_question(moves, None):
            return refusal
        rng, population = np.random.default_rng(structure.seed), structure.population
        # Whole rows are drawn, not each variable's noise, so that hidden common causes keep their mark.
        drawn = rng.integers(population.rows, size=rows)
        observed = {name: population.column(name)[drawn] for name in structure.variables}
        world = structure.solve(
            route, observed, {name: rng.random(rows) for name in structure.discrete(route)}
        )
        names = [name for name in structure.variables if name not in population.indicators.values()]
        sample = pd.DataFrame(
            {name: as_cells(structure.variables[name], world.values[name]) for name in names}
        )
        support = check_support(structure.unsupported(route, observed, world), TOLERATED_SHARE)
        return self._stamped(sample, route, support, per_row=False)

    def scenario(self, do: Mapping[str, Any], where: str | None = None) -> ScenarioAnswer | Refusal:
        """The mean change in the outcome and in all else that moves, over the rows that `where` admits."""
        found = answer_scenario(self._structure, do, where)
        return found if isinstance(found, Refusal) else found[0]

    def _stamped(self, frame: pd.DataFrame, route: Route, support: Check, *, per_row: bool) -> pd.DataFrame:
        if not support.passed:
            warnings.warn(support.message, SupportWarning, stacklevel=3)
        frame.attrs |= state_grounds(self._structure, route, support, per_row=per_row)
        frame.attrs |= {"description": describe(route.do), "checks": [support.to_dict()]}
        return frame
