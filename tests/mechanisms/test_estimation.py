import numpy as np
import pandas as pd
import pytest

from evaluation.studies.mechanisms import STUDIES
from evaluation.study import mean_measures, run_draws
from evaluation.worlds import reactions
from evaluation.worlds.genes import GeneNetwork
from whylever import InputError
from whylever.mechanisms import (
    Dataset,
    DeleteMechanism,
    IntractableQuery,
    ReplaceMechanism,
    estimate,
    identify,
    identify_expectation,
    plan_elimination,
)

COUPLED = {"m1": {(0, 0): 0.5, (0, 1): 0.0, (1, 0): 0.0, (1, 1): 0.5}}
FEED = {"cleavage": {(0, 1): 1.0}}


@pytest.fixture
def coins():
    return pd.DataFrame(np.random.default_rng(0).integers(2, size=(3_000, 6)), columns=list("ABCDEF"))


@pytest.fixture
def joint(two_steps):
    return identify(two_steps(), DeleteMechanism("m1"))


@pytest.fixture(scope="module")
def runs():
    return reactions.simulator().sample(4_000)


@pytest.fixture(scope="module")
def mean_yield():
    return identify_expectation(reactions.GRAPH, DeleteMechanism("cleavage"), "yield")


def test_a_point_is_the_product_of_the_counted_kernels(joint, coins):
    before = coins.copy()
    found = estimate(joint, coins, fallbacks=COUPLED, bootstrap=50)
    by_hand = (
        (1 - coins.A.mean()) * coins.B.mean() * coins.E.mean() * coins.query("C == 1 and E == 1").F.mean() / 2
    )
    low, high = found.interval[0, 1, 1, 1, 1, 1]
    assert low < found.values[0, 1, 1, 1, 1, 1] == pytest.approx(by_hand)
    assert by_hand < high
    assert found.interval[0, 1, 1, 0, 1, 1] == (0, 0)
    assert sum(found.values.values()) == pytest.approx(1)
    pd.testing.assert_frame_equal(coins, before)


def test_enumeration_records_and_counts_give_the_same_numbers(joint, coins):
    found = estimate(joint, coins, COUPLED, bootstrap=300)
    slow = estimate(
        joint, Dataset.from_records(coins.to_dict("records")), COUPLED, bootstrap=300, method="enumerate"
    )
    counts = Dataset.from_counts(coins.value_counts().to_dict(), list(coins.columns))
    counted = estimate(joint, counts, COUPLED, bootstrap=300)
    assert slow.values == pytest.approx(found.values)
    assert slow.standard_error == pytest.approx(found.standard_error)
    assert counted.values == pytest.approx(found.values)
    assert counted.standard_error == pytest.approx(found.standard_error, rel=0.25)


def test_an_empty_stratum_is_named_and_its_points_are_absent(joint, coins):
    thinned = coins.query("C + E < 2")
    found = estimate(joint, thinned, {"m1": dict.fromkeys(COUPLED["m1"], 0.25)}, bootstrap=20)
    (failure,) = found.support.failures
    assert (failure.kernel, failure.stratum, failure.points) == ("P(F | C,E)", {"C": 1, "E": 1}, 16)
    assert len(found.values) == len(found.interval) == 48
    assert np.isfinite(list(found.interval.values())).all()
    summary = found.summary()
    assert summary.index("C2") < summary.index("Downstream positivity: FAIL") < summary.index("C=1, E=1")
    assert estimate(joint, thinned, {"m1": {(0, 0): 1.0}}).support.holds


def test_a_level_that_no_row_has_leaves_nothing_defined(mean_yield, runs):
    found = estimate(mean_yield, runs, {"cleavage": {(0, 2): 1.0}}, bootstrap=20)
    assert (found.values, found.policy.effective_n) == ({}, 0)
    assert {failure.stratum["intermediate"] for failure in found.support.failures} == {2}


def test_a_policy_that_leans_on_a_rare_level_is_flagged(wired):
    table = pd.DataFrame({"x": [0] * 990 + [1] * 10, "y": [0, 1] * 495 + [0] * 10})
    result = identify(wired("m: > x; n: x > y"), DeleteMechanism("m", "y"))
    found = estimate(result, table, {"m": {(0,): 0.1, (1,): 0.9}})
    assert found.policy.effective_n == pytest.approx(1 / (0.1**2 / 990 + 0.9**2 / 10))
    assert (found.support.holds, found.support.min_stratum_count, found.policy.holds) == (True, 10, False)
    assert "Policy support: FAIL" in found.summary()
    never_seen = estimate(result, table, {"m": {(1,): 1.0}}, bootstrap=50).interval[1,]
    assert never_seen == pytest.approx((0, 0.3085), abs=1e-4)  # Clopper and Pearson, for 0 of 10


def test_a_replacement_recovers_the_truth_from_either_form_of_table(runs):
    result = identify_expectation(
        reactions.GRAPH, ReplaceMechanism("conversion", "new", reads="intermediate"), "yield"
    )
    nested = {(0,): {(0,): 0.9, (1,): 0.1}, (1,): {(0,): 0.1, (1,): 0.9}}
    flat = {(0, 0): 0.9, (0, 1): 0.1, (1, 0): 0.1, (1, 1): 0.9}
    found = estimate(result, runs, replacements={"new": nested}, bootstrap=100)
    assert estimate(result, runs, replacements={"new": flat}).values == found.values
    truth = reactions.true_mean(reactions.CHANGES["better_catalyst"])
    assert found.values[()] == pytest.approx(truth, abs=3 * found.standard_error[()])
    with pytest.raises(InputError, match="'new' sums to 0 at intermediate=1"):
        estimate(result, runs, replacements={"new": {(0,): nested[0,]}})


def test_intervals_cover_with_clustered_rows_only_if_the_unit_is_declared():
    study = next(study for study in STUDIES if study.name == "mechanism_coverage_clustered")
    coverage = mean_measures(run_draws(study, range(50)))
    assert coverage["whylever"].min() >= 0.86
    assert coverage["rows as units"].min() < 0.75


def test_the_sampled_answer_agrees_with_the_exact_one_in_value_and_in_error(mean_yield, runs):
    law = identify(reactions.GRAPH, DeleteMechanism("cleavage", ["product", "inhibitor"]))
    for result in (mean_yield, law):
        exact = estimate(result, runs, FEED, bootstrap=200)
        sampled = estimate(result, runs, FEED, bootstrap=200, method="sample")
        for point, value in exact.values.items():
            assert sampled.values[point] == pytest.approx(value, abs=4 * sampled.monte_carlo_error[point])
        assert sampled.standard_error == pytest.approx(exact.standard_error, rel=0.2)


def test_a_wide_query_is_refused_and_can_be_sampled():
    rng = np.random.default_rng(0)
    network = GeneNetwork.random(400, 60, rng)
    graph, readout = network.graph(), "g399"
    source = network.regulators[readout][0]
    genes = graph.ancestors([readout])
    result = identify(graph, DeleteMechanism(f"make_{source}", readout))
    cells, silence = network.sample(genes, 5_000, rng), {f"make_{source}": {(0,): 1.0}}
    with pytest.raises(IntractableQuery, match="induced width"):
        estimate(result, cells, silence)
    found = estimate(result, cells, silence, method="sample", draws=10_000)
    assert found.values[1,] == pytest.approx(
        network.sample(genes, 30_000, rng, source)[readout].mean(), abs=0.03
    )


def test_planning_stops_at_a_table_that_no_machine_holds():
    graph = GeneNetwork.random(2_000, 200, np.random.default_rng(0)).graph()
    expression = identify(graph, DeleteMechanism("make_g1999")).expression
    assert plan_elimination(expression, dict.fromkeys(graph.variables, (0, 1))).max_entries == 2**2_000
    source = graph.mechanisms["make_g1999"].inputs[0]
    expression = identify(graph, DeleteMechanism(f"make_{source}", "g1999")).expression
    assert 2**48 < plan_elimination(expression, dict.fromkeys(graph.variables, (0, 1))).max_entries < 2**100


def test_a_long_chain_costs_a_table_of_four(wired):
    graph = wired("; ".join(f"m{at}: v{at} > v{at + 1}" for at in range(60)))
    expression = identify(graph, DeleteMechanism("m0", "v60")).expression
    plan = plan_elimination(expression, dict.fromkeys(graph.variables, (0, 1)))
    assert (plan.eliminated, plan.induced_width, plan.max_entries, plan.assignments) == (59, 1, 4, 2**60)


@pytest.mark.parametrize(
    ("fallbacks", "message"),
    [
        ({"m1": {(0, 0): 0.5, (1, 1): 0.4}}, "'m1' sums to 0.9"),
        ({"m1": {(0, 0): 1.5, (1, 1): -0.5}}, "'m1' gives 1.5"),
        ({"m1": {(0,): 1.0}}, r"\['C', 'D'\]"),
        ({"m2": {(0,): 1.0}}, "no policy for 'm1'"),
    ],
)
def test_a_bad_policy_is_named(joint, coins, fallbacks, message):
    with pytest.raises(InputError, match=message):
        estimate(joint, coins, fallbacks)


def test_a_policy_in_another_type_than_the_data_is_named(joint, coins):
    with pytest.raises(InputError, match="own type"):
        estimate(joint, coins, {"m1": {("0", "0"): 1.0}})


def test_unusable_data_are_named(joint, coins, two_steps):
    faults = {
        "no column 'F'": coins.drop(columns="F"),
        "'A' has 1 missing": coins.assign(A=coins.A.mask(coins.index == 3)),
        "'E' is a continuous measure": coins.assign(E=np.linspace(0, 1, len(coins))),
        "no rows": coins[:0],
    }
    for message, table in faults.items():
        with pytest.raises(InputError, match=message):
            estimate(joint, table, COUPLED)
    with pytest.raises(InputError, match="verdict is unknown"):
        estimate(identify(two_steps(fallback_variables=()), DeleteMechanism("m1")), coins, COUPLED)
