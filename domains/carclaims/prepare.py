"""The claims sample that Phua, Alahakoon and Lee (2004) describe, under plain column names."""

from pathlib import Path

import pandas as pd

from domains.recipe import Recipe, on_github
from domains.twins import simulated_from
from evaluation.worlds.planted import CLAIMS_TWIN

CLAIMS = on_github(
    "carclaims/carclaims.csv",
    "Rashmi-77/Vehicle-Insurance-Fraud-Detection",
    "22f99f35e8d86f1ccbbce57590dc3ecd38ac3044",
    "",
    "a9ff2d9b5f2d7beb2d0bc99d7a74010a0a765147c0234cb0d8d0403bf6ace2d6",
)
NAMES = {
    "PolicyNumber": "policy_number",
    "Year": "year",
    "Sex": "sex",
    "Age": "age",
    "MaritalStatus": "marital_status",
    "DriverRating": "driver_rating",
    "PastNumberOfClaims": "past_claims",
    "NumberOfCars": "cars",
    "VehicleCategory": "vehicle_category",
    "VehiclePrice": "vehicle_price",
    "AgeOfVehicle": "vehicle_age",
    "BasePolicy": "cover",
    "AgentType": "agent",
    "Deductible": "deductible",
    "AccidentArea": "area",
    "Fault": "fault",
    "WitnessPresent": "witness",
    "PoliceReportFiled": "police_report",
    "FraudFound": "fraud_found",
}


def recipes() -> dict[str, Recipe]:
    real = Recipe(_read, (CLAIMS,))
    return {"real": real, "twin": simulated_from(real, CLAIMS_TWIN)}


def _read(path: Path) -> pd.DataFrame:
    claims = pd.read_csv(path, keep_default_na=False)[list(NAMES)].rename(columns=NAMES)
    return claims.assign(
        age=claims["age"].mask(claims["age"] == 0), fraud_found=(claims["fraud_found"] == "Yes").astype(int)
    )
