"""One action under one plan: its contrast, its estimator, and the gate between them and an answer."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from whylever.effects.contrast import Contrast, Estimator, Solution
from whylever.effects.doubly_robust import DoublyRobust
from whylever.effects.frontdoor import FrontDoor
from whylever.effects.gate import Support, describe_shortfall, dose_rows, measure_support, too_few
from whylever.effects.instrument import Instrumental
from whylever.effects.linear import LeastSquares
from whylever.effects.models import Models
from whylever.effects.plug_in import PlugIn
from whylever.features.moves import Move, meets_rule
from whylever.identification.result import Plan
from whylever.spec.actions import Action
from whylever.verdicts import Refusal


@dataclass(frozen=True)
class Answer:
    solution: Solution
    support: Support


@dataclass(frozen=True)
class Question:
    models: Models
    plan: Plan
    action: Action
    move: Move

    @property
    def for_compliers(self) -> bool:
        return self.plan.strategy == "instrument" and Instrumental(self.models, self.plan).for_compliers

    @cached_property
    def change(self) -> Contrast:
        """Taking the action, against leaving things as they are."""
        features = self.models.features
        rows = meets_rule(features, self.action.rule, ignoring=self.plan.lever)
        return Contrast.of_change(self.move, rows, len(features.variables[self.plan.lever].levels))

    @cached_property
    def contrast(self) -> Contrast:
        """What the action's estimate is about."""
        if self.move.arms is None:
            return self.change
        levels = len(self.models.features.variables[self.plan.lever].levels)
        return Contrast.of_values(
            self.move.observed, self.move.arms, self.action.population, self.change.rows, levels
        )

    @cached_property
    def estimator(self) -> Estimator:
        others: dict[str, Callable[[Models, Plan], Estimator]] = {
            "frontdoor": FrontDoor,
            "instrument": Instrumental,
            "id": PlugIn,
        }
        if self.plan.strategy in others:
            return others[self.plan.strategy](self.models, self.plan)
        if self.models.flexible:
            return DoublyRobust(self.models, self.plan)
        return LeastSquares(self.models, self.plan, by_arm=self.action.population in ("treated", "untreated"))

    def answer(self, contrast: Contrast) -> Answer | Refusal:
        """A contrast's estimate, if it passes the gate."""
        found = self.attempt(contrast)
        return (
            describe_shortfall(self.models, *self.gated(contrast), found)
            if isinstance(found, Support)
            else found
        )

    def attempt(self, contrast: Contrast) -> Answer | Refusal | Support:
        """Like `answer`, but a lack of comparable rows comes back as its measure."""
        models, gated = self.models, self.gated(contrast)
        refusal = too_few(models, self.plan, contrast) or self._beyond_strategy(contrast)
        if refusal := refusal or (None if gated[1] is contrast else too_few(models, *gated)):
            return refusal
        support = measure_support(models, *gated)
        if not support.enough:
            return support
        solution = self.estimator.solve(contrast)
        if isinstance(solution, Refusal):
            return solution
        if not gated[1].arms:
            support = replace(support, effective_rows=dose_rows(self.plan, contrast, solution))
        elif contrast.population == "overlap" and models.flexible:
            # The weights are what the covariates leave of the choice of arm, which may be nothing.
            left = 2 * float(solution.target.sum())
            support = replace(support, effective_rows=min(support.effective_rows or 0.0, left))
        return Answer(solution, support) if support.enough else support

    def gated(self, contrast: Contrast) -> tuple[Plan, Contrast]:
        """The comparison that needs overlap: the lever's, or a two-valued instrument's."""
        by_instrument = self.plan.instrument and Instrumental(self.models, self.plan).assignment(
            contrast.rows
        )
        return by_instrument or (self.plan, contrast)

    def under(self, plan: Plan) -> "Question":
        return replace(self, plan=plan)

    def _beyond_strategy(self, contrast: Contrast) -> Refusal | None:
        variable, strategy = self.models.features.variables[self.plan.lever], self.plan.strategy
        if contrast.population == "overlap" and (strategy != "backdoor" or not contrast.arms):
            message = "`population: overlap` needs a back door, and a lever with levels."
            return Refusal("not_identified", message, "Remove `population`, or name another.")
        if strategy != "instrument":
            return None
        if variable.kind == "categorical" and len(np.unique(contrast.observed)) > 2:
            message = f"One instrument cannot tell apart the effects of the levels of {variable.name!r}."
            return Refusal("not_identified", message, "Merge the lever's levels into two.")
        stepwise = self.action.verb == "shift" or (self.action.verb == "set" and len(variable.levels) == 2)
        if self.for_compliers and not (stepwise and self.action.population == "all"):
            return Refusal(
                "not_identified",
                "Under `monotone` an instrument gives only the compliers' effect of one step of the lever.",
                "Ask for a `shift`, or `set` a two-valued lever with no `population`. "
                "Or add `assume: [linear]`, if the effect is the same for every row and dose.",
            )
        return None
