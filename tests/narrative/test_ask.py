import json
import re

import numpy as np
import pandas as pd
import pytest
import yaml

from whylever import fit_scm, lock
from whylever.asking.agent import answer_question

GOOD = "Cutting the price lowers churn by 2.1 points, though its graph check failed."
SPEC = {
    "name": "shop",
    "outcome": {"column": "spend", "goal": "increase", "units": "dollars"},
    "graph": {"tiers": [["age"], ["visits"], ["spend"]]},
    "actions": {"invite": {"lever": "visits", "shift": 0.5}},
    "method": "linear",
}


def no_structural_model():
    raise AssertionError("no what-if was asked")


def ask(entry, model, fit=no_structural_model):
    return answer_question("What would it do?", entry, model, fit)


@pytest.fixture(scope="module")
def shop():
    age, noise, luck = np.random.default_rng(0).normal(size=(3, 600))
    visits = 0.5 * age + noise
    return pd.DataFrame({"age": age, "visits": visits, "spend": 8 * visits + 3 * age + 0.3 * luck})


@pytest.fixture
def shop_entry():
    action = {"status": "estimated", "lever": "visits", "estimate": 4.0, "interval": [3.9, 4.1]}
    return {"outcome": SPEC["outcome"], "actions": {"invite": action}}


def test_the_agent_reads_results_through_tools(entry, server):
    model = server.model(("evidence", {"action": "cut_price"}), ("stage_result", {"stage": "graph"}), GOOD)
    answer = ask(entry, model)
    assert (answer.text, answer.writer, answer.tools) == (GOOD, "agent", ("evidence", "stage_result"))
    assert "−3.4 percentage points" in str(server.said("tool"))
    assert "price -> satisfaction" in str(server.said("tool"))


def test_a_wrong_answer_may_be_corrected_once(entry, server):
    assert ask(entry, server.model(GOOD.replace("lowers", "raises"), GOOD)).text == GOOD


@pytest.mark.parametrize(
    "reply",
    [
        "The upgrade lowers churn by 7.7 points.",
        "The upgrade is fine.",
        GOOD.partition(",")[0],
        429,
        "",
        b"{",
    ],
)
def test_an_unusable_answer_gives_way_to_the_template_with_its_refusals(entry, server, reply):
    answer = ask(entry, server.model(reply))
    assert answer.writer == "template"
    assert answer.passed_over
    assert "7.7" not in str(answer)
    assert "We cannot estimate the effect of “upgrade”" in answer.text


def test_an_agent_that_never_stops_or_never_answers_is_cut_off(entry, server):
    assert "too many calls" in ask(entry, server.model(("stage_result", {"stage": "graph"}))).passed_over
    assert "timed out" in ask(entry, server.model(None, seconds=0.2)).passed_over


@pytest.mark.parametrize(("claimed", "writer"), [("2", "agent"), ("3", "template")])
def test_a_what_if_is_run_and_its_figure_is_checked(shop, shop_entry, server, claimed, writer):
    call = ("what_if", {"column": "visits", "verb": "shift", "value": "0.25"})
    model = server.model(call, f"Raising visits by 0.25 would raise spend by about ${claimed}.")
    answer = ask(shop_entry, model, lambda: fit_scm(shop, lock(SPEC, by="test")))
    assert answer.writer == writer
    assert float(re.search(r"about \$?(\d+(\.\d+)?)", answer.text)[1]) == pytest.approx(8 * 0.25, abs=0.1)


def test_a_refused_what_if_is_passed_on_whatever_the_model_says(shop, shop_entry, server):
    call = ("what_if", {"column": "visits", "verb": "shift", "value": "0.25"})
    answer = ask(shop_entry, server.model(call, "Here you are."), lambda: fit_scm(shop, SPEC))
    assert answer.refused
    assert "nobody has locked it" in answer.refusals[0]


def test_a_what_if_is_told_from_the_actions_on_its_lever(shop, shop_entry, server):
    shop_entry["actions"]["invite"]["description"] = "raise visits by 0.5"
    shop_entry["actions"]["flood"] = {"status": "refused", "lever": "visits", "reason": "overlap"}
    call = ("what_if", {"column": "visits", "verb": "shift", "value": "-0.25"})
    for claimed, writer in (("2", "agent"), ("4", "template")):
        model = server.model(call, f"Cutting visits by 0.25 would lower spend by about ${claimed}.")
        answer = ask(shop_entry, model, lambda: fit_scm(shop, lock(SPEC, by="test")))
        assert answer.writer == writer
    assert answer.text.count("would lower spend") == 1


def test_a_stage_names_the_action_of_each_finding(entry, server):
    entry["heterogeneity"] = {"cut_price": {"message": "The gain differs."}}
    ask(entry, server.model(("stage_result", {"stage": "heterogeneity"}), GOOD))
    assert "cut_price: The gain differs." in str(server.said("tool"))


def test_a_run_reports_an_outage_and_the_next_asks_again(whylever, configured, shop, tmp_path):
    shop.to_csv(tmp_path / "shop.csv", index=False)
    spec = tmp_path / "shop.yaml"
    spec.write_text(yaml.safe_dump(SPEC | {"data": "shop.csv"}))
    lock(spec, by="test")
    command = ("run", spec, "--lake", tmp_path / "lake")

    configured.replies = [429]
    status, _, err = whylever(*command)
    assert status == 0
    assert "rate limit" in err

    configured.replies = [""]
    assert "empty or malformed" in whylever(*command)[2]
    assert "(unchanged)" in whylever(*command)[2]


def test_the_command_gives_no_number_until_the_spec_is_locked(whylever, configured, shop, tmp_path):
    shop.to_csv(tmp_path / "shop.csv", index=False)
    spec = tmp_path / "shop.yaml"
    spec.write_text(yaml.safe_dump(SPEC | {"data": "shop.csv"}))
    configured.replies = ["The invite would raise spend by about $4."]
    command = ("ask", spec, "What do invitations do?", "--json", "--lake", tmp_path / "lake")

    status, out, _ = whylever(*command)
    assert (status, configured.requests) == (3, [])
    assert "nobody has locked it" in json.loads(out)["text"]

    lock(spec, by="test")
    status, out, _ = whylever(*command)
    assert (status, json.loads(out)["writer"]) == (0, "agent")
    stored = [path.read_bytes() for path in (tmp_path / "lake").rglob("*") if path.is_file()]
    assert stored
    assert not any(b"sk-made-up-key" in content for content in stored)
