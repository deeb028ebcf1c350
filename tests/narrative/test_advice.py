"""A recommended policy, and a figure in doubt, on the first screen and in the terminal."""

import pytest

from orchestration.terminal import print_slice
from whylever.narrative.checker.check import check_text, unreported
from whylever.narrative.facts import read_sheet
from whylever.narrative.stage import write_narrative

NET = {"estimate": 1.3, "interval": [1.13, 1.47]}


def add_policy(entry, *, alone=True, net=NET, recommended=True):
    entry["checks"] = []
    action = entry["actions"]["cut_price"]
    action |= {"warnings": [], "recommended": not alone}
    if alone:
        why = "It helps, but costs at least as much as the gain is worth."
        action["decision"] = {"verdict": "costs_too_much", "why": why, "net_benefit": {"estimate": -0.7}}
    value = {"gain": {"estimate": 0.016, "interval": [0.014, 0.018]}, "net_benefit": net}
    policy = {"recommended": recommended, "targeted": True, "treated": {"cut_price": 500}}
    entry["decision"] = {"message": "Follow the plan.", "policy": policy | {"values": {"policy": value}}}
    return entry


def add_front_door(entry):
    other = {"estimate": -0.009, "interval": [-0.016, -0.002]}
    entry["actions"]["cut_price"]["evidence"] = {"strategies": {"frontdoor": other, "id": {"reason": "x"}}}
    return entry


def faults(text, entry):
    sheet = read_sheet(entry)
    return [fault.kind for fault in check_text(text, [sheet]) + unreported(text, sheet)]


@pytest.mark.parametrize("net", [NET, None])
@pytest.mark.parametrize("alone", [True, False])
def test_a_recommended_policy_leads_or_stands_beside_the_best_action(entry, alone, net):
    narrative = write_narrative(add_policy(entry, alone=alone, net=net))
    assert "picks 500 customers for “cut_price”" in (narrative.headline if alone else narrative.what_to_do)
    assert "policy would lower churn by about 1.60 percentage points" in narrative.what_it_buys
    assert "Take no action" not in narrative.text
    assert faults(narrative.text, entry) == []
    assert faults(narrative.text.replace("1.60 perc", "2.60 perc"), entry) == ["figure"]
    assert "direction" in faults(narrative.text.replace("policy would lower", "policy would raise"), entry)


def test_a_writer_may_not_pass_over_a_recommended_policy(entry):
    text = write_narrative(add_policy(entry, recommended=False)).text
    assert ("policy" in text, faults(text, entry)) == (False, [])
    assert faults(text, add_policy(entry)) == ["unreported"]


def test_a_figure_in_doubt_is_qualified_and_has_the_other_strategy_beside_it(entry):
    narrative = write_narrative(add_front_door(entry))
    assert "might lower churn by about 2.1" in narrative.what_it_buys
    assert "front-door adjustment gives −0.9 percentage points" in narrative.what_it_buys
    assert faults(narrative.text, entry) == []
    assert faults(narrative.text.replace("gives −0.9", "gives −1.4"), entry) == ["figure"]


def test_the_terminal_gives_the_policy_the_other_strategy_and_the_fairness_flags(entry, capsys):
    checks = [check | {"blocking": False} for check in entry["checks"]]
    impact = {"verdict": "widens", "message": "It widens the gap."}
    add_front_door(add_policy(entry)).update(checks=checks, simulated=False, narrative=None, report="r.html")
    entry["fairness"] = {"columns": {"region": {"actions": {"cut_price": impact}}}}
    for action in entry["actions"].values():
        action["units"] = "probability"
    print_slice(entry)
    printed = capsys.readouterr().out
    assert "Follow the plan." in printed
    assert "Price acts directly. For comparison, front-door adjustment gives −0.9" in printed
    assert "Fairness flag, cut_price, by region: It widens the gap." in printed


def test_a_text_rests_on_the_rows_used_and_does_not_repeat_the_outcome_as_its_unit(entry):
    entry |= {
        "rows_used": 18_000,
        "outcome": {"column": "spend $", "units": "units of spend $", "goal": "decrease"},
    }
    text = write_narrative(entry).text
    assert "This rests on 18,000 customers." in text
    assert "“spend $” by about 0.021 units." in text
    assert faults(text, entry) == []
