"""A sparse regulatory network of binary genes, each regulated by three of those just before it."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from whylever.mechanisms import MechanismGraph

REGULATORS = 3


@dataclass(frozen=True)
class GeneNetwork:
    """The first `window` genes have no regulators. The mechanism `make_g7` makes the gene `g7`."""

    regulators: dict[str, tuple[str, ...]]

    @classmethod
    def random(cls, genes: int, window: int, rng: np.random.Generator) -> "GeneNetwork":
        def draw(gene: int) -> tuple[str, ...]:
            return tuple(f"g{gene - 1 - back}" for back in rng.choice(window, REGULATORS, replace=False))

        return cls({f"g{gene}": draw(gene) if gene >= window else () for gene in range(genes)})

    def graph(self) -> MechanismGraph:
        made = {gene: inputs for gene, inputs in self.regulators.items() if inputs}
        mechanisms = {f"make_{gene}": {"inputs": inputs, "outputs": gene} for gene, inputs in made.items()}
        return MechanismGraph(self.regulators, mechanisms)

    def hops_from(self, source: str) -> dict[str, int]:
        """The length of the shortest path to each gene that `source` reaches, in the genes' order."""
        hops = {source: 0}
        for gene, inputs in self.regulators.items():
            if near := [hops[name] for name in inputs if name in hops]:
                hops[gene] = min(near) + 1
        return hops

    def sample(
        self, genes: frozenset[str], rows: int, rng: np.random.Generator, silenced: str = ""
    ) -> pd.DataFrame:
        """`genes` must hold their own regulators. The more of those are on, the likelier a gene is to be."""
        columns: dict[str, np.ndarray] = {}
        for gene, inputs in self.regulators.items():
            if gene in genes:
                chance = 0.05 + 0.3 * sum(columns[name] for name in inputs) if inputs else 0.5
                columns[gene] = ((rng.random(rows) < chance) & (gene != silenced)).astype(np.int8)
        return pd.DataFrame(columns)
