"""All the evidence for one answered action."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from whylever.effects.contrast import Contrast, Solution
from whylever.effects.crossfit import BOOSTED, SPLINES
from whylever.effects.doubly_robust import DoublyRobust
from whylever.effects.gate import COMFORTABLE_EFFECTIVE_ROWS, NOTABLE_UNSUPPORTED, Support
from whylever.effects.linear import LeastSquares
from whylever.effects.models import MOST_TRAINING_ROWS, Models
from whylever.effects.question import Answer, Question
from whylever.evidence.balance import measure_balance
from whylever.evidence.filled_gaps import check_filled_gaps
from whylever.evidence.linearity import check_linearity, check_possible
from whylever.evidence.negative_controls import check_negative_controls
from whylever.evidence.placebo import check_placebo, run_placebo
from whylever.evidence.refuters import run_refuters
from whylever.evidence.result import Evidence
from whylever.evidence.sensitivity import measure_sensitivity
from whylever.identification.result import Plan
from whylever.progress import is_long
from whylever.verdicts import Check, Estimate, Refusal
from whylever.wording import percent

MOST_OTHER_STRATEGIES = 4


def gather_evidence(
    question: Question, answer: Answer, others: Sequence[Plan]
) -> tuple[Evidence, list[Check]]:
    """`others` are the valid plans that did not give the answer."""
    models, solution = question.models, answer.solution
    placebo = run_placebo(solution, models.clusters, models.spec.seed)
    controls, control_check = check_negative_controls(question)
    complete, gap_checks = check_filled_gaps(question, solution)
    strategies = dict(_side_by_side(question.under(plan)) for plan in others[:MOST_OTHER_STRATEGIES])
    evidence = Evidence(
        effective_rows=answer.support.effective_rows,
        unsupported_share=answer.support.unsupported_share,
        first_stage_f=solution.first_stage_f,
        placebo=placebo,
        negative_controls=controls,
        strategies={**strategies, **complete},
    )
    checks = [_check_sample(answer.support, models.spec.labels.plural), check_placebo(placebo)]
    checks += [*filter(None, [control_check, check_possible(question, solution)]), *gap_checks]
    if question.plan.strategy != "backdoor":
        return evidence, checks
    evidence, own_checks = _of_back_door(question, solution, evidence)
    return evidence, checks + own_checks


def _of_back_door(question: Question, solution: Solution, evidence: Evidence) -> tuple[Evidence, list[Check]]:
    models, plan, contrast = question.models, question.plan, question.contrast
    options, (twin, twinned) = models.spec.evidence, _twin(question)
    balance, balance_check = measure_balance(models, plan, contrast, solution)
    sensitivity = measure_sensitivity(solution, twin.fit(twinned), plan.lever, options.benchmarks)
    evidence, checks = replace(evidence, balance=balance, sensitivity=sensitivity), [balance_check]
    if options.refuters:
        refutations, refuters_check = run_refuters(twin, twinned)
        evidence, checks = replace(evidence, refutations=refutations), [*checks, refuters_check]
    if not models.flexible:
        return evidence, [*checks, check_linearity(twin, contrast, solution)]

    def estimate(variant: int | str) -> float:
        return DoublyRobust(models, plan, variant).solve(contrast).value.estimate

    repeats = len(models.splits.folds)
    seeds = tuple(estimate(repeat) for repeat in range(repeats)) if repeats > 1 else ()
    learners = {SPLINES: solution.value.estimate}
    if BOOSTED in solution.method:
        learners = {BOOSTED: solution.value.estimate, SPLINES: estimate(SPLINES)}
    if isinstance(straight := twin.solve(twinned), Solution):
        learners[straight.method + ("" if twinned is contrast else ", on a sample")] = straight.value.estimate
    return replace(evidence, seeds=seeds, learners=learners), checks


def _twin(question: Question) -> tuple[LeastSquares, Contrast]:
    """Least squares for the same question. Beside flexible models, a sample of a long table will do."""
    models, contrast = question.models, question.contrast
    if models.flexible and is_long(models.features.rows):
        rows = np.flatnonzero(contrast.rows)
        rng = np.random.default_rng(models.spec.seed)
        rows = np.sort(rng.choice(rows, min(len(rows), MOST_TRAINING_ROWS), replace=False))
        models, contrast = Models(models.features.take(rows), models.spec), contrast.take(rows)
    return LeastSquares(models, question.plan), contrast


def _side_by_side(question: Question) -> tuple[str, Estimate | Refusal]:
    plan, found = question.plan, question.answer(question.contrast)
    label = f"instrument {plan.instrument}" if plan.instrument else plan.strategy
    label += ", for compliers" if question.for_compliers else ""
    return label, found.solution.value if isinstance(found, Answer) else found


def _check_sample(support: Support, rows: str) -> Check:
    faults = []
    if support.effective_rows is not None and support.effective_rows < COMFORTABLE_EFFECTIVE_ROWS:
        faults.append(f"The comparison rests on the equivalent of only {support.effective_rows:,.0f} {rows}.")
    if support.unsupported_share > NOTABLE_UNSUPPORTED:
        faults.append(
            f"For {percent(support.unsupported_share)} of the {rows} concerned, the estimate extrapolates."
        )
    if faults:
        return Check("effective_sample", False, " ".join(faults))
    if support.effective_rows is None:
        return Check(
            "effective_sample", True, "Untested: this strategy does not reweight rows.", tested=False
        )
    return Check(
        "effective_sample",
        True,
        f"The comparison rests on the equivalent of {support.effective_rows:,.0f} {rows}.",
    )
