"""What a language model is shown of a slice: names and aggregates from the fact sheet, and never a row."""

from typing import Any

from whylever import wording
from whylever.narrative.facts import ActionFacts, Amount, FactSheet

# More levels than this are a list of individuals as often as of groups.
MOST_GROUPS = 12

RULES = """\
- Use only the facts. Give each figure as it stands there, with its unit, its action and its direction.
- Call each action by its name or its label.
- Where "evidence" is "none", say that there is no evidence of an effect, and give no figure.
- Say of each refused action that it cannot be estimated, and why. Give it no figure and no direction.
- Report every item of "warnings", with its action.
- If there is a "recommended_policy", call it "the budgeted policy", advise it, and give its change.
- Unless an action is randomized, never say that anything is proved or certain.
- Unless an action has a net benefit, never say whether it is worth its cost.
- Write plain sentences for a manager, with no markup and no jargon."""


def brief(sheet: FactSheet) -> dict[str, Any]:
    return {
        "outcome": sheet.outcome_name,
        "goal": sheet.outcome.goal,
        "rows": f"{sheet.rows or 0:,} {sheet.labels.rows}",
        "actions": [_action(sheet, name, action) for name, action in sheet.actions.items()],
        **_policy(sheet),
        "warnings": [
            {"check": caveat.name, "action": caveat.action, "message": caveat.message}
            for caveat in sheet.caveats
        ],
    }


def change_in_words(sheet: FactSheet, amount: Amount) -> str:
    estimate, units = amount.estimate or 0.0, sheet.units or ""
    if amount.interval is None:
        return wording.change(estimate, (estimate, estimate), units)
    return wording.change_with_interval(estimate, amount.interval, units)


def second_opinion(sheet: FactSheet, action: ActionFacts) -> str:
    """Such as "front-door adjustment gives +8.9 percentage points (…)"; empty if there is no other."""
    found = action.second_opinions.items()
    return "; ".join(f"{strategy} gives {change_in_words(sheet, amount)}" for strategy, amount in found)


def groups_in_words(sheet: FactSheet, action: ActionFacts) -> dict[str, dict[str, str]]:
    return {
        column: {level: change_in_words(sheet, amount) for level, amount in levels.items()}
        for column, levels in action.groups.items()
        if len(levels) <= MOST_GROUPS
    }


def _policy(sheet: FactSheet) -> dict[str, Any]:
    if not (sheet.policy and sheet.policy_effect):
        return {}
    change = change_in_words(sheet, sheet.policy_effect)
    return {"recommended_policy": {"rows_picked": sheet.policy.treated, "change_over_all_rows": change}}


def _action(sheet: FactSheet, name: str, action: ActionFacts) -> dict[str, Any]:
    facts: dict[str, Any] = {"name": name, "label": action.label, "does": action.description}
    if action.refused:
        facts |= {"refused": action.message or action.reason, "next_step": action.next_step}
    elif action.null:
        facts |= {"evidence": "none"}
    else:
        net = action.decision.net_benefit
        facts |= {
            "direction": "raises the outcome" if (action.estimate or 0) > 0 else "lowers the outcome",
            "change": change_in_words(sheet, action),
            "among": wording.population(action.population, sheet.labels.rows),
            "recommended": action.recommended,
            "rank": action.rank,
            "randomized": action.randomized,
            "net_benefit": net and f"{wording.number(net.estimate or 0)} per {sheet.labels.row}",
        }
    return {key: value for key, value in facts.items() if value not in (None, "")}
