"""The employer's records of the Illinois Workplace Wellness Study (Jones, Molitor and Reif, 2019)."""

from pathlib import Path

import pandas as pd

from domains.recipe import Recipe, on_github
from domains.twins import simulated_from
from evaluation.worlds.planted import WELLNESS_MIRROR

RECORDS = on_github(
    "illinois_wellness/firm_admin.csv",
    "reifjulian/illinois-wellness-data",
    "d94e43c3df1d1a40355a8c1834a6558e7829210f",
    "data/csv",
    "9d8f4d074a63163154f40580edae53318b5f342b5a3a1f8b81b2330c0811f808",
)
KEPT = ["age50", "age37_49", "white", "sickleave_0815_0716", "gym_0815_0716", "treat", "terminated_0119"]


def recipes() -> dict[str, Recipe]:
    trial = Recipe(_read, (RECORDS,))
    return {"trial": trial, "mirror": simulated_from(trial, WELLNESS_MIRROR)}


def _read(path: Path) -> pd.DataFrame:
    records = pd.read_csv(path)
    return records[KEPT].assign(
        sex=records["male"].map({0: "female", 1: "male"}),
        # The file leaves this empty for the controls, who could not take part.
        hra_c_yr1=records["hra_c_yr1"].where(records["treat"] == 1, 0).astype(int),
    )
