"""The refugees of Hazlett (2020), as the PySensemakr package publishes them."""

import pandas as pd

from domains.recipe import Recipe, on_github

SURVEY = on_github(
    "darfur/darfur.csv",
    "nlapier2/PySensemakr",
    "HEAD",
    "sensemakr/data",
    "e72476e5dfae734444507ab639f172ead18ceab9c815c956a1f68e3e3b23cac2",
)


def recipes() -> dict[str, Recipe]:
    return {"survey": Recipe(pd.read_csv, (SURVEY,))}
