"""Real covariates and levers with a simulated outcome, so that the true effect of any action is known."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import expit

from whylever.features.variable import Array
from whylever.spec.actions import Action
from whylever.spec.model import Spec


def move_numbers(values: Array, action: Action, spec: Spec) -> Array:
    """A numeric lever after a shift, scale, cap or floor; written apart from the code that it judges."""
    wanted = values * (1 if action.scale is None else action.scale) + (action.shift or 0)
    wanted = np.clip(wanted, float(action.floor or "-inf"), float(action.cap or "inf"))
    low, high = spec.column(action.lever).bounds or (None, None)
    return np.clip(
        wanted,
        None if low is None else np.minimum(low, values),
        None if high is None else np.maximum(high, values),
    )


@dataclass(frozen=True)
class Twin:
    """Every cause of the outcome is a recorded column, so adjustment suffices by construction."""

    outcome: str
    log_odds: Callable[[pd.DataFrame], pd.Series]

    def sample(self, table: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
        return table.assign(**{self.outcome: (rng.random(len(table)) < self._chance(table)).astype(int)})

    def true_effects(self, table: pd.DataFrame, spec: Spec) -> dict[str, float]:
        """Each action's change in the chance of the outcome, over these rows."""
        return {name: self._effect(table, action, spec) for name, action in spec.actions.items()}

    def _effect(self, table: pd.DataFrame, action: Action, spec: Spec) -> float:
        lever = table[action.lever]
        if action.set is None:
            after, before = move_numbers(lever.to_numpy(dtype=float), action, spec), lever
            rows = np.ones(len(table), dtype=bool)
        else:
            after, before = pd.Series([action.set, action.versus]).astype(lever.dtype)
            rows = {"all": lever.notna(), "treated": lever == after, "untreated": lever == before}[
                action.population
            ]
        chances = [self._chance(table.assign(**{action.lever: values})) for values in (after, before)]
        return float(np.mean((chances[0] - chances[1])[rows]))

    def _chance(self, table: pd.DataFrame) -> Array:
        return expit(self.log_odds(table).to_numpy(dtype=float))


def _credit_log_odds(loans: pd.DataFrame) -> pd.Series:
    account = {"overdrawn": 0.8, "under 200 DM": 0.4, "200 DM or more": -0.2, "none": -0.9}
    return (
        -1.1
        + 0.03 * (loans["duration"] - 21)
        + 0.1 * (loans["amount"] - 3300) / 1000
        + 0.3 * (loans["instalment_band"] - 3)
        + loans["checking_account"].map(account)
        - 0.6 * (loans["credit_history"] == "critical, or credits elsewhere")
        + 0.4 * (loans["savings"] == "under 100 DM")
        - 0.9 * (loans["purpose"] == "used car")
        + 0.4 * (loans["property"] == "none or unknown")
        + 0.5 * (loans["age"] < 25)
    )


def _claims_log_odds(claims: pd.DataFrame) -> pd.Series:
    return (
        -2.1
        - 0.8 * (claims["police_report"] == "Yes")
        - 0.5 * (claims["agent"] == "Internal")
        + 0.3 * (claims["deductible"] - 400) / 100
        - 1.8 * (claims["fault"] == "Third Party")
        + claims["cover"].map({"All Perils": 0.3, "Collision": 0.0, "Liability": -1.8})
        + 0.3 * (claims["area"] == "Rural")
        + 0.2 * (claims["sex"] == "Male")
        - 0.4 * (claims["witness"] == "Yes")
    )


def _mortgage_log_odds(loans: pd.DataFrame) -> pd.Series:
    """Where debt-to-income was not reported it has no effect, and the gap itself adds risk."""
    return (
        -2.3
        + 0.9 * (loans["rate"] - loans["market_rate"])
        + 0.02 * (loans["loan_to_value"].fillna(75) - 75)
        + (0.025 * (loans["debt_to_income"] - 36)).fillna(0.3)
        - 0.01 * (loans["credit_score"].fillna(730) - 730)
        + 0.4 * (loans["borrowers"] == "one")
        + 0.3 * (loans["purpose"] == "cash-out refinance")
    )


CREDIT_TWIN = Twin("default", _credit_log_odds)
CLAIMS_TWIN = Twin("fraud_found", _claims_log_odds)
MORTGAGE_TWIN = Twin("serious_delinquency", _mortgage_log_odds)


class WellnessMirror:
    """The Illinois trial's employees, offered a programme anew by lot. Completing it lowers termination.

    A hidden trait, which half of them have, makes completion likelier and termination rarer, as
    self-selection does in the real trial. The offer acts through completion alone.
    """

    offered_share = 0.68
    effect_on_log_odds = -0.62

    def sample(self, table: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
        keen, offer, completion, termination = rng.random((4, len(table)))
        keen = keen < 0.5
        offered = offer < self.offered_share
        completed = offered & (completion < self._completing(table, keen))
        left = termination < self._leaving(table, keen, completed)
        drawn = {"treat": offered, "hra_c_yr1": completed, "terminated_0119": left}
        return table.assign(**{name: values.astype(int) for name, values in drawn.items()})

    def true_effects(self, table: pd.DataFrame, spec: Spec) -> dict[str, float]:
        """The offer's effect on everyone, and that of completing on those who would complete."""
        keen = np.array([[False], [True]])
        completing = self._completing(table, keen)
        offer = np.mean(completing * (self._leaving(table, keen, True) - self._leaving(table, keen, False)))
        by_lever = {"treat": float(offer), "hra_c_yr1": float(offer / completing.mean())}
        return {name: by_lever[action.lever] for name, action in spec.actions.items()}

    def _completing(self, table: pd.DataFrame, keen: np.ndarray) -> Array:
        return expit(-0.2 - 0.3 * (table["sex"] == "male").to_numpy() + 1.2 * keen)

    def _leaving(self, table: pd.DataFrame, keen: np.ndarray, completed: np.ndarray | bool) -> Array:
        settled = 0.6 * table["age50"] + 0.9 * table["age37_49"] + 0.3 * table["white"]
        return expit(-0.3 - settled.to_numpy() - 0.5 * keen + self.effect_on_log_odds * completed)


WELLNESS_MIRROR = WellnessMirror()
