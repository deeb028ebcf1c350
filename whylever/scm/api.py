"""The two ways to a structural model: fit it under a locked spec, or give its equations."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from whylever.effects.result import Effects
from whylever.features.build import build_features
from whylever.features.result import Features
from whylever.scm.equations import parse_equations
from whylever.scm.fitted import FittedStructure
from whylever.scm.given import GivenStructure
from whylever.scm.model import StructuralModel
from whylever.spec.locking import LockedSpec, SpecLike, load_spec
from whylever.verdicts import Refusal


class RefusedModel(Refusal):
    """The refusal to fit a model, which is also the answer to any question put to it."""

    def counterfactual(self, rows: pd.DataFrame, do: Mapping[str, Any]) -> Refusal:
        return self

    def intervene(self, do: Mapping[str, Any], rows: int = 1000) -> Refusal:
        return self

    def scenario(self, do: Mapping[str, Any], where: str | None = None) -> Refusal:
        return self


def fit_scm(
    frame: pd.DataFrame, locked: SpecLike, *, vintage: str | None = None
) -> StructuralModel | RefusedModel:
    """A structural model of the locked graph, with a mechanism per variable that suits its type.

    `vintage` picks what the spec says of that vintage, as in `whylever.estimate`.
    """
    locked = load_spec(locked)
    features = locked.refusal or build_features(frame, locked.spec)
    if isinstance(features, Refusal):
        return RefusedModel(**vars(features))
    return StructuralModel(
        FittedStructure(features, locked.spec, lambda: _judge_actions(features, locked, vintage))
    )


def scm_from_equations(equations: str, *, seed: int = 0) -> StructuralModel:
    """A model given by hand, one equation per line. No data vouch for it, so its answers are exploratory."""
    return StructuralModel(GivenStructure(parse_equations(equations), seed))


def _judge_actions(features: Features, locked: LockedSpec, vintage: str | None) -> Effects:
    from whylever.effects.stage import estimate_effects
    from whylever.identification.stage import identify_actions

    return estimate_effects(
        features, locked, identify_actions(locked.spec, features), vintage, evidence=False
    )
