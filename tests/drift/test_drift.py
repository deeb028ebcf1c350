import json
from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd
import pytest
from pydantic import TypeAdapter

import whylever
from evaluation.studies.drift import answer_vintage
from evaluation.worlds.attrition import AttritionWorld
from evaluation.worlds.vintages import ChurnVintage
from whylever.discovery.stage import discover_graph
from whylever.drift.changes import compare_effects
from whylever.drift.pairing import pair_vintages
from whylever.drift.result import Drift
from whylever.drift.stage import compare_vintages

LOCKED = whylever.lock(ChurnVintage.spec(discovery={"bootstrap": 0}), by="tester")
USUAL = ChurnVintage()


@cache
def vintage(world=USUAL, seed=0, rows=8000):
    results = answer_vintage(world.sample(rows, np.random.default_rng(seed)), LOCKED)
    return replace(results, discovered=discover_graph(results.features, LOCKED.spec))


def drift_to(world, rows=8000):
    return compare_vintages({"before": vintage(), "after": vintage(world, 1, rows)}, LOCKED.spec)


def compare(first, second, mapping):
    locked = whylever.lock(mapping, by="tester")
    return compare_vintages(
        {"a": answer_vintage(first, locked), "b": answer_vintage(second, locked)}, locked.spec
    )


def failed(drift):
    return [check.name for check in drift.checks if not check.passed]


def test_a_second_draw_of_one_world_shows_nothing():
    drift = drift_to(USUAL)
    assert not failed(drift) and all(check.tested for check in drift.checks)
    assert not drift.changes[0].population and not drift.changes[0].outcome.mechanisms


def test_a_halved_effect_is_raised_and_the_population_is_not():
    drift = drift_to(ChurnVintage(strength=0.5))
    change = drift.changes[0].effects["cut_price"]
    assert failed(drift) == ["effect_drift"] and not drift.changes[0].population_changed
    assert change.later_standardized.estimate / change.earlier_standardized.estimate == pytest.approx(
        0.5, abs=0.15
    )


def test_a_moved_population_moves_the_average_effect_but_is_no_drift():
    drift = drift_to(ChurnVintage(tenure=1, price=0.5))
    change = drift.changes[0]
    effect = change.effects["cut_price"]
    assert effect.later.interval[1] < effect.earlier.interval[0]
    assert not failed(drift) and [shift.column for shift in change.population] == ["tenure", "price"]
    assert change.population[0].size == pytest.approx(1 / 1.25**0.5, abs=0.05)
    adapter = TypeAdapter(Drift)
    assert adapter.validate_json(json.dumps(drift.to_dict(), allow_nan=False)) == drift


def test_the_standardized_difference_covers_zero_over_repeated_draws():
    missed = 0
    for seed in range(2, 26, 2):
        first, second = (
            vintage(USUAL, seed, 2000),
            vintage(ChurnVintage(tenure=0.7, price=0.3), seed + 1, 2000),
        )
        changes, _ = compare_effects(
            pair_vintages(first.features, second.features, LOCKED.spec), first, second, LOCKED.spec
        )
        missed += changes["cut_price"].difference.excludes_zero
    assert missed <= 3


def test_a_new_edge_is_a_changed_graph_but_one_that_a_small_vintage_misses_is_not():
    drift = drift_to(ChurnVintage(direct=0.8))
    assert drift.changes[0].edges_gained == ("price -> churned",) and "graph_drift" in failed(drift)
    small = vintage(USUAL, 1, 80)
    assert len(small.discovered.edges) < len(vintage().discovered.edges)
    assert not drift_to(USUAL, 80).changes[0].graph_changed


def test_the_change_in_the_outcome_goes_to_the_mechanisms_that_moved():
    def rate(**moved):
        return ChurnVintage(**moved).sample(400_000, np.random.default_rng(0)).churned.mean()

    neither, price, service, both = rate(), rate(price=-0.5), rate(service=0.8), rate(price=-0.5, service=0.8)
    truth = {
        "discontent": (service - neither + both - price) / 2,
        "price": (price - neither + both - service) / 2,
    }
    outcome = drift_to(ChurnVintage(price=-0.5, service=0.8)).changes[0].outcome
    assert outcome.mechanisms == pytest.approx(truth, abs=0.02) and list(outcome.mechanisms) == list(truth)
    assert outcome.change.estimate == pytest.approx(both - neither, abs=0.02)


def test_simulated_and_refused_vintages_are_never_set_beside_real_ones():
    spec = whylever.load_spec(ChurnVintage.spec(vintages={"twin": {"simulated": True}})).spec
    refusal = whylever.Refusal("overlap", "No rows alike.", "Gather some.")
    refused = replace(vintage(), effects=replace(vintage().effects, actions={"cut_price": refusal}))
    vintages = {
        "2025": vintage(),
        "twin": vintage(ChurnVintage(strength=0.5), 1, 8000),
        "2026": refused,
        "2027": vintage(USUAL, 1, 8000),
    }
    drift = compare_vintages(vintages, spec)
    assert [(change.earlier, change.later) for change in drift.changes] == [("2025", "2027")]
    assert set(drift.uncompared) == {"twin", "2026"}


def test_one_vintage_leaves_the_checks_untested():
    drift = compare_vintages({"only": vintage()}, LOCKED.spec)
    assert not drift.changes and not any(check.tested for check in drift.checks)


def test_vintages_with_no_rows_alike_are_not_compared():
    change = drift_to(ChurnVintage(tenure=9), 2000).changes[0]
    assert not change.effects and "too few rows alike" in change.unjudged["cut_price"]


def test_levels_are_matched_by_name_and_units_by_key():
    world, rng = AttritionWorld(teams=60), np.random.default_rng(0)
    first = world.sample(1500, rng).assign(site=rng.choice(["b", "c", "d"], 1500))
    second = first.assign(site=first.site.str.upper().mask(np.arange(1500) < 3, "A"))
    mapping = world.spec()
    mapping["graph"]["tiers"].insert(0, ["site"])
    drift = compare(first, second, mapping)
    assert not failed(drift) and not drift.changes[0].population and len(drift.changes[0].effects) == 3


def test_no_part_of_the_change_goes_to_a_lever_whose_effect_is_refused():
    def sample(rng, mean):
        z, x, noise = rng.standard_normal((3, 1000))
        w = mean + rng.standard_normal(1000)
        return pd.DataFrame({"z": z, "x": x, "w": w, "y": x + w + z + noise})

    mapping = {
        "name": "test",
        "outcome": {"column": "y", "goal": "increase"},
        "graph": {"tiers": [["z"], ["x", "w"], ["y"]]},
        "actions": {"near": {"lever": "x", "shift": 0.3}, "far": {"lever": "w", "shift": 50}},
    }
    rng = np.random.default_rng(0)
    change = compare(sample(rng, 0), sample(rng, 1), mapping).changes[0]
    assert list(change.effects) == ["near"] and "no answer" in change.unjudged["far"]
    assert not change.outcome.mechanisms and "refused" in change.notes[0]


def test_parts_that_do_not_add_up_to_the_change_are_withheld():
    first, second = vintage(), vintage(ChurnVintage(tenure=12, service=-3), 1, 2000)
    change = compare_vintages({"a": first, "b": second}, LOCKED.spec).changes[0]
    assert not change.outcome.mechanisms and "do not account" in change.notes[0]
