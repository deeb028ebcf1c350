"""Stage results as plain rows, for the lake's views and for the tables in Dagster's UI."""

from typing import Any

import pandas as pd
import pyarrow as pa

from resources.views import view_columns
from whylever.attribution.result import Attribution
from whylever.decisions.result import Decisions
from whylever.discovery.result import DiscoveredGraph
from whylever.drift.result import VintageChange
from whylever.fairness.result import Fairness
from whylever.heterogeneity.result import Heterogeneity
from whylever.scm.result import Scenarios
from whylever.slice_result import SliceResult
from whylever.stability.result import Replicate, Stability
from whylever.verdicts import Estimate

Rows = list[dict[str, Any]]

_ARROW_TYPES = {"TEXT": pa.string(), "BIGINT": pa.int64(), "DOUBLE": pa.float64(), "BOOLEAN": pa.bool_()}


def slice_views(result: SliceResult) -> dict[str, pd.DataFrame]:
    """The small views of one slice. They come from the result that the page shows, so the two agree."""
    document = result.to_dict()
    rows = {
        "slices": [_slice_row(result, document)],
        "effects": effect_rows(document["actions"]),
        "checks": document["checks"],
        "group_effects": _group_rows(result),
        "decisions": decision_rows(result.decisions) if result.decisions else [],
        "edges": edge_rows(result.discovered) if result.discovered else [],
        "heterogeneity": heterogeneity_rows(result.heterogeneity) if result.heterogeneity else [],
        "fairness": fairness_rows(result.fairness) if result.fairness else [],
        "scenarios": scenario_rows(result.scenarios) if result.scenarios else [],
        "attribution": attribution_rows(result.attribution) if result.attribution else [],
        "reviews": _review_rows(result),
    }
    return typed_views(rows)


def typed_views(rows: dict[str, Rows]) -> dict[str, pd.DataFrame]:
    return {view: _typed(view, found) for view, found in rows.items()}


def effect_rows(actions: dict[str, dict[str, Any]]) -> Rows:
    """`actions` is that of the `--json` document. A refused action has a row, and no number."""
    return [
        {"action": name}
        | {key: entry.get(key) for key in ("status", "lever", "strategy", "estimate")}
        | dict(zip(("lower", "upper"), entry.get("interval") or (None, None), strict=True))
        | {key: entry.get(key) for key in ("units", "population", "reason", "message", "next_step")}
        | {"warnings": ", ".join(entry.get("warnings", ()))}
        for name, entry in actions.items()
    ]


def decision_rows(decisions: Decisions) -> Rows:
    return [
        {"action": name, "rank": choice.rank, "recommended": choice.recommended, "verdict": choice.verdict}
        | _spread(choice.gain, "gain")
        | {"cost": choice.cost.estimate if choice.cost else None}
        | _spread(choice.net_benefit, "net_benefit")
        | {"probability_best": choice.probability_best, "why": choice.why}
        for name, choice in decisions.actions.items()
    ]


def edge_rows(graph: DiscoveredGraph) -> Rows:
    return [{key: edge.to_dict()[key] for key in view_columns("edges")} for edge in graph.edges]


def heterogeneity_rows(heterogeneity: Heterogeneity) -> Rows:
    return [
        {"action": name} | {key: getattr(found, key) for key in ("found", "p_value", "learner", "message")}
        for name, found in heterogeneity.actions.items()
    ]


def fairness_rows(fairness: Fairness) -> Rows:
    """A row for each group under each action; the budgeted policy's rows have no action."""
    return [
        {"sensitive": column, "action": action, "level": level, "rows": group.rows}
        | {"receives": group.receives.estimate, **_spread(group.gain, "gain"), "verdict": impact.verdict}
        for column, found in fairness.columns.items()
        for action, impact in [*found.actions.items(), (None, found.policy)]
        if impact
        for level, group in impact.groups.items()
    ]


def scenario_rows(scenarios: Scenarios) -> Rows:
    return [
        {"scenario": name, "variable": change.column, "level": change.level}
        | {"before": change.before, "after": change.after, **_spread(change.change)}
        | {"standing": answer.standing}
        for name, answer in scenarios.answered.items()
        for change in answer.changes
    ]


def attribution_rows(attribution: Attribution) -> Rows:
    return [
        {"variable": found.column}
        | {key: getattr(found, key) for key in ("role", "rank", "mean_absolute", "share", "reading")}
        for found in attribution.columns
    ]


def stability_rows(stability: Stability) -> Rows:
    return [
        {"action": name, "replicates": stability.replicates, "refused": found.refused}
        | {"same_sign": found.same_sign, "ranked_first": found.first, **_spread(found.bootstrap)}
        for name, found in stability.actions.items()
    ]


def replicate_rows(replicates: list[Replicate]) -> Rows:
    return [
        {"replicate": one.number, "action": name, "estimate": one.estimates.get(name)}
        | {
            "rank": one.ranking.index(name) + 1 if name in one.ranking else None,
            "reason": one.refused.get(name),
        }
        for one in replicates
        for name in (*one.estimates, *one.refused)
    ]


def drift_rows(change: VintageChange) -> Rows:
    shared = {"population_changed": change.population_changed, "graph_changed": change.graph_changed}
    return [
        {"earlier": change.earlier, "action": name, "effect_changed": found.changed}
        | {**_spread(found.difference, "difference"), "p_value": found.p_value, **shared}
        for name, found in change.effects.items()
    ]


def _slice_row(result: SliceResult, document: dict[str, Any]) -> dict[str, Any]:
    return {
        "status": document["status"],
        "rows": document["rows"],
        "best": result.decisions.best if result.decisions else None,
        "headline": result.narrative.headline if result.narrative else None,
        "locked_by": (document["lock"] or {}).get("by"),
        "seed": result.hashes["seed"],
        **{f"{name}_hash": result.hashes[name] for name in ("spec", "data", "code")},
    }


def _group_rows(result: SliceResult) -> Rows:
    return [
        {"action": name, "sensitive": column, "level": level, **_spread(estimate)}
        for name, effect in result.answered.items()
        for column, groups in effect.groups.items()
        for level, estimate in groups.levels.items()
    ]


def _review_rows(result: SliceResult) -> Rows:
    return [
        review.to_dict(result.hashes) | {"reviewer": review.by, "reviewed_at": review.at}
        for review in result.reviews
    ]


def _spread(found: Estimate | None, name: str = "") -> dict[str, float | None]:
    keys = (name, f"{name}_lower", f"{name}_upper") if name else ("estimate", "lower", "upper")
    return dict(zip(keys, (found.estimate, *found.interval), strict=True)) if found else dict.fromkeys(keys)


def _typed(view: str, rows: Rows) -> pd.DataFrame:
    schema = pa.schema((name, _ARROW_TYPES[kind]) for name, kind in view_columns(view).items())
    return pa.Table.from_pylist(rows, schema).to_pandas(types_mapper=pd.ArrowDtype)
