"""Whether the data have rows where an estimand looks, and on how many rows its policy rests."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whylever.expressions.elimination import Table, contract, eliminate
from whylever.expressions.tree import Expression, Kernel, Names, Policy, Probability, Product, Quotient, Sum
from whylever.mechanisms.frequencies import Frequencies
from whylever.mechanisms.policies import describe

MOST_FAILURES = 100

# For each variable, the kernels beside a term that hold it, each as a table of where it is not zero.
Context = Mapping[str, list[Table]]


@dataclass(frozen=True)
class SupportFailure:
    """A stratum with no rows, and how many of the undefined points agree with it."""

    kernel: str
    stratum: dict[str, Any]
    points: int

    def __str__(self) -> str:
        return f"{self.kernel} undefined at {describe(self.stratum)}: no rows ({self.points} point(s) lost)"


@dataclass(frozen=True)
class Support:
    """`min_stratum_count` is the fewest rows behind a kernel that the answer reads; None if it reads none."""

    points: int
    undefined: int
    failures: tuple[SupportFailure, ...]
    min_stratum_count: int | None

    @property
    def holds(self) -> bool:
        return not self.undefined


@dataclass(frozen=True)
class PolicySupport:
    """`effective_n` is 1 / sum(w² / n), over the policy's weight w and the rows n at each value."""

    policy: str
    effective_n: float
    effective_units: float
    rows: int
    floor: float

    @property
    def holds(self) -> bool:
        return self.effective_n >= self.floor

    @property
    def overstatement(self) -> float:
        """How many times the row count overstates the rows behind the answer."""
        return self.rows / self.effective_n if self.effective_n else float("inf")

    def __str__(self) -> str:
        excess = (
            f"the row count is {self.overstatement:,.1f} times that" if self.effective_n else "no row fits"
        )
        return f"{self.policy} rests on {self.effective_n:.0f} effective row(s) of {self.rows} ({excess})"


def check_support(source: Frequencies, undefined: Table) -> Support:
    """`undefined` marks the points of the estimand's scope that have no value."""
    failures: list[SupportFailure] = []
    fewest = []
    for name, rows, needed, free in _demands(source, source.expression, {}, frozenset(undefined.variables)):
        filled = rows.values[needed & (rows.values > 0)]
        fewest += [round(filled.min())] if filled.size else []
        shared = tuple(variable for variable in undefined.variables if variable in free & set(rows.variables))
        lost = np.broadcast_to(
            contract([undefined], shared, source.sizes).aligned(rows.variables), needed.shape
        )
        for cell in islice(np.argwhere(needed & (rows.values == 0) & (lost > 0)), MOST_FAILURES):
            stratum = {at: source.domains[at][code] for at, code in zip(rows.variables, cell, strict=True)}
            failures.append(SupportFailure(name, stratum, int(lost[tuple(cell)])))
    count = int(undefined.values.sum())
    return Support(undefined.values.size, count, tuple(failures[:MOST_FAILURES]), min(fewest, default=None))


def check_policy(source: Frequencies, floor: float) -> PolicySupport | None:
    """None if the estimand has no policy, or the data lack a column that it sets."""
    policy, data = source.policy, source.data
    if policy is None or not all(name in data.frame for name in policy.variables):
        return None
    inputs = Table(policy.given, source.counts(policy.given) / data.rows)
    weights = contract([inputs, source.table(policy)], policy.variables, source.sizes).values.ravel()
    rows = source.counts(policy.variables).ravel()
    if np.any((weights > 0) & (rows == 0)):
        return PolicySupport(str(policy), 0.0, 0.0, data.rows, floor)
    per_row = weights / np.maximum(rows, 1)
    effective = units = 1 / float(weights @ per_row)
    if data.clusters is not None:
        units = 1 / float(np.sum(np.bincount(data.clusters, per_row[source.cells(policy.variables)]) ** 2))
    return PolicySupport(str(policy), effective, units, data.rows, floor)


def _demands(
    source: Frequencies, node: Expression, context: Context, free: frozenset[str]
) -> Iterator[tuple[str, Table, NDArray[np.bool_], frozenset[str]]]:
    """Each divisor in `node`: its name, its rows by stratum, the strata that no factor beside it rules out,
    and the variables that are still those of the estimand's scope."""
    if isinstance(node, Kernel):
        if not isinstance(node, Policy):
            rows = Table(node.given, source.counts(node.given))
            yield str(node), rows, _not_ruled_out(node.given, context, source), free
    elif isinstance(node, Sum):
        outer = {
            name: [_anywhere(table, set(table.variables).difference(node.over)) for table in tables]
            for name, tables in context.items()
            if name not in node.over
        }
        yield from _demands(source, node.body, outer, free.difference(node.over))
    elif isinstance(node, Product):
        beside = defaultdict(list, {name: list(tables) for name, tables in context.items()})
        for table in (source.table(part) for part in node.parts if isinstance(part, Probability | Policy)):
            for name in table.variables:
                beside[name].append(Table(table.variables, table.values != 0))
        for part in node.parts:
            yield from _demands(source, part, beside, free)
    else:
        assert isinstance(node, Quotient)
        for part in node.parts:
            yield from _demands(source, part, context, free)
        below = eliminate(node.denominator, source.table, source.sizes)
        rows = Table(below.variables, np.ceil(below.values * source.data.rows - 1e-6))
        yield f"1 / ({node.denominator})", rows, _not_ruled_out(below.variables, context, source), free


def _not_ruled_out(names: Names, context: Context, source: Frequencies) -> NDArray[np.bool_]:
    needed = np.ones([source.sizes[name] for name in names], dtype=bool)
    for table in (table for name in names for table in context.get(name, ())):
        needed &= _anywhere(table, set(names)).aligned(names).astype(bool)
    return needed


def _anywhere(table: Table, kept: set[str]) -> Table:
    """For each value of the kept variables, whether some value of the others has weight."""
    others = tuple(at for at, name in enumerate(table.variables) if name not in kept)
    return Table(
        tuple(name for name in table.variables if name in kept), np.asarray(table.values.any(axis=others))
    )
