import json
from functools import partial

import numpy as np
import pandas as pd
import pytest

from evaluation.studies.decisions import STUDIES, analyse
from evaluation.study import mean_measures, run_draws
from evaluation.worlds.retention import COVARIATES, RetentionWorld
from whylever import InputError
from whylever.decisions.review import POLICY, review
from whylever.decisions.stage import decide
from whylever.fairness.stage import assess_fairness
from whylever.heterogeneity.stage import find_heterogeneity

WORLD = RetentionWorld("step", dose=True)


def plan(table, mapping, evidence=False):
    found = analyse(table, mapping, evidence)
    stages = (found.features, found.spec, found.effects)
    decisions = decide(*stages, find_heterogeneity(*stages))
    json.dumps(decisions.to_dict(), allow_nan=False)
    return decisions, stages


@pytest.fixture(scope="module")
def table():
    return WORLD.sample(6_000, np.random.default_rng(0))


def test_the_policy_nears_the_oracle_and_its_held_out_values_are_true():
    table = WORLD.sample(20_000, np.random.default_rng(1))
    decisions, _ = plan(table, WORLD.spec(decision={"budget": 6_000}))
    policy, listed, effects = decisions.policy, decisions.assignments, WORLD.effects(table)
    gained = effects[listed["action"] == "offer"].sum()
    assert gained >= 0.9 * WORLD.oracle_gain(table, 6_000)
    assert listed["customer"].tolist() == table["customer"].tolist()
    assert listed["cost"].sum() == policy.total_cost == 6_000
    truths = {"policy": gained / 20_000, "random": 0.3 * effects.mean(), "all": effects.mean()}
    for name, truth in truths.items():
        assert abs(policy.values[name].gain.estimate - truth) < 3 * policy.values[name].gain.standard_error
    assert policy.over_random.interval[0] > 0
    assert policy.rules[0].conditions[0].startswith("usage is above 0.")
    assert sum(rule.treated for rule in policy.rules) <= 6_000


@pytest.mark.parametrize("method", ["auto", "linear"])
def test_without_heterogeneity_the_budget_is_spent_by_lot(method):
    world = RetentionWorld("none")
    table = world.sample(2_000, np.random.default_rng(0))
    decisions, _ = plan(table, world.spec(decision={"budget": 200}, method=method))
    policy, treated = decisions.policy, decisions.assignments["action"] == "offer"
    assert not policy.targeted
    assert [(rule.conditions, rule.treated) for rule in policy.rules] == [((), 200)]
    assert not table["offer"][treated].any()
    assert policy.values["policy"].gain.estimate == pytest.approx(0.04, abs=0.015)
    assert policy.over_random.estimate == pytest.approx(0, abs=1e-12)


def test_parity_evens_the_shares_and_has_a_price(table):
    decision = {"budget": 600, "parity": {"column": "region", "within": 0.01}}
    table = table.assign(spending=table["spending"] + 0.5 * (table["region"] == "north") * table["offer"])
    decisions, stages = plan(table, WORLD.spec(decision=decision, sensitive=["region"]))
    parity = decisions.policy.parity
    shares = (decisions.assignments["action"] != "").groupby(table["region"]).mean()
    assert parity.gap_with == pytest.approx(np.ptp(shares))
    assert parity.gap_with <= 0.011 < 0.2 < parity.gap_without
    assert parity.price.interval[0] > 0
    impact = assess_fairness(*stages, decisions).columns["region"].policy
    assert impact.message.startswith("The policy reaches")
    assert impact.receipt_gap == pytest.approx(parity.gap_with)
    assert impact.groups["north"].gain.estimate > impact.groups["south"].gain.estimate


def test_a_barred_column_is_not_used(table):
    decisions, _ = plan(table, WORLD.spec(decision={"budget": 600, "never_target_on": "usage"}))
    treated = decisions.assignments["action"] != ""
    assert "usage" not in decisions.policy.columns
    assert abs(table["usage"][treated].mean()) < 0.15


def test_each_row_gets_one_action_for_which_it_is_eligible(table):
    rules = {"north": "region = north", "young": "age < 0"}
    actions = {
        name: {"lever": "offer", "shift": 1, "cost": 1, "eligible": rule} for name, rule in rules.items()
    }
    decisions, _ = plan(table, WORLD.spec(actions=actions, decision={"budget": 1_000}))
    given = decisions.assignments["action"]
    assert set(table["region"][given == "north"]) == {"north"}
    assert table["age"][given == "young"].max() < 0
    assert min(decisions.policy.treated.values()) > 100


def test_one_actions_lever_does_not_steer_the_policy(table):
    graph = {"tiers": [[name for name in COVARIATES if name != "visits"], ["offer", "visits"], ["spending"]]}
    actions = {name: {"lever": name, "shift": 1, "cost": 1} for name in ("offer", "visits")}
    decisions, _ = plan(table, WORLD.spec(graph=graph, actions=actions, decision={"budget": 3_000}))
    assert {"offer", "visits"}.isdisjoint(decisions.policy.columns)
    assert min(decisions.policy.treated.values()) > 0


def test_an_action_that_harms_on_average_goes_only_to_those_it_helps(table):
    table = table.assign(spending=table["spending"] - 0.5 * table["offer"])
    decisions, _ = plan(table, WORLD.spec(decision={"budget": 1e6}))
    assert decisions.actions["offer"].verdict == "harms"
    assert np.mean(WORLD.effects(table)[decisions.assignments["action"] != ""] > 0.5) > 0.9


def test_there_is_no_policy_without_a_budget_an_affordable_row_or_a_useful_action():
    world = RetentionWorld("none")
    table = world.sample(1_000, np.random.default_rng(0))
    harmful = {"outcome": {"column": "spending", "goal": "decrease"}, "decision": {"budget": 50}}
    cases = {"no budget": {}, "No row gets": {"decision": {"budget": 0.5}}, "not spent": harmful}
    for words, keys in cases.items():
        decisions, _ = plan(table, world.spec(**keys))
        assert (decisions.policy, len(decisions.assignments)) == (None, 0)
        assert words in decisions.policy_note


def test_the_same_seed_gives_the_same_list_and_an_identifier_keeps_its_column(table):
    table = table.rename(columns={"customer": "action"})[:3_000]
    first, second = (plan(table, WORLD.spec(id="action", decision={"budget": 300}))[0] for _ in range(2))
    pd.testing.assert_frame_equal(first.assignments, second.assignments)
    assert first.policy == second.policy
    assert first.assignments["action (identifier)"][0] == "c0"


@pytest.mark.parametrize("name", ["ranking", "ranking_u_shape"])
def test_the_attrition_worlds_are_ranked_rightly(name):
    study = next(study for study in STUDIES if study.name == name)
    means = mean_measures(run_draws(study, range(10)))
    assert [target for target in study.targets if not target.met(target.value(means))] == []


@pytest.mark.parametrize(("elderly_gain", "cost", "best"), [(10, 4, None), (10, 1, "coupon"), (4, 4, None)])
def test_a_policy_that_clearly_pays_is_the_advice(elderly_gain, cost, best):
    """The coupon loses 2 on the young. A gain of 4 on the rest only covers its cost."""
    rng = np.random.default_rng(0)
    age, coupon = rng.integers(18, 80, 3_000), rng.integers(0, 2, 3_000)
    spend = 0.2 * age + coupon * np.where(age > 55, elderly_gain, -2) + rng.normal(0, 4, 3_000)
    mapping = {
        "name": "shop",
        "outcome": {"column": "spend", "goal": "increase", "value": 1},
        "graph": {"tiers": [["age"], ["coupon"], ["spend"]]},
        "actions": {"coupon": {"lever": "coupon", "set": 1, "cost": cost}},
        "decision": {"budget": 2_000},
    }
    decisions, _ = plan(pd.DataFrame({"age": age, "coupon": coupon, "spend": spend}), mapping)
    rule = partial(review, decisions, {"spec": "a"}, approve=True, by="Risk", reason="Sound.")
    pays = elderly_gain > cost
    assert (decisions.best, decisions.advises_policy) == (best, pays)
    assert ("policy, which picks" in decisions.message, "do nothing" in decisions.message) == (pays, not pays)
    if pays:
        assert (rule().action, rule(policy=True).action) == (best or POLICY, POLICY)
    else:
        with pytest.raises(InputError, match="No policy is recommended"):
            rule(policy=True)


def test_an_action_whose_gains_and_losses_cancel_is_still_targeted():
    rng = np.random.default_rng(3)
    age, coupon = np.linspace(-1, 1, 3_000), np.arange(3_000) % 2
    table = pd.DataFrame(
        {"age": age, "coupon": coupon, "spend": 3 * coupon * np.sign(age) + rng.normal(size=3_000)}
    )
    decisions, (_, _, effects) = plan(
        table,
        {
            "name": "cancel",
            "outcome": {"column": "spend", "goal": "increase", "value": 1},
            "graph": {"tiers": [["age"], ["coupon"], ["spend"]]},
            "actions": {"send": {"lever": "coupon", "set": 1, "cost": 1}},
            "decision": {"budget": 500},
        },
        evidence=True,
    )
    assert "placebo" in effects.actions["send"].warnings
    assert decisions.policy.recommended
    assert (age[decisions.assignments["action"] == "send"] > 0).all()
