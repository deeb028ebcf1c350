"""What each sheet of the workbook holds. All records of one sheet have the same keys, in the same order."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from whylever.report.vocabulary import check_status, plain
from whylever.slice_result import SliceResult
from whylever.verdicts import Estimate, Refusal

Record = dict[str, Any]
Records = Iterable[Record]

WORKBOOK_FORMAT = 1


def sheets_of(result: SliceResult, notice: str = "") -> dict[str, Records]:
    """A refused slice has the first three sheets alone. A `notice` stands first."""
    sheets = {"Answer": _answer(result, notice), "Effects": _effects(result), "Checks": _checks(result)}
    if result.refused:
        return sheets
    return sheets | {
        "Decision": _decision(result),
        "Groups": _groups(result),
        "Segments": _segments(result),
        "Policy": _policy(result),
        "Policy rules": _rules(result),
        "Who gets what": _assignments(result),
        "Fairness": _fairness(result),
        "Fairness gaps": _gaps(result),
        "Fairness context": _context(result),
        "Sensitivity": _sensitivity(result),
        "Scenarios": _scenarios(result),
        "Mechanisms": _mechanisms(result),
        "Prediction": _attribution(result),
        "Anomalies": _anomalies(result),
        "Edges": (_named(edge.to_dict()) for edge in (result.discovered.edges if result.discovered else ())),
        "Disagreements": (
            _named(asdict(found)) for found in (result.discovered.disagreements if result.discovered else ())
        ),
        "Assumptions": (
            {"Action": name, "Assumption": text}
            for name, effect in result.answered.items()
            for text in effect.assumptions
        ),
    }


def _spread(name: str, found: Estimate | None) -> Record:
    keys = (name, f"{name}, lower 95%", f"{name}, upper 95%")
    return dict(zip(keys, (found.estimate, *found.interval), strict=True)) if found else dict.fromkeys(keys)


def _named(record: Record) -> Record:
    return {plain(key): value for key, value in record.items()}


def _pick(holder: object, *fields: str) -> Record:
    """A result's fields under plain headings; empty cells where there is no result."""
    return {plain(name): getattr(holder, name) if holder else None for name in fields}


def _refusal(found: object) -> Record:
    refusal = found if isinstance(found, Refusal) else None
    return {
        "Status": "refused" if refusal else "estimated",
        **_pick(refusal, "reason", "message", "next_step"),
    }


def _answer(result: SliceResult, notice: str) -> Records:
    spec, lock, narrative = result.spec, result.locked.lock, None if result.refused else result.narrative
    items = [
        *([("Notice", notice)] if notice else []),
        ("Domain", result.domain),
        ("Vintage", result.vintage),
        ("Status", "refused" if result.refused else "answered"),
        *([("Answer", narrative.headline), *narrative.parts.items()] if narrative else []),
        ("Outcome", spec.outcome.column),
        ("Goal", spec.outcome.goal),
        ("Units", result.units),
        ("Reading", "Estimates are changes in the outcome. Gains are signed so that more is better."),
        ("Rows", result.data.rows if result.data else None),
        ("Simulated", "yes" if result.notes.simulated else "no"),
        ("Locked", f"by {lock.by} on {lock.at[:10]}" if lock and not result.locked.refusal else "no"),
        *(
            ("Review", f"{one.action}: {one.status(result.hashes)}; {one.by}, {one.at[:10]}: {one.reason}")
            for one in result.reviews
        ),
        *(
            (name.capitalize() if name == "seed" else f"Hash of the {name}", value)
            for name, value in result.hashes.items()
        ),
        ("Workbook format", WORKBOOK_FORMAT),
    ]
    return ({"Item": item, "Value": value} for item, value in items)


def _effects(result: SliceResult) -> Records:
    for name in result.ranked:
        effect, choice = result.answered.get(name), result.choices.get(name)
        yield {
            "Action": name,
            **_pick(choice, "verdict"),
            **_spread("Estimate", effect.value if effect else None),
            **_pick(effect, "units", "description", "population", "population_rows", "method"),
            **_pick(effect.plan if effect else None, "strategy"),
            "Warnings": ", ".join(effect.warnings) if effect else None,
            **_refusal(result.actions[name]),
        }


def _checks(result: SliceResult) -> Records:
    for check in result.all_checks:
        yield {"Check": check.name, "Result": check_status(check)[0], **_pick(check, "action", "message")}


def _decision(result: SliceResult) -> Records:
    for name in filter(result.choices.__contains__, result.ranked):
        choice = result.choices[name]
        record = {"Action": name, **_pick(choice, "rank", "verdict", "why", "probability_best")}
        record["Tied with"] = ", ".join(choice.tied_with)
        for measure in ("gain", "cost", "net_benefit", "gain_per_cost", "risk_adjusted"):
            record |= _spread(plain(measure), getattr(choice, measure))
        yield record | {"What would change it": choice.tipping.message if choice.tipping else None}


def _groups(result: SliceResult) -> Records:
    for name, effect in result.answered.items():
        for column, groups in effect.groups.items():
            for level in (*groups.levels, *groups.unjudged):
                yield {
                    "Action": name,
                    "Column": column,
                    "Level": level,
                    "Rows": groups.rows.get(level),
                    **_spread("Estimate", groups.levels.get(level)),
                    "Note": groups.unjudged.get(level, "Exploratory"),
                }


def _segments(result: SliceResult) -> Records:
    for name, variation in (result.heterogeneity.actions if result.heterogeneity else {}).items():
        for segment in variation.segments or (None,):
            yield {
                "Action": name,
                **_pick(segment, "rule", "rows"),
                **_spread("Gain", segment.gain if segment else None),
                **_pick(variation, "p_value", "learner", "message"),
            }


def _policy(result: SliceResult) -> Records:
    if result.decisions and (policy := result.decisions.policy):
        for way, value in policy.values.items():
            yield {
                "Way": way,
                **_pick(value, "share_treated", "cost"),
                **_spread("Gain", value.gain),
                **_spread("Net benefit", value.net_benefit),
            }


def _rules(result: SliceResult) -> Records:
    if result.decisions and (policy := result.decisions.policy):
        for rule in policy.rules:
            yield {
                "Who": " and ".join(rule.conditions) or "Anyone",
                **_pick(rule, "action", "treated", "rows"),
            }


def _assignments(result: SliceResult) -> Records:
    """The rows that get an action."""
    if result.decisions and result.decisions.policy:
        table = result.decisions.assignments
        chosen = table[table["action"].fillna("") != ""]
        for cells in chosen.astype(object).where(chosen.notna(), None).itertuples(index=False, name=None):
            yield dict(zip(chosen.columns, cells, strict=True))


def _impacts(result: SliceResult) -> Iterable[tuple[Record, Any]]:
    for column, found in (result.fairness.columns if result.fairness else {}).items():
        for name, impact in (*found.actions.items(), ("(the policy)", found.policy)):
            if impact:
                yield {"Column": column, "Action": name}, impact


def _fairness(result: SliceResult) -> Records:
    for subject, impact in _impacts(result):
        for level, group in impact.groups.items():
            record = subject | {"Group": level, "Rows": group.rows}
            for measure in ("receives", "gain", "before", "after"):
                record |= _spread(plain(measure), getattr(group, measure))
            yield record


def _gaps(result: SliceResult) -> Records:
    for subject, impact in _impacts(result):
        record = subject | dict(zip(("Best off", "Worst off"), impact.between, strict=True))
        for measure in ("gap_before", "gap_after", "gap_change"):
            record |= _spread(plain(measure), getattr(impact, measure))
        yield record | _pick(impact, "verdict", "message")


def _context(result: SliceResult) -> Records:
    for column, found in (result.fairness.columns if result.fairness else {}).items():
        if context := found.context:
            yield {
                "Column": column,
                **_spread("Ratio of adverse rates", context.adverse.value if context.adverse else None),
                **_spread(
                    "Ratio of favourable rates", context.favourable.value if context.favourable else None
                ),
                **_spread("Equalized odds", context.equalized_odds),
                "Too small to judge": ", ".join(found.too_small),
                "Message": context.message,
            }


def _sensitivity(result: SliceResult) -> Records:
    for name, effect in result.answered.items():
        if found := effect.evidence.sensitivity:
            for bound in found.bounds or (None,):
                yield {
                    "Action": name,
                    **_pick(found, "robustness_value", "robustness_value_interval", "partial_r2"),
                    **_pick(bound, "benchmark", "multiple", "r2_lever", "r2_outcome"),
                    **_spread("Adjusted", bound.adjusted if bound else None),
                }


def _scenarios(result: SliceResult) -> Records:
    for name, found in (result.scenarios.scenarios if result.scenarios else {}).items():
        answer = None if isinstance(found, Refusal) else found
        for change in answer.changes if answer else (None,):
            yield {
                "Scenario": name,
                **_pick(change, "column", "level", "units", "before", "after"),
                **_spread("Change", change.change if change else None),
                **_pick(answer, "standing", "model_class"),
                **_refusal(found),
            }


def _mechanisms(result: SliceResult) -> Records:
    for name, answer in (result.mechanisms.answered if result.mechanisms else {}).items():
        yield {
            "Action": name,
            **_pick(answer, "theorem", "effective_rows"),
            **_spread("Predicted mean", answer.predicted),
            **_pick(answer.measured, "arm", "rows"),
            **_spread("Measured mean", answer.measured.mean if answer.measured else None),
        }


def _attribution(result: SliceResult) -> Records:
    if attribution := result.attribution:
        for found in attribution.columns:
            fields = _pick(found, "rank", "column", "role", "mean_absolute", "share", "reading")
            yield fields | {"Scale of the SHAP values": attribution.scale}


def _anomalies(result: SliceResult) -> Records:
    for found in result.anomalies.top if result.anomalies else ():
        keys = ", ".join(f"{key} {value}" for key, value in found.keys.items())
        yield {"Record": keys, **_pick(found, "line", "score", "column", "observed", "expected", "chance")}
