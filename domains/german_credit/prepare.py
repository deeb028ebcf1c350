"""The Statlog German Credit file (Hofmann, 1994), with its codes in words."""

from pathlib import Path

import numpy as np
import pandas as pd

from domains.recipe import Download, Recipe
from domains.twins import simulated_from
from evaluation.worlds.planted import CREDIT_TWIN

LOANS = Download(
    "german_credit/german.data",
    "https://archive.ics.uci.edu/ml/machine-learning-databases/statlog/german/german.data",
    "b21f3d81db8071257d5ff1deaeba1fd4303b62712e6fcc9715c7a86202cb5871",
)
# The fields in order. A code is "A", the field's number, and one of these keys. Grömping (2019) showed
# that the published meanings of personal status and foreign worker are wrong, so those keep their codes.
FIELDS: dict[str, dict[int, str]] = {
    "checking_account": {1: "overdrawn", 2: "under 200 DM", 3: "200 DM or more", 4: "none"},
    "duration": {},
    "credit_history": {
        0: "none, or all repaid",
        1: "all repaid at this bank",
        2: "paid so far",
        3: "past delay",
        4: "critical, or credits elsewhere",
    },
    "purpose": {
        0: "new car",
        1: "used car",
        2: "furniture",
        3: "radio or television",
        4: "appliances",
        5: "repairs",
        6: "education",
        8: "retraining",
        9: "business",
        10: "other",
    },
    "amount": {},
    "savings": {1: "under 100 DM", 2: "under 500 DM", 3: "under 1000 DM", 4: "more", 5: "none or unknown"},
    "time_in_job": {1: "unemployed", 2: "under 1 year", 3: "under 4 years", 4: "under 7 years", 5: "longer"},
    "instalment_band": {},
    "personal_status": {},
    "other_debtors": {1: "none", 2: "co-applicant", 3: "guarantor"},
    "time_at_address": {},
    "property": {1: "real estate", 2: "savings plan or insurance", 3: "car or other", 4: "none or unknown"},
    "age": {},
    "other_plans": {1: "bank", 2: "stores", 3: "none"},
    "housing": {1: "rents", 2: "owns", 3: "free"},
    "credits_here": {},
    "job": {1: "unemployed or non-resident", 2: "unskilled", 3: "skilled", 4: "manager or self-employed"},
    "dependants": {},
    "telephone": {1: "no", 2: "yes"},
    "foreign_worker": {},
    "default": {},
}
BAD_LOAN = 2


def recipes() -> dict[str, Recipe]:
    real = Recipe(_read, (LOANS,))
    return {"real": real, "twin": simulated_from(real, CREDIT_TWIN)}


def _read(path: Path) -> pd.DataFrame:
    loans = pd.read_csv(path, sep=" ", names=list(FIELDS))
    for number, (name, meanings) in enumerate(FIELDS.items(), 1):
        if meanings:
            loans[name] = loans[name].map({f"A{number}{code}": words for code, words in meanings.items()})
    return loans.assign(
        default=(loans["default"] == BAD_LOAN).astype(int),
        age_group=np.where(loans["age"] < 25, "under 25", "25 or over"),
    )
