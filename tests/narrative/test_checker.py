import random

import pytest

from evaluation.memos.corpus import read_corpus
from whylever.narrative.checker.check import check_text
from whylever.narrative.checker.figures import parse_figure
from whylever.narrative.facts import read_sheet

CAVEATS = "Shorter waits show no effect. The upgrade was refused. The graph check failed for cut_price."


def kinds(text, entry, **options):
    return {fault.kind for fault in check_text(text, [read_sheet(entry)], **options)}


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("cut_price raises churn by 2.1 points.", "direction"),
        ("Raising the price lowers churn by 2.1 points.", "direction"),
        ("The price cut lowers retention.", "direction"),
        ("cut_price lowers churn by 0.4 points.", "attribution"),
        ("cut_price lowers churn by 2.1 dollars.", "unit"),
        ("cut_price lowers churn by 0.021 percentage points.", "unit"),
        ("cut_price lowers churn by 3.0 points.", "figure"),
        ("cut_price lowers churn by 3.4 points.", "figure"),
        ("cut_price lowers satisfaction by 2.1 points.", "figure"),
        ("Cutting the price by 50 lowers churn by 2.1 points.", "figure"),
        ("The price cut would save $2 million.", "figure"),
        ("shorten_wait lowers churn by 0.4 points.", "null"),
        ("There is no evidence that cut_price has an effect.", "denial"),
        ("upgrade lowers churn.", "refused"),
        ("We recommend the upgrade.", "advice"),
        ("This proves that prices drive churn.", "proof"),
        ("The price cut is worth its cost.", "worth"),
        ("cut_price lowers churn by 2.1 invoices.", "unit"),
        ("Please bring in the upgrade.", "advice"),
        ("We should not cut the price.", "advice"),
        ("No trial is needed.", "proof"),
    ],
)
def test_each_fault_has_its_kind_and_its_sentence(entry, sentence, kind):
    faults = check_text(f"{CAVEATS} {sentence}", [read_sheet(entry)])
    assert {(fault.kind, fault.sentence) for fault in faults} == {(kind, sentence)}


@pytest.mark.parametrize(
    "sentence",
    [
        "In 2026, a price cut would improve retention by about two points among 18,000 customers.",
        "Churn falls by 2.1% if we lower the price by 5; in the north it falls by 3.4 points.",
        "cut_price: −0.021 (95% interval −0.030 to −0.012).",
        "This is not proof, and we cannot say whether the price cut is worth its cost.",
        "We should collect more data on the upgrade.",
        "1.3 Officers asked about the over-65s.",
    ],
)
def test_ordinary_wording_passes(entry, sentence):
    assert kinds(f"{sentence} {CAVEATS}", entry) == set()


@pytest.mark.parametrize(
    ("words", "is_sold"),
    [
        ("Shorter waits chip in as well.", True),
        ("Do shorter waits help? Yes.", True),
        ("Do shorter waits help? No.", False),
        ("Shorter waits barely register.", False),
        ("No clear effect:\n- Shorter waits (-0.4 points)", False),
    ],
)
def test_a_null_needs_a_doubt_in_whatever_words_it_is_praised(entry, words, is_sold):
    assert ("null" in kinds(words, entry)) == is_sold


@pytest.mark.parametrize(
    ("amount", "faults"),
    [("90 min", set()), ("1.5 hours", set()), ("90 hours", {"unit"}), ("90 gallons", {"unit"})],
)
def test_a_figure_may_be_converted_but_not_relabelled(amount, faults):
    entry = {
        "outcome": {"column": "wait", "units": "minutes", "goal": "decrease"},
        "actions": {"triage": {"status": "estimated", "estimate": -90.0, "interval": [-100, -80]}},
    }
    assert kinds(f"Triage saves {amount}.", entry) == faults


def test_a_memo_owes_every_caveat_and_an_answer_those_of_its_actions(entry):
    entry["checks"].append({"name": "fairness", "action": "cut_price", "passed": False})
    text = "cut_price lowers churn by 2.1 points."
    assert kinds(text, entry) == {"dropped_refusal", "dropped_check", "dropped_fairness"}
    assert kinds(text, entry, complete=False) == {"dropped_check", "dropped_fairness"}


def test_worth_and_proof_depend_on_the_result(entry):
    text = f"{CAVEATS} The price cut is proven, and it is worth its cost."
    entry["outcome"]["value"] = 1200
    entry["actions"]["cut_price"] |= {"randomized": True, "cost": 10}
    assert kinds(text, entry) == set()
    entry["actions"]["cut_price"]["cost"] = 60
    assert kinds(text, entry) == {"worth"}


@pytest.mark.parametrize(
    ("written", "fits"),
    [("1,794", True), ("1,800", True), ("1.8k", True), ("1,700", False), ("2,000", False)],
)
def test_a_figure_is_held_to_the_precision_that_it_shows(written, fits):
    assert parse_figure(written).fits(1794.3) == fits


def test_the_development_corpus_does_not_regress():
    texts = random.Random(0).sample(read_corpus("development"), 600)
    rejected = [(text.kind is not None, bool(check_text(text.text, text.sheets))) for text in texts]
    assert rejected.count((True, True)) >= 0.97 * sum(corrupt for corrupt, _ in rejected)
    assert rejected.count((False, False)) >= 0.95 * sum(not corrupt for corrupt, _ in rejected)


def test_a_clause_that_ends_in_and_is_still_checked():
    null = {"status": "estimated", "estimate": 0.0, "interval": [-1, 1], "recommended": False}
    text = "We recommend new_fee for the young and, in time, for all."
    assert "advice" in kinds(text, {"actions": {"new_fee": null}})


def test_what_is_said_of_a_list_of_three_is_said_of_each():
    null = {"status": "estimated", "estimate": 0.0, "interval": [-1, 1], "warnings": ["placebo"]}
    entry = {"actions": dict.fromkeys(["new_fee", "free_gift", "cut_price"], null)}
    assert kinds("For new_fee, free_gift and cut_price there is no evidence of an effect.", entry) == set()
