import numpy as np
import pandas as pd
import pytest
from pydantic import TypeAdapter

import whylever
from whylever.features.build import build_features
from whylever.identification.result import Identification
from whylever.identification.stage import can_condition_on, identify_actions

NAPKIN = "w -> z -> x -> y; w <-> x; w <-> y"
INSTRUMENT = "z -> x -> y; x <-> y"


def make_spec(graph, assume=(), **action):
    return whylever.load_spec(
        {
            "name": "test",
            "outcome": {"column": "y", "goal": "increase"},
            "graph": {"edges": graph.split(";")} if isinstance(graph, str) else graph,
            "assume": assume,
            "actions": {"act": {"lever": "x", **({} if "shift" in action else {"set": 1}), **action}},
        }
    ).spec


def identify(graph, assume=(), **action):
    found = identify_actions(make_spec(graph, assume, **action))
    return found.plans.get("act") or found.refusals["act"]


def test_tiers_adjust_for_earlier_columns_and_tier_mates_and_never_a_mediator():
    (plan,) = identify({"tiers": [["a", "b"], ["x", "w"], ["m"], ["y"], ["after"]]})
    assert (plan.strategy, plan.adjustment) == ("backdoor", ("a", "b", "w"))
    assert plan.estimand_text == "E[y | do(x)] = sum_{a,b,w} E[y | a,b,w,x] * P(a,b,w)"


def test_a_tier_mate_is_adjusted_for_even_if_it_cannot_move_the_outcome():
    assert identify({"tiers": [["x", "w"], ["y"]], "forbidden": ["w -> y"]})[0].adjustment == ("w",)


def test_the_efficient_set_has_the_outcome_s_causes_and_lists_the_others():
    (plan,) = identify("z -> x -> y; a -> x; a -> b -> y; p -> y")
    assert plan.adjustment == ("b", "p")
    assert plan.alternatives == (("b",), ("z", "a"), ("z", "a", "b", "p"))


def test_a_collider_is_never_adjusted_for():
    """M-bias: Pearl (2009), section 6.3."""
    spec = make_spec("x -> y; x <-> c; c <-> y; a -> y")
    (plan,) = identify_actions(spec).plans["act"]
    assert plan.adjustment == ("a",)
    assert not can_condition_on(spec, plan, ["c"])
    assert can_condition_on(spec, plan, ["a", "not in the graph"])


def test_an_eligible_rule_joins_the_adjustment_or_spoils_it():
    assert identify("z -> x -> y", eligible="z > 0 and age > 3")[0].adjustment == ("z", "age")
    assert identify("x -> y; a -> x; a -> c; c <-> y", eligible="c > 0")[0].adjustment == ("a", "c")
    refusal = identify("x -> y; x <-> c; c <-> y", eligible="c > 0")
    assert refusal.witness == "open path x <-> c <-> y"
    assert "'c' out of the `eligible` rule" in refusal.next_step


def test_a_front_door_takes_covariates_and_stands_beside_a_back_door():
    (plan,) = identify("x -> m -> y; x <-> y; w -> x; w -> m")
    assert (plan.strategy, plan.mediators, plan.adjustment) == ("frontdoor", ("m",), ("w",))
    assert [plan.strategy for plan in identify("x -> m -> y")] == ["backdoor", "frontdoor"]
    assert [plan.strategy for plan in identify("x -> m -> y", strategy="frontdoor")] == [
        "frontdoor",
        "backdoor",
    ]


def test_a_front_door_skips_a_confounded_mediator():
    assert identify("x -> m -> n -> y; x <-> y; x <-> m; m -> k -> y").reason == "not_identified"
    assert identify("x -> m -> n -> y; x <-> y; n <-> y")[0].mediators == ("m",)


def test_an_instrument_needs_a_declared_assumption():
    refusal = identify(INSTRUMENT)
    assert refusal.reason == "not_identified"
    assert "instrument ('z')" in refusal.message
    assert "assume: [linear]" in refusal.next_step
    (plan,) = identify(INSTRUMENT, "monotone")
    assert (plan.strategy, plan.instrument) == ("instrument", "z")
    assert "compliers" in plan.estimand_text


def test_each_conditional_instrument_has_a_plan_and_the_named_one_leads():
    graph = {
        "tiers": [["near", "far", "age"], ["x"], ["y"]],
        "edges": ["x <-> y"],
        "forbidden": ["near -> y", "far -> y"],
    }
    plans = identify(graph, "linear", instrument="far")
    assert [(plan.instrument, plan.adjustment) for plan in plans] == [("far", ("age",)), ("near", ("age",))]
    assert identify(graph, "linear", instrument="age").witness == "open path age -> y"


def test_a_missing_instrument_is_a_refusal_and_no_number():
    """dowhy#1551"""
    refusal = identify("a -> x -> y; a -> y", "linear", strategy="instrument")
    assert "no instrument" in refusal.message
    assert "'backdoor'" in refusal.next_step


def test_a_refusal_has_its_witness_and_the_measurement_that_lifts_it():
    refusal = identify("x -> m -> y; x <-> m; a <-> y; a -> x")
    assert refusal.witness.startswith("open path x <-> m -> y; hedge over 'x', 'm'")
    assert "hidden common cause of 'm' and 'x'" in refusal.next_step
    assert "randomizes 'x'" in refusal.next_step


@pytest.mark.parametrize("strategy", ["backdoor", "frontdoor"])
def test_a_strategy_that_does_not_apply_is_refused_with_the_one_that_does(strategy):
    assert "'id'" in identify(NAPKIN, strategy=strategy).next_step


def test_the_id_algorithm_is_the_last_resort_or_on_request():
    assert [plan.strategy for plan in identify(NAPKIN)] == ["id"]
    assert [plan.strategy for plan in identify("x -> y", strategy="id")] == ["id", "backdoor"]
    assert "Ask for `set`" in identify(NAPKIN, shift=1).message


def test_the_id_formula_needs_discrete_columns():
    spec, rng = make_spec(NAPKIN), np.random.default_rng(0)
    table = pd.DataFrame(rng.integers(2, size=(100, 4)), columns=list("wzxy"))
    assert identify_actions(spec, build_features(table, spec)).plans
    assert identify_actions(spec, build_features(table.assign(y=rng.integers(4, size=100)), spec)).plans
    refused = identify_actions(spec, build_features(table.assign(w=rng.random(100)), spec))
    assert "Cut 'w' into a few levels" in refused.refusals["act"].message


def test_a_lever_with_no_path_is_answered_with_a_warning_only_if_the_data_can_test_it():
    found = identify_actions(make_spec("x -> z <- y"))
    assert found.plans["act"][0].adjustment == ()
    assert [(check.name, check.passed, check.blocking) for check in found.checks] == [
        ("causal_path", False, False)
    ]
    assert "cannot move" in identify("y -> a -> x").message
    assert "cannot move" in identify({"tiers": [["x", "y"]]}).message


def test_the_result_survives_json():
    found, adapter = (
        identify_actions(make_spec("z -> x -> m -> y", "linear", strategy="id")),
        TypeAdapter(Identification),
    )
    assert len(found.plans["act"]) == 4
    assert adapter.validate_json(adapter.dump_json(found)) == found
