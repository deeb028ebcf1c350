"""The assets that turn effects into advice: for whom, what to do, how fairly, in words, and on one page."""

import dagster as dg

from assets import tables
from assets.answers import effects
from assets.assembly import assemble
from assets.exploration import anomalies, attribution, counterfactuals, graph_movement
from assets.factory import Events, materialization, open_slice, slice_asset
from assets.partitions import slices
from assets.plots import images, so_far
from assets.publication import PAGE_FILE, gather, publish
from assets.work import SliceWork, Staged
from resources.lake_resource import LakeResource
from resources.language_model import LanguageModel
from whylever.decisions.result import Decisions
from whylever.effects.result import Effects
from whylever.features.result import Features
from whylever.heterogeneity.result import Heterogeneity
from whylever.mechanisms.result import MechanismAnswers
from whylever.narrative.stage import write_narrative
from whylever.report import charts


@slice_asset("advice", deps=[effects])
def heterogeneity(work: SliceWork) -> Staged:
    """Whether each action's gain differs between rows, and for whom it is largest."""
    from whylever.heterogeneity.stage import find_heterogeneity

    answers = work.read("effects", Effects)
    found = find_heterogeneity(work.read("features", Features), work.spec, answers, work.slice.vintage)
    shown = so_far(work, effects=answers, heterogeneity=found)
    drawn = (
        draw(shown, action)
        for action in found.actions
        for draw in (charts.segments_chart, charts.uplift_chart)
    )
    return Staged(found, charts=images(drawn), facts={"findings": tables.heterogeneity_rows(found)})


@slice_asset("advice", deps=[effects, heterogeneity])
def decisions(work: SliceWork) -> Staged:
    """The actions ranked, the recommendation, and who gets what within the budget."""
    from whylever.decisions.stage import decide

    answers = work.read("effects", Effects)
    found = decide(
        work.read("features", Features),
        work.spec,
        answers,
        work.read("heterogeneity", Heterogeneity),
        work.read("mechanisms", MechanismAnswers),
    )
    shown = so_far(work, effects=answers, decisions=found)
    return Staged(
        found,
        charts=images([charts.ranking_chart(shown), charts.policy_chart(shown)]),
        views={"policy": found.assignments},
        facts={
            "advice": found.message,
            "ranking": tables.decision_rows(found),
            "policy": found.policy.message if found.policy else found.policy_note,
        },
    )


@slice_asset("advice", deps=[decisions])
def fairness(work: SliceWork) -> Staged:
    """Who receives each action, what each sensitive group gains, and the gap before and after."""
    from whylever.fairness.stage import assess_fairness

    answers = work.read("effects", Effects)
    found = assess_fairness(
        work.read("features", Features),
        work.spec,
        answers,
        work.read("decisions", Decisions),
    )
    shown = so_far(work, effects=answers, fairness=found)
    return Staged(
        found,
        charts=images(charts.gap_chart(shown, column) for column in found.columns),
        facts={"groups": tables.fairness_rows(found), "note": found.message},
    )


@slice_asset("advice", deps=[decisions, fairness, anomalies, graph_movement, counterfactuals, attribution])
def narrative(work: SliceWork) -> Staged:
    """The answer in words, checked against the numbers, whoever wrote it."""
    result = assemble(work.lake, work.identity, work.locked, gather(work))
    found = write_narrative(result.to_dict(), work.model)
    passed_over = [{"writer": attempt.writer, "why": attempt.reason} for attempt in found.passed_over]
    facts = {"text": found.text, "writer": found.writer, "passed over": passed_over}
    return Staged(found, facts=facts, outage=found.outage)


@dg.asset(group_name="advice", partitions_def=slices, deps=[narrative], output_required=False)
def report(context: dg.AssetExecutionContext, lake: LakeResource, language_model: LanguageModel) -> Events:
    """The slice's self-contained page. Writing it makes the whole result the current one, in one step."""
    with open_slice(context, lake, language_model) as work:
        work.demand("narrative")
        stored = publish(work)
        yield materialization(
            work, stored, page=dg.MetadataValue.path(str(work.lake.path(stored, PAGE_FILE)))
        )
