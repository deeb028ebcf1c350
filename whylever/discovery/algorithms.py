"""The searches by name, each as a function of a bootstrap sample."""

from collections.abc import Callable

import numpy as np

from whylever.discovery.additive import AdditiveSearch
from whylever.discovery.knowledge import Knowledge
from whylever.discovery.orientation import Pattern
from whylever.discovery.pc import search_pc
from whylever.discovery.scored import search_boss, search_ges, search_lingam
from whylever.discovery.table import Counts, SearchTable
from whylever.spec.discovery import Algorithm

Search = Callable[[Counts], Pattern]

# Past these widths one search takes minutes.
MOST_COLUMNS: dict[Algorithm, int] = {"ges": 64, "boss": 100, "fci": 64, "lingam": 64}


def prepare_search(
    algorithm: Algorithm, table: SearchTable, knowledge: Knowledge, alpha: float, rng: np.random.Generator
) -> Search:
    match algorithm:
        case "auto":
            return AdditiveSearch(table, knowledge)
        case "pc":
            return lambda counts: search_pc(table.correlations(counts), knowledge, alpha)
        case "ges":
            return lambda counts: search_ges(table.correlations(counts), knowledge)
        case "boss":
            return lambda counts: search_boss(table.correlations(counts), knowledge, rng)
        case "lingam":
            return lambda counts: search_lingam(np.repeat(table.lines, counts, axis=0), knowledge, rng)
        case "fci":
            from whylever.discovery.fci import search_fci

            return lambda counts: search_fci(table.correlations(counts), knowledge, alpha)
