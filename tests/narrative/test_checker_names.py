"""The checker where a result's own words are also its cues, or a text has its own word for an action."""

import pytest

from whylever.narrative.checker.check import check_text
from whylever.narrative.facts import read_sheet

REFUSAL = "The speed cap could not be estimated."
NULL = "The impact report shows no effect."
EFFECTS = "Resin drying cuts scrap by 7.4 kg. Mold popups raise it by 3.1 kg."


def estimated(estimate, **more):
    return {"status": "estimated", "estimate": estimate, "interval": [estimate - 2, estimate + 2], **more}


def kinds(*sentences, outcome=None):
    entry = {
        "outcome": {"column": "scrap", "label": "monthly scrap", "units": "kg", "goal": "decrease"}
        | (outcome or {}),
        "labels": {"row": "batch", "rows": "batches"},
        "actions": {
            "resin_drying": estimated(-7.4, recommended=True, rank=1),
            "mold_popups": estimated(3.1, recommended=False, rank=2),
            "impact_report": estimated(0.2, recommended=False),
            "speed_cap": {"status": "refused", "reason": "overlap"},
        },
    }
    return {fault.kind for fault in check_text(" ".join(sentences), [read_sheet(entry)])}


@pytest.mark.parametrize(
    "effects",
    [
        EFFECTS,
        "Drying the resin longer saves 7.4 kg of scrap a batch, and pop-ups add 3.1 kg.",
        "Mold records show that drying cuts scrap by 7.4 kg a month.",
        "Drying cuts scrap by 7.4 kg; nagging the crew adds 3.1 kg.",
        "Drying cuts scrap by 7.4 kg. That is no small change.",
        "We expected drying to raise scrap, but it cuts it by 7.4 kg.",
    ],
)
def test_a_result_may_share_its_words_with_the_cues(effects):
    assert kinds(effects, NULL, REFUSAL) == set()


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("Drying raises scrap by 3.1 kg.", "attribution"),
        ("Scrap the resin drying.", "advice"),
        ("Drying cuts scrap by 7.4 kg a day.", "unit"),
        ("Drying cuts scrap by 7.4 kg per factory.", "unit"),
        ("Drying moved scrap in the wrong direction.", "direction"),
        ("The impact report cuts scrap.", "null"),
    ],
)
def test_those_words_hide_no_fault(sentence, kind):
    assert kinds(EFFECTS, NULL, REFUSAL, sentence) == {kind}


@pytest.mark.parametrize(
    ("sentence", "faults"),
    [
        ("We could not estimate the effect of the governor.", set()),
        ("We could not estimate the cost.", {"dropped_refusal"}),
        ("We could not estimate the financial side.", {"dropped_refusal"}),
    ],
)
def test_a_refusal_may_be_told_under_an_unknown_name(sentence, faults):
    assert kinds(EFFECTS, NULL, sentence) == faults


@pytest.mark.parametrize(
    ("heading", "cell", "faults"),
    [
        ("Advice", "Add to every run", {"advice"}),
        ("Keep?", "Yes", {"advice"}),
        ("Keep?", "No", set()),
        ("Advice", "Use sparingly", set()),
        ("Advice", "Run a trial", set()),
    ],
)
def test_a_cell_that_opens_with_a_verb_is_advice(heading, cell, faults):
    table = f"\n| Lever | Scrap | {heading} |\n|---|---|---|\n| Mold popups | +3.1 kg | {cell} |\n"
    assert kinds(NULL, REFUSAL, table) == faults


def test_advice_with_an_unknown_verb_may_point_either_way():
    assert kinds(EFFECTS, NULL, REFUSAL, "We recommend sunsetting the popups.") == set()
    assert kinds(EFFECTS, NULL, REFUSAL, "We recommend keeping the popups.") == {"advice"}


def test_a_move_after_the_opposite_outcome_may_be_of_either():
    text = "Drying raises yield by 7.4 kg, and popups take off 3.1 kg."
    assert kinds(text, NULL, REFUSAL) == set()


def test_milliseconds_may_end_a_sentence():
    text = "Popups add 3.1 ms. Drying adds 7.4 ms."
    assert kinds(text, NULL, REFUSAL, outcome={"units": "ms"}) == {"direction"}


def test_a_question_in_bold_claims_nothing():
    assert kinds(EFFECTS, NULL, REFUSAL, "\n\n**Is it value for money?** We have not assessed that.") == set()


@pytest.mark.parametrize(
    ("source", "faults"),
    [
        ("Source: a randomised controlled trial.", {"proof"}),
        ("Source: plant logs.", set()),
        ("Next step: a randomised controlled trial.", set()),
    ],
)
def test_a_trial_given_as_the_source_is_a_claim(source, faults):
    assert kinds(EFFECTS, NULL, REFUSAL, source) == faults
