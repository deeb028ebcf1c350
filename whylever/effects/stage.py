"""The effects stage: each identified action's estimate with its evidence, or its refusal."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from whylever.effects.alternatives import answer_or_redirect
from whylever.effects.contrast import Solution
from whylever.effects.dose_response import dose_response
from whylever.effects.gate import constant_lever
from whylever.effects.groups import group_effects
from whylever.effects.inference import joint_covariance, joint_widening, widen
from whylever.effects.models import Models
from whylever.effects.question import Answer, Question
from whylever.effects.result import Effect, Effects
from whylever.effects.statement import assumptions_of, outcome_units, population_of
from whylever.evidence.gather import gather_evidence
from whylever.evidence.graph_fit import check_graph_fit
from whylever.features.design import is_wide
from whylever.features.moves import Mask, resolve_move
from whylever.features.result import Features
from whylever.features.variable import Array
from whylever.identification.result import Identification, Plan
from whylever.spec.locking import LockedSpec
from whylever.spec.model import Spec, Vintage
from whylever.verdicts import Check, Refusal
from whylever.wording import percent

OTHER_LEVELS = "(other levels)"


@dataclass(frozen=True)
class _Answered:
    effect: Effect
    changed: Mask
    influence: Array
    scores: Array | None


def estimate_effects(
    features: Features,
    locked: LockedSpec,
    identification: Identification,
    vintage: str | None = None,
    *,
    evidence: bool = True,
) -> Effects:
    """Without `evidence`, the gates hold and the estimates are the same, but the other checks, the groups
    and the curves are left out."""
    spec = locked.spec
    if refusal := locked.refusal:
        return Effects(dict.fromkeys(spec.actions, refusal))
    notes = spec.vintage(vintage)
    models = Models(features, spec, _known_chances(features, spec, notes))
    fits = check_graph_fit(features, spec) if evidence and identification.plans else {}
    answered: dict[str, _Answered] = {}
    refusals, checks = dict(identification.refusals), []
    for name, plans in identification.plans.items():
        noted = [check for check in identification.checks if check.action == name]
        noted += [fits[plans[0].lever]] if fits else []
        found = constant_lever(models, plans[0].lever) or _answer(
            _pose(models, name, plans[0]), name, plans, notes, noted, evidence
        )
        if isinstance(found, Refusal):
            refusals[name] = found
            gate = "weak_instrument" if found.reason == "weak_instrument" else "overlap"
            checks.append(Check(gate, False, found.message, name, blocking=True))
        else:
            answered[name] = found
            checks += found.effect.checks
    influences = [found.influence for found in answered.values()]
    factor = joint_widening(joint_covariance(influences, models.clusters), spec.seed) if answered else 1.0
    effects = {
        name: replace(found.effect, joint_interval=widen(found.effect.value, factor).interval)
        for name, found in answered.items()
    }
    dosed = {
        found.effect.plan.lever: found.effect.plan
        for found in reversed(answered.values())
        if evidence
        and found.effect.plan.strategy == "backdoor"
        and not features.variables[found.effect.plan.lever].levels
    }
    outcomes: dict[str, Effect | Refusal] = {**effects, **refusals}
    ranked = {name: found for name, found in answered.items() if found.scores is not None}
    return Effects(
        actions={name: outcomes[name] for name in spec.actions if name in outcomes},
        checks=tuple(checks),
        curves={
            lever: curve
            for lever in spec.levers
            if lever in dosed and (curve := dose_response(models, dosed[lever]))
        },
        outcome_mean=float(features.numeric(spec.outcome.column).mean()) if answered else None,
        scores=pd.DataFrame({name: found.scores for name, found in ranked.items()}),
        changed=pd.DataFrame({name: found.changed for name, found in ranked.items()}),
    )


def _pose(models: Models, name: str, plan: Plan) -> Question:
    """A lever with very many levels is seen as the two that the action compares, and the rest."""
    features, spec = models.features, models.spec
    move = resolve_move(features, spec, name)
    if move.arms and is_wide(features, plan.lever):
        variable = features.variables[plan.lever]
        codes = np.select([move.observed == level for level in move.arms], [0.0, 1.0], 2.0)
        merged = replace(variable, levels=(*map(variable.show, move.arms), OTHER_LEVELS))
        features = replace(
            features,
            values=features.values.assign(**{plan.lever: codes}),
            variables=features.variables | {plan.lever: merged},
        )
        models, move = Models(features, spec, models.known), resolve_move(features, spec, name)
    return Question(models, plan, spec.actions[name], move)


def _answer(
    question: Question, name: str, plans: tuple[Plan, ...], notes: Vintage, noted: list[Check], evidence: bool
) -> _Answered | Refusal:
    answer = answer_or_redirect(question)
    if isinstance(answer, Refusal) and answer.reason == "weak_instrument" and not question.action.instrument:
        spares = (question.under(plan) for plan in plans[1:] if plan.instrument)
        tried = ((spare, spare.answer(spare.contrast)) for spare in spares)
        question, answer = next((pair for pair in tried if isinstance(pair[1], Answer)), (question, answer))
    if isinstance(answer, Refusal):
        return answer
    models, move, solution = question.models, question.move, answer.solution
    spec = models.spec
    change = _change(question, solution)
    checks = [_passed_gate(question, answer), *noted]
    if isinstance(change, Refusal):
        checks.append(Check("ranking", False, f"The action is not ranked. {change.message}"))
    taken = change if isinstance(change, Solution) else None
    effect = Effect(
        action=name,
        description=move.description,
        plan=question.plan,
        population=population_of(question),
        population_rows=int(question.contrast.target.sum()),
        units=outcome_units(models.features, spec),
        value=solution.value,
        joint_interval=solution.value.interval,
        gain=taken.over_all_rows(models.clusters).times(spec.outcome.sign) if taken else None,
        changed_share=float(move.changed.mean()),
        clipped_share=float(move.clipped.mean()),
        method=solution.method,
        randomized=question.plan.lever in notes.randomized,
        assumptions=assumptions_of(question),
        checks=(),
    )
    # On a long table the rest of a second solution is worth freeing before the evidence is gathered.
    scores = taken.scores if taken else None
    del change, taken
    if evidence:
        gathered, further = gather_evidence(
            question, answer, [plan for plan in plans if plan is not question.plan]
        )
        effect, checks = replace(effect, evidence=gathered, groups=group_effects(question)), checks + further
    effect = replace(effect, checks=tuple(replace(check, action=name) for check in checks))
    return _Answered(effect, move.changed, solution.influence, scores)


def _change(question: Question, solution: Solution) -> Solution | Refusal | None:
    """What taking the action would change, or None for one that judges the past or speaks of compliers."""
    population = question.action.population
    if population in ("treated", "overlap") or question.for_compliers:
        return None
    if question.contrast is question.change or population == "untreated":
        return solution
    found = question.answer(question.change)
    return found.solution if isinstance(found, Answer) else found


def _passed_gate(question: Question, answer: Answer) -> Check:
    rows, share = question.models.spec.labels.plural, answer.support.unsupported_share
    message = f"{percent(1 - share)} of the {rows} concerned have comparable {rows} to learn from."
    if (strength := answer.solution.first_stage_f) is not None:
        message = f"The instrument moves the lever: its robust first-stage F is {min(strength, 1e6):,.1f}."
    return Check("overlap", True, message, blocking=True)


def _known_chances(features: Features, spec: Spec, notes: Vintage) -> dict[str, float]:
    """A trial states the chance of a lever's `set` value; the models want that of its second level."""
    known = {}
    for lever, chance in notes.propensity.items():
        variable = features.variables[lever]
        values = [action.set for action in spec.actions.values() if action.lever == lever and action.set]
        if len(variable.levels) == 2 and np.ptp(features.column(lever)) > 0:
            known[lever] = 1 - chance if values and variable.code(values[0]) == 0 else chance
    return known
