"""An identified, supported mechanism action as an effect: its interval, its proof and its measured arm."""

from dataclasses import dataclass

import numpy as np

from whylever import wording
from whylever.effects.inference import with_interval
from whylever.errors import quote_all
from whylever.expressions.rendering import latex_name
from whylever.expressions.tree import Expectation
from whylever.features.variable import Array
from whylever.identification.result import Plan
from whylever.mechanisms import gates
from whylever.mechanisms.declared import Screen
from whylever.mechanisms.estimation import Solved, degrees_of_freedom, standard_errors
from whylever.mechanisms.result import MechanismAnswer
from whylever.mechanisms.support import check_policy
from whylever.mechanisms.verdicts import Identified
from whylever.spec.mechanisms import MechanismAction
from whylever.verdicts import Check, Refusal

REPLICATES = 400


@dataclass(frozen=True)
class Attempt:
    """An action's answer or refusal, its checks, and the replicates of an answer's change."""

    found: MechanismAnswer | Refusal
    checks: tuple[Check, ...] = ()
    replicates: Array | None = None


def build_answer(
    screen: Screen,
    name: str,
    verdict: Identified,
    solved: Solved,
    effective: float | None,
    checks: list[Check],
) -> Attempt:
    spec, action, source = screen.locked.spec, screen.section.actions[name], solved.source
    worth = np.array(source.domains[screen.outcome] if solved.scope else [1.0], dtype=float)
    observed = Expectation(screen.outcome)
    # The same seed for every action draws the same replicates, which the joint intervals rely on.
    batches = source.replicates(REPLICATES, solved.largest, np.random.default_rng(spec.seed))
    means, baselines = np.hstack(
        [np.broadcast_arrays(solved.under(batch) @ worth, batch(observed).values) for batch in batches]
    )
    mean, baseline = float(solved.values @ worth), float(source.table(observed).values)
    errors = standard_errors([np.column_stack([means - mean, means - baselines - (mean - baseline)])], solved)
    degrees = degrees_of_freedom(source.data, check_policy(source, 0))
    predicted, change = (
        with_interval(mean, errors[0], degrees),
        with_interval(mean - baseline, errors[1], degrees),
    )
    measured = gates.measure_arm(screen, action.arm) if action.arm else None
    checks += [gates.check_against_arm(name, predicted, measured)] if action.arm else []
    plan = _plan(screen, action, verdict, solved)
    binary = screen.features.variables[screen.outcome].kind == "binary"
    answer = MechanismAnswer(
        action=name,
        description=f"{'delete' if action.delete else 'replace'} {action.mechanism}",
        plan=plan,
        population=f"the control {spec.labels.plural}" if screen.section.arms else "all",
        population_rows=source.data.rows,
        units=wording.PROBABILITY
        if binary
        else spec.outcome.units or spec.column(screen.outcome).units or "",
        value=change,
        joint_interval=change.interval,
        gain=change.times(spec.outcome.sign),
        changed_share=1.0,
        clipped_share=0.0,
        method=_method(solved, action),
        randomized=False,
        assumptions=plan.assumptions,
        checks=tuple(checks),
        theorem=verdict.theorem,
        predicted=predicted,
        effective_rows=effective,
        measured=measured,
    )
    return Attempt(answer, answer.checks, means - baselines)


def _plan(screen: Screen, action: MechanismAction, verdict: Identified, solved: Solved) -> Plan:
    """Assumptions that the data cannot check come first."""
    assumptions = [stated.description for stated in verdict.assumptions if not stated.checkable]
    if binned := [name for name in solved.source.domains if name in screen.section.bins]:
        assumptions.append(f"Within a bin of {quote_all(binned)}, all values act alike.")
    if not action.rows:
        assumptions.append(
            f"The policy is the outputs' frequencies in the arm {action.arm!r}, taken as exact."
        )
    assumptions += [stated.description for stated in verdict.assumptions if stated.checkable]
    steps = tuple(f"{step.label}: {step.detail}" for step in verdict.derivation)
    verb, form = "delete" if action.delete else "replace", "P({})" if solved.scope else "E[{}]"
    plan = Plan("id", action.mechanism, screen.outcome, assumptions=tuple(assumptions), derivation=steps)
    return plan.stating(
        verdict.expression,
        form.format(f"{screen.outcome} | {verb}({action.mechanism})"),
        form.format(rf"{latex_name(screen.outcome)} \mid \mathrm{{{verb}}}({latex_name(action.mechanism)})"),
    )


def _method(solved: Solved, action: MechanismAction) -> str:
    if solved.monte_carlo is None:
        return "counted kernels and exact elimination, with a bootstrap"
    error = wording.number(float(solved.monte_carlo.max()))
    return f"counted kernels and {action.draws:,} draws (Monte Carlo error {error}), with a bootstrap"
