"""The cells of Sachs et al. (2005) under the general stimulus alone, on the log scale."""

from pathlib import Path

import numpy as np
import pandas as pd

from domains.recipe import Recipe, on_github

CELLS = on_github(
    "sachs/sachs.2005.continuous.txt",
    "cmu-phil/example-causal-datasets",
    "a23adc349a23fc34d258193b45c60522ca6355b4",
    "real/sachs/data",
    "a488589b0f021b2a261ff2c696a908c6823051b0d98693e0fa0e78bb12097063",
)
# The file goes on with eight conditions that add a reagent. Pooled, the reagents would confound every pair.
OBSERVATIONAL_CELLS = 853


def recipes() -> dict[str, Recipe]:
    return {"observational": Recipe(_read, (CELLS,))}


def _read(path: Path) -> pd.DataFrame:
    return np.log(pd.read_csv(path, sep="\t", nrows=OBSERVATIONAL_CELLS))
