import pytest

from whylever.narrative.checker.check import check_text
from whylever.narrative.facts import read_sheet


def action(estimate, cost, net):
    return {
        "status": "estimated",
        "estimate": estimate,
        "interval": [estimate - 1, estimate + 1],
        "cost": cost,
        "recommended": net > 0,
        "rank": 1 if net > 0 else 2,
        "decision": {"cost": {"estimate": cost}, "net_benefit": {"estimate": net}},
    }


def kinds(text, second_net=-660):
    entry = {
        "outcome": {"column": "downtime", "units": "hours", "goal": "decrease", "mean": 38, "value": 200},
        "labels": {"row": "machine", "rows": "machines"},
        "actions": {"sensors": action(-9.5, 650, 1250), "free_servicing": action(-4.2, 1500, second_net)},
    }
    return {fault.kind for fault in check_text(text, [read_sheet(entry)])}


@pytest.mark.parametrize(
    ("template", "right", "wrong", "kind"),
    [
        ("Sensors mean 9.5 fewer {}.", "hours", "breakdowns", "unit"),
        ("Downtime averages 38 {}.", "hours", "visits", "unit"),
        ("Downtime averages {} minutes.", "2,280", "38", "unit"),
        ("Sensors net $1,250 {}.", "per machine a year", "a month", "unit"),
        ("Sensors clear ${}.", "1,250", "650", "figure"),
        ("Sensors cost ${}.", "650", "1,250", "figure"),
        ("| Action | Net per machine |\n| Sensors | ${} |", "1,250", "650", "figure"),
        ("Sensors save 9.5 hours; the mean downtime was {}.", "38", "57", "figure"),
        ("Downtime is currently {} hours.", "38", "28.5", "figure"),
        ("Sensors save 9.5 hours, then servicing at 4.2 hours {}.", "lower", "higher", "direction"),
        ("Sensors bring a reduction in downtime of {} hours.", "9.5", "6", "figure"),
        ("Sensors mean {} hours less downtime than before.", "9.5", "5.3", "figure"),
        ("Sensors save 9.5 hours (8.5 to {}).", "10.5", "9.5", "figure"),
        ("The kit {} its cost of $650.", "covers", "fails to cover", "worth"),
        ("We should expand {} right away.", "sensors", "servicing", "advice"),
        ("Expanding {} makes sense.", "sensors", "servicing", "advice"),
        ("Sensors save about 9.5 hours, with a 95% interval of 8.5 to {} hours.", "10.5", "14.2", "figure"),
        ("Downtime fell 9.5 hours (8.5 to {}).", "10.5", "14.2", "figure"),
        ("1. Sensors. Downtime down 9.5 hours. Cost $650. {}.", "Recommended", "Not recommended", "advice"),
    ],
)
def test_one_changed_word_makes_a_fault(template, right, wrong, kind):
    assert kinds(template.format(right)) == set()
    assert kinds(template.format(wrong)) == {kind}


@pytest.mark.parametrize("text", ["We should stop free servicing.", "We recommend rejecting both changes."])
def test_advice_to_stop_is_a_fault_only_against_a_recommendation(text):
    assert kinds(text, second_net=100) == {"advice"}
    assert kinds(text, second_net=-660) == set()


@pytest.mark.parametrize(("net", "faults"), [("1,250", set()), ("650", {"figure"})])
def test_a_padded_table_keeps_its_columns(net, faults):
    table = (
        "| Action   | Downtime | Cost | Net benefit |\n"
        "|----------|----------|------|-------------|\n"
        f"| Sensors | -9.5     | $650 | ${net}      |\n"
    )
    assert kinds(table) == faults


@pytest.mark.parametrize(
    "text", ["Sensors make no difference at all.", "Sensors: -9.5 hours. No evidence that they work."]
)
def test_a_real_effect_may_not_be_denied(text):
    assert kinds(text) == {"denial"}
