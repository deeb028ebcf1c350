"""K562 cells with one gene activated, or none (Norman and others, 2019; GEO accession GSE133344)."""

from pathlib import Path

import pandas as pd

from domains.recipe import Recipe, on_github

CELLS = on_github(
    "norman/norman_cells.tsv.gz",
    "logannye/CausalHG",
    "db56c051c24be66304265973d3fa29bb187cf211",
    "demo/data",
    "4bcad1982ecaa103db7d1efac15d9d82f4a808f5c7ffeb2bdc9fa5bd9a8723f7",
)
ARMS = ["NTC", "KLF1", "CEBPA", "SPI1", "LYL1"]


def recipes() -> dict[str, Recipe]:
    return {"k562": Recipe(_per_million, (CELLS,))}


def _per_million(path: Path) -> pd.DataFrame:
    """Each gene's share of the cell's molecules, since activation also changes how many were counted."""
    cells = pd.read_csv(path, sep="\t")
    cells = cells[cells["arm"].isin(ARMS)].reset_index(drop=True)
    genes = cells.columns.difference(["arm", "gemgroup", "total_umi"])
    return cells[["arm", "gemgroup"]].join(cells[genes].div(cells["total_umi"], axis="index") * 1e6)
