"""An estimand's kernels, each counted from the rows by itself. No joint table is ever built."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whylever.errors import InputError
from whylever.expressions.elimination import Array, Table, count_entries, divide
from whylever.expressions.tree import Expectation, Expression, Kernel, Names, Policy, Probability
from whylever.mechanisms.dataset import Dataset, Levels
from whylever.mechanisms.policies import Policies, read_policy, tabulate_policy

# Units are dealt at random into at most this many blocks, which are as independent as the units are.
# Resampling blocks costs the same at any number of rows.
MOST_BLOCKS = 2_000
ENTRIES_AT_ONCE = 2**22
# A block that a replicate misses keeps this weight, so that a stratum left empty keeps its observed kernel.
TRACE = 1e-9

Tabulate = Callable[[Kernel], Table]


class Frequencies:
    """A variable's domain is its levels in the data, and then any others to which the policy gives weight."""

    def __init__(
        self, expression: Expression, data: Dataset, fallbacks: Policies | None, replacements: Policies | None
    ) -> None:
        self.expression, self.data = expression, data
        self.kernels = expression.kernels()
        self.policy = next((kernel for kernel in self.kernels if isinstance(kernel, Policy)), None)
        self._entries = read_policy(self.policy, fallbacks, replacements) if self.policy else []
        counted = {name for kernel in self.kernels if kernel != self.policy for name in kernel.scope()}
        self.domains: dict[str, Levels] = {
            name: data.levels(name) if name in counted or name in data.frame else ()
            for name in sorted(expression.footprint())
        }
        for name in self.policy.variables if self.policy else ():
            stated = [values[name] for values, chance in self._entries if chance or not self.domains[name]]
            spelt = {str(level): level for level in self.domains[name]}
            for value in stated:
                if spelt.get(str(value), value) != value:
                    raise InputError(
                        f"The policy gives {name!r} the value {value!r}, and the data hold "
                        f"{spelt[str(value)]!r}. Use the data's own type."
                    )
            self.domains[name] = tuple(dict.fromkeys([*self.domains[name], *stated]))
        self.sizes = {name: len(levels) for name, levels in self.domains.items()}
        self.counts, self.table = cache(self._counts), cache(self._table)

    def cells(self, names: Names) -> NDArray[np.intp]:
        """Each row's position in the flattened table over `names`."""
        cells = np.zeros(len(self.data.frame), dtype=np.intp)
        for name in names:
            cells *= self.sizes[name]
            cells += self.data.codes(name)
        return cells

    def replicates(self, count: int, largest: int, rng: np.random.Generator) -> Iterator[Tabulate]:
        """Bootstrap replicates of the kernels, a batch at a time, on a leading axis.

        `largest` is the size of the largest table that each replicate will need.
        """
        blocks, copies = self._blocks(rng)
        by_block = cache(lambda names, measure: self._by_block(blocks, len(copies), names, measure))
        batch = max(1, ENTRIES_AT_ONCE // max(largest, len(copies)))
        for start in range(0, count, batch):
            drawn = rng.multinomial(copies.sum(), copies / copies.sum(), size=min(batch, count - start))
            weights = drawn / np.maximum(copies, 1) + TRACE

            def counts(names: Names, measure: str | None = None, weights: Array = weights) -> Array:
                return (weights @ by_block(names, measure)).reshape(len(weights), *map(self.sizes.get, names))

            yield cache(lambda kernel, counts=counts: self._table(kernel, counts))

    def _counts(self, names: Names, measure: str | None = None) -> Array:
        """The rows in each cell, or the sum of `measure` over them."""
        sums = np.bincount(self.cells(names), self._amounts(measure), count_entries(names, self.sizes))
        return sums.astype(float).reshape([self.sizes[name] for name in names])

    def _table(self, kernel: Kernel, counts: Callable[..., Array] | None = None) -> Table:
        counts = counts or self.counts
        if isinstance(kernel, Policy):
            return tabulate_policy(kernel, self._entries, self.domains)
        if isinstance(kernel, Expectation):
            return Table(kernel.given, divide(counts(kernel.given, kernel.outcome), counts(kernel.given)))
        if not isinstance(kernel, Probability):
            raise InputError(f"{kernel} cannot be counted from a table.")
        joint = counts(kernel.given + kernel.variables)
        strata = joint.sum(axis=tuple(range(-len(kernel.variables), 0)), keepdims=True)
        return Table(kernel.given + kernel.variables, divide(joint, strata))

    def _amounts(self, measure: str | None) -> NDArray[Any] | None:
        weights = self.data.weights
        return (
            weights if measure is None else self.data.numbers(measure) * (1 if weights is None else weights)
        )

    def _blocks(self, rng: np.random.Generator) -> tuple[NDArray[np.intp], NDArray[np.int64]]:
        """Each row's block, and how many identical, independent copies each block stands for."""
        data = self.data
        if data.weights is not None:
            return np.arange(len(data.frame)), data.weights.astype(np.int64)
        dealt = rng.permutation(data.units) % MOST_BLOCKS
        blocks = dealt if data.clusters is None else dealt[data.clusters]
        return blocks, np.ones(min(data.units, MOST_BLOCKS), dtype=np.int64)

    def _by_block(self, blocks: NDArray[np.intp], count: int, names: Names, measure: str | None) -> Any:
        cells, amounts, width = self.cells(names), self._amounts(measure), count_entries(names, self.sizes)
        if count * width <= len(cells):
            return np.bincount(blocks * width + cells, amounts, count * width).reshape(count, width)
        from scipy.sparse import csr_array

        return csr_array(
            (np.ones(len(cells)) if amounts is None else amounts, (blocks, cells)), (count, width)
        )
