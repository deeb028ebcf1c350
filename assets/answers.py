"""The assets that answer each action. One refusal travels on as data; a gate blocks when none is left."""

from functools import partial

from assets import tables
from assets.factory import slice_asset
from assets.inputs import features, locked_spec
from assets.plots import images, so_far
from assets.work import SliceWork, Staged
from whylever.features.result import Features
from whylever.identification.result import Identification
from whylever.mechanisms.result import MechanismAnswers
from whylever.report import charts
from whylever.verdicts import Check

EVIDENCE_CHECKS = (
    "balance",
    "effective_sample",
    "placebo",
    "negative_control",
    "graph_fit",
    "refuters",
    "linearity",
    "missing_values",
)


@slice_asset("answers", deps=[locked_spec, features], gates=["identification"], checks=["causal_path"])
def identification(work: SliceWork) -> Staged:
    """How the locked graph lets each action's effect be learnt from the table, or why it does not."""
    from whylever.identification.stage import identify_actions

    found = identify_actions(work.spec, work.read("features", Features))
    first = {name: plans[0] for name, plans in found.plans.items()}
    gate = [
        *(
            Check(
                "identification", True, f"Identified by the strategy {plan.strategy!r}.", name, blocking=True
            )
            for name, plan in first.items()
        ),
        *(
            Check("identification", False, refusal.message, name, blocking=True)
            for name, refusal in found.refusals.items()
        ),
    ]
    return Staged(
        found,
        checks=(*gate, *found.checks),
        blocks=len(found.refusals) == len(work.spec.action_names),
        facts={
            "refused": list(found.refusals),
            "plans": [
                {
                    "action": name,
                    "strategy": plan.strategy,
                    "adjusted for": ", ".join(plan.adjustment),
                    "estimand": plan.estimand_text,
                }
                for name, plan in first.items()
            ],
        },
    )


@slice_asset(
    "answers",
    deps=[identification],
    gates=["identification", "overlap"],
    checks=["effective_sample", "graph_fit", "measured_arm", "causal_path"],
)
def mechanisms(work: SliceWork) -> Staged:
    """The answers to the actions that delete or replace a mechanism, if the spec declares any."""
    if work.spec.mechanisms is None:
        return Staged(MechanismAnswers())
    from whylever.mechanisms.stage import answer_mechanisms

    found = answer_mechanisms(work.read("features", Features), work.locked)
    shown = so_far(work, mechanisms=found)
    return Staged(
        found,
        charts=images([charts.hypergraph_chart(shown), charts.predictions_chart(shown)]),
        checks=found.checks,
        blocks=not found.answered and not work.read("identification", Identification).plans,
        facts={"effects": tables.effect_rows(found.to_dict())},
    )


@slice_asset(
    "answers", deps=[identification, mechanisms], gates=["overlap", "weak_instrument"], checks=EVIDENCE_CHECKS
)
def effects(work: SliceWork) -> Staged:
    """Each action's effect, interval and evidence. An action with no comparable rows is refused."""
    from whylever.effects.stage import estimate_effects
    from whylever.streaming.effects import extend_effects
    from whylever.streaming.table import ALL_ROWS_FILE, read_parts

    table = work.read("features", Features)
    found = estimate_effects(
        table, work.locked, work.read("identification", Identification), work.slice.vintage
    )
    if table.sampled_from:
        path = work.lake.path(work.demand("features"), ALL_ROWS_FILE)
        found = extend_effects(found, table, work.spec, partial(read_parts, path, table))
    shown = so_far(work, effects=found)
    return Staged(
        found,
        checks=found.checks,
        charts=images(
            [
                charts.effects_chart(shown),
                *(charts.dose_chart(shown, lever) for lever in found.curves),
                *(charts.balance_chart(shown, action) for action in found.answered),
            ]
        ),
        blocks=not found.answered and not work.read("mechanisms", MechanismAnswers).answered,
        facts={"effects": tables.effect_rows(found.to_dict())},
    )
