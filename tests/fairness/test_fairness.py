import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from pydantic import TypeAdapter

from evaluation.studies.decisions import analyse
from evaluation.worlds.retention import RetentionWorld
from whylever.decisions.stage import decide
from whylever.effects.result import GroupEffects
from whylever.fairness.context import Prediction, _equalized_odds, _ratio
from whylever.fairness.groups import Groups
from whylever.fairness.result import Fairness
from whylever.fairness.stage import assess_fairness

WORLD = RetentionWorld("none")


def assess(found):
    stages = (found.features, found.spec, found.effects)
    fairness = assess_fairness(*stages, decide(*stages))
    stored = json.dumps(fairness.to_dict(), allow_nan=False)
    assert TypeAdapter(Fairness).validate_json(stored) == fairness
    return fairness


def unequal(lead, extra, rows=4_000):
    """Men spend `lead` more without the offer, and it gains them `extra` more; it reaches half of each."""
    table = WORLD.sample(rows, np.random.default_rng(0))
    return table.assign(
        spending=table["spending"] + (table["gender"] == "male") * (lead + extra * table["offer"])
    )


@pytest.mark.parametrize(
    ("lead", "extra", "verdict"),
    [(1, 0.8, "widens"), (1.5, -0.8, "narrows"), (1, 0, "no_clear_change"), (1.3, -2, "widens")],
)
def test_the_gap_before_and_after_is_the_true_one(lead, extra, verdict):
    found = analyse(unequal(lead, extra), WORLD.spec(sensitive="gender"))
    impact = assess(found).columns["gender"].actions["offer"]
    assert (impact.verdict, impact.between) == (verdict, ("male", "female"))
    truths = [
        (impact.gap_before, lead + extra / 2),
        (impact.gap_after, lead + extra),
        (impact.gap_change, extra / 2),
    ]
    for gap, truth in [*truths, (impact.groups["female"].gain, 0.2), (impact.groups["male"].receives, 0.5)]:
        assert abs(gap.estimate - truth) < 3 * gap.standard_error


def test_under_least_squares_each_group_has_its_own_gain():
    found = analyse(unequal(1, 0.8), WORLD.spec(sensitive="gender", method="linear"), evidence=True)
    groups = assess(found).columns["gender"].actions["offer"].groups
    assert [groups[name].gain.estimate for name in ("female", "male")] == pytest.approx([0.2, 0.6], abs=0.08)


def test_the_goal_says_who_is_ahead():
    mapping = WORLD.spec(sensitive="gender", outcome={"column": "spending", "goal": "decrease"})
    impact = assess(analyse(unequal(1, 0.8), mapping)).columns["gender"].actions["offer"]
    men = impact.groups["male"]
    assert (impact.between, impact.verdict) == (("female", "male"), "widens")
    assert men.after.estimate == pytest.approx(men.before.estimate - men.gain.estimate)


def test_a_group_that_eligibility_leaves_out_receives_and_gains_nothing():
    actions = {"offer": {"lever": "offer", "set": 1, "eligible": "gender = male"}}
    found = analyse(unequal(1, 0), WORLD.spec(sensitive="gender", actions=actions), evidence=True)
    impact = assess(found).columns["gender"].actions["offer"]
    assert (impact.groups["female"].receives.estimate, impact.groups["female"].gain.estimate) == (0, 0)
    assert impact.verdict == "widens"


def test_no_gain_is_given_for_a_group_whose_effect_was_refused():
    found = analyse(unequal(1, 0, rows=600), WORLD.spec(sensitive="gender"))
    effect = replace(
        found.effects.actions["offer"], groups={"gender": GroupEffects({}, {}, {"male": "No overlap."})}
    )
    found = replace(found, effects=replace(found.effects, actions={"offer": effect}))
    impact = assess(found).columns["gender"].actions["offer"]
    assert (impact.verdict, impact.gap_after, impact.groups["male"].gain) == ("not_judged", None, None)


def test_groups_too_small_are_named_and_left_out():
    table = unequal(0, 0, rows=600)
    table.loc[:6, "region"] = "island"
    table["rare"] = table.index < 5
    columns = assess(analyse(table, WORLD.spec(sensitive=["region", "rare", "age"]))).columns
    assert columns["region"].too_small == {"island": 7}
    assert "island" in columns["region"].message
    assert "island" not in columns["region"].actions["offer"].groups
    assert (columns["rare"].actions, list(columns["rare"].too_small.values())) == ({}, [5])
    assert len(columns["age"].actions["offer"].groups) == 3
    assert "no sensitive column" in assess(analyse(table, WORLD.spec())).message


def test_german_credit_has_the_published_ratios_in_both_framings(data_folder):
    raw = pd.read_csv(data_folder / "german_credit" / "german.data", sep=" ", header=None)
    table = pd.DataFrame({"account": raw[0], "term": raw[1], "young": raw[12] < 25, "bad": raw[20] - 1})
    mapping = {
        "name": "credit",
        "outcome": {"column": "bad", "goal": "decrease"},
        "graph": {"tiers": [["account", "young"], ["term"], ["bad"]]},
        "actions": {"shorten": {"lever": "term", "scale": 0.9}},
        "sensitive": "young",
    }
    context = assess(analyse(table, mapping)).columns["young"].context
    assert [round(ratio.value.estimate, 3) for ratio in (context.adverse, context.favourable)] == [
        0.686,
        0.821,
    ]
    assert context.adverse.value.interval == pytest.approx((0.551, 0.855), abs=0.005)
    assert context.adverse.lowest == context.favourable.highest
    assert context.equalized_odds.interval[0] <= context.equalized_odds.estimate < 0.3


@pytest.mark.parametrize("clustered", [False, True])
def test_the_context_intervals_cover_the_truth_even_where_there_is_no_gap(clustered):
    rng, codes = np.random.default_rng(0), np.arange(1_200) % 3
    groups, covered = Groups(codes, ("a", "b", "c"), {}), []
    clusters = np.arange(1_200) % 240 if clustered else None
    for _ in range(20):
        draws = rng.random((2, 1_200))[:, clusters if clustered else slice(None)]
        events = draws[0] < np.array([0.3, 0.4, 0.5])[codes]
        prediction = Prediction(np.arange(1_200), draws[1] < 0.3 + 0.4 * events)
        low, high = _ratio(events, groups, clusters).value.interval
        covered.append(
            [low <= 0.6 <= high, _equalized_odds(events, groups, clusters, prediction).interval[0] == 0]
        )
    assert np.mean(covered, axis=0).min() >= 0.85


def test_a_group_with_no_events_has_a_ratio_of_zero_with_an_interval():
    codes = np.arange(200) % 2
    ratio = _ratio((codes == 1) & (np.arange(200) < 80), Groups(codes, ("a", "b"), {}), None)
    assert (ratio.value.estimate, ratio.lowest, ratio.verdict) == (0, "a", "below")
    assert 0 == ratio.value.interval[0] < ratio.value.interval[1]


def test_a_rate_and_its_interval_stay_between_none_and_all():
    table = unequal(0, 0, rows=600)
    table["spending"] = ((table["spending"] > table["spending"].median()) & (table["gender"] == "male")) * 1
    table.loc[table.index[table["gender"] != "male"][0], "spending"] = 1
    (impact,) = assess(analyse(table, WORLD.spec(sensitive=["gender"]))).columns["gender"].actions.values()
    rates = [rate for group in impact.groups.values() for rate in (group.before, group.after)]
    assert min(rate.interval[0] for rate in rates) == 0
    assert all(rate.interval[0] <= rate.estimate <= rate.interval[1] <= 1 for rate in rates)
