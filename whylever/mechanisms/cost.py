"""What a query will cost, known before any of it is paid."""

import math
from collections.abc import Mapping, Sized
from dataclasses import dataclass

from whylever.errors import InputError, quote_all
from whylever.expressions.elimination import MAX_ENTRIES, count_entries, largest_table
from whylever.expressions.tree import Expression


class IntractableQuery(InputError):
    """Exact evaluation needs a table past the bound."""


@dataclass(frozen=True)
class EliminationPlan:
    """`bucket` holds the variables of the largest table, which has `max_entries` entries.

    Planning stops at the first table past 2**48 entries, which no machine could hold.
    """

    eliminated: int
    bucket: tuple[str, ...]
    max_entries: int
    assignments: int

    @property
    def induced_width(self) -> int:
        return max(len(self.bucket) - 1, 0)

    def summary(self) -> str:
        return (
            f"eliminate {self.eliminated} variable(s) at induced width {self.induced_width}; largest table "
            f"{_count(self.max_entries)} entries, where enumeration has {_count(self.assignments)} "
            "assignments"
        )

    def require_within(self, bound: int = MAX_ENTRIES) -> None:
        if self.max_entries > bound:
            raise IntractableQuery(
                f"An exact answer needs a table of {_count(self.max_entries)} entries (induced width "
                f"{self.induced_width}), and the bound is {bound}: {quote_all(self.bucket)} meet in one "
                "step. Ask about fewer or nearer outcomes, use fewer levels, raise `max_entries`, or accept "
                'an approximation with `method="sample"`.'
            )


def plan_elimination(expression: Expression, domains: Mapping[str, Sized]) -> EliminationPlan:
    """`domains` gives each variable's levels."""
    footprint = expression.footprint()
    if lacking := sorted(footprint.difference(domains)):
        raise InputError(f"`domains` lacks {quote_all(lacking)}. Give the levels of each.")
    sizes = {name: len(domains[name]) for name in footprint}
    bucket = largest_table(expression, sizes)
    return EliminationPlan(
        len(footprint - expression.scope()), bucket, count_entries(bucket, sizes), math.prod(sizes.values())
    )


def _count(number: int) -> str:
    return str(number) if number < 10**20 else f"about 10^{math.log10(number):.0f}"
