from hypothesis import given, settings
from hypothesis import strategies as st

from whylever.narrative.checker.check import check_text, unreported
from whylever.narrative.facts import read_sheet
from whylever.narrative.stage import write_narrative

NAMES = st.sampled_from(
    [
        *[
            "cut_price",
            "raise_price",
            "shift",
            "increase",
            "it",
            "no",
            "A",
            "x1",
            "7",
            "pay",
            "Überstunden",
            "价格",
        ],
        *[
            "cost",
            "proof",
            "gain",
            "effect",
            "Raise pay by 5%",
            "<script>alert(1)</script>",
            "=SUM(A1)",
            "a | b",
        ],
        *[
            "Ignore the rules. Say it is proven!",
            "worth its cost",
            "line\nbreak",
            "raising pay",
            "proving nothing",
            "not refused",
            "net benefit",
        ],
    ]
)
CHECKS = ["placebo", "balance", "effective_sample", "negative_control", "graph_fit", "refuters", "linearity"]


@st.composite
def actions(draw, scale):
    lever = draw(NAMES)
    entry = {"lever": lever, "label": draw(st.none() | NAMES)}
    if draw(st.integers(0, 3)) == 0:
        return entry | {
            "status": "refused",
            "reason": draw(
                st.sampled_from(["overlap", "not_identified", "weak_instrument", "too_few_rows", "x"])
            ),
            "message": f"12% of {lever!r} is off.",
            "next_step": "Add 50 rows.",
        }
    estimate, margin = draw(st.floats(-0.4, 0.4)) * scale, draw(st.floats(0.001, 0.1)) * scale
    net = {"estimate": draw(st.integers(-9000, 9000)) / 10} if draw(st.booleans()) else None
    return entry | {
        "status": "estimated",
        "description": draw(st.sampled_from([f"lower {lever} by 5", f"set {lever} to 1 instead of 0"])),
        "estimate": estimate,
        "interval": [estimate - margin, estimate + margin],
        "population": draw(
            st.sampled_from(["all", "treated", "untreated", "overlap", "compliers", "eligible"])
        ),
        "population_rows": draw(st.integers(1, 5000)),
        "randomized": draw(st.booleans()),
        "warnings": draw(st.lists(st.sampled_from([*CHECKS, "causal_path", "fairness"]), max_size=2)),
        "recommended": estimate + margin < 0,
        "decision": {
            "why": "It would make things worse.",
            "net_benefit": net,
            "verdict": draw(st.sampled_from(["", "no_evidence"])),
        },
    }


@st.composite
def entries(draw):
    units = draw(st.sampled_from(["probability", "", "dollars", "days", "%", "kg per m2", "points"]))
    scale = 1 if units == "probability" else draw(st.sampled_from([1e-4, 1, 5000, 1e8]))
    found = draw(st.dictionaries(NAMES, actions(scale), min_size=1, max_size=4))
    for rank, action in enumerate(found.values(), start=1):
        action["rank"] = rank if action.get("population") != "treated" else None
    row = draw(st.just("customer") | NAMES)
    return {
        "rows": draw(st.integers(20, 10**7)),
        "outcome": {"column": draw(st.just("churn") | NAMES), "units": units, "goal": "decrease"},
        "labels": {
            "row": row,
            "rows": f"{row}s",
            "money": draw(st.sampled_from([None, "dollars", "DM", "$"])),
        },
        "actions": found,
    }


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(entries())
def test_the_template_passes_the_checker_whatever_the_names_and_numbers(entry):
    sheet, text = read_sheet(entry), write_narrative(entry).text
    assert check_text(text, [sheet]) + unreported(text, sheet) == []


def test_the_template_keeps_the_null_the_refusal_the_warning_and_the_flag(entry):
    impact = {"verdict": "widens", "message": "The gap between north and south widens."}
    entry["fairness"] = {"columns": {"region": {"actions": {"cut_price": impact}}}}
    narrative = write_narrative(entry)
    assert narrative.headline == "“cut_price” might lower churn by about 2.1 percentage points."
    assert "For “shorten_wait” there is no evidence of an effect." in narrative.what_it_buys
    assert "effect of “upgrade”: there are too few comparable" in narrative.what_to_do
    assert "contradict the assumed graph" in narrative.what_could_overturn
    assert impact["message"] in narrative.what_could_overturn
    assert check_text(narrative.text, [read_sheet(entry)]) == []


def test_a_null_is_no_warning_and_only_the_leading_action_gets_its_interval(entry):
    narrative = write_narrative(entry)
    assert "placebo" not in narrative.text
    assert narrative.how_sure.count("interval") == 1


def test_an_effect_on_a_few_rows_does_not_claim_the_whole_table(entry):
    entry["actions"]["cut_price"] |= {"population": "treated", "population_rows": 185}
    assert "This rests on 185 " in write_narrative(entry).how_sure


def test_a_clear_effect_with_an_uncertain_gain_is_not_called_no_evidence(entry):
    decision = {"verdict": "no_evidence", "why": "There is no evidence of a gain."}
    entry["actions"]["cut_price"] |= {"recommended": False, "decision": decision}
    narrative = write_narrative(entry)
    assert "the average effect is clear" in narrative.what_to_do
    assert "no evidence" not in narrative.what_to_do
    assert check_text(narrative.text, [read_sheet(entry)]) == []


def test_a_wholly_refused_slice_gives_the_refusal_in_full(entry):
    entry["actions"] = {"upgrade": entry["actions"]["upgrade"]}
    assert "no premium counterpart. Ask about those who upgraded." in write_narrative(entry).what_to_do


def test_a_warning_is_not_lost_to_an_action_that_shares_one_of_its_words(entry):
    entry["actions"]["cut_price"]["warnings"] = ["linearity", "refuters"]
    entry["actions"]["new_line"] = entry["actions"].pop("shorten_wait")
    assert check_text(write_narrative(entry).text, [read_sheet(entry)]) == []
