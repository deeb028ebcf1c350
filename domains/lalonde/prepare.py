"""The trial, and its 185 trainees stacked on controls from two surveys (Dehejia and Wahba, 1999)."""

from importlib.util import find_spec
from pathlib import Path

import pandas as pd

from domains.recipe import Recipe, on_github

PSID = on_github(
    "lalonde/psid_controls.dta",
    "xuyiqing/lalonde",
    "c179a80",
    "data/lalonde",
    "7beebae8928035d6abf662b994ce77a4fbea7ae6575037ff94e92fe099b43e14",
)
COUNTS = ["treat", "age", "education", "black", "hispanic", "married", "nodegree"]
EARNINGS = ["re74", "re75", "re78"]


def recipes() -> dict[str, Recipe]:
    return {
        "trial": Recipe(lambda: _read(_packaged("nsw_mixtape"))),
        "cps": Recipe(lambda: _with_controls(_packaged("cps_mixtape"))),
        "psid": Recipe(_with_controls, (PSID,)),
    }


def _packaged(name: str) -> Path:
    """A file of the `causaldata` package, found without its import, which loads statsmodels."""
    package = find_spec("causaldata")
    assert package is not None and package.origin is not None
    return Path(package.origin).parent / name / f"{name}.dta"


def _read(path: Path) -> pd.DataFrame:
    table = pd.read_stata(path).rename(columns={"educ": "education", "hisp": "hispanic", "marr": "married"})
    return table[COUNTS].astype(int).join(table[EARNINGS].astype(float))


def _with_controls(path: Path) -> pd.DataFrame:
    trial = _read(_packaged("nsw_mixtape"))
    return pd.concat([trial[trial["treat"] == 1], _read(path)], ignore_index=True)
