import numpy as np
import pytest

from evaluation.worlds.discrete import Factor, random_factor, with_kernels
from whylever import InputError
from whylever.mechanisms import (
    DeleteMechanism,
    DiscreteModel,
    Identified,
    Mechanism,
    MechanismGraph,
    ReplaceMechanism,
    UndefinedEstimand,
    Unidentified,
    Unknown,
    eliminate,
    evaluate,
    identify,
    identify_expectation,
)

LOOP = "m1: a > b; m2: b > a; m3: b > Y; far: q > R"


def observed_model(model, **policies):
    frame, weights = model.frame()
    joint = dict(zip(map(tuple, frame.to_numpy().tolist()), weights, strict=True))
    return DiscreteModel(dict.fromkeys(frame.columns, (0, 1)), joint, **policies)


def test_a_deletion_under_full_observation_is_a_product_of_kernels(two_steps):
    result = identify(two_steps(), DeleteMechanism("m1"))
    assert (result.status, result.theorem) == ("identified", "T2")
    assert str(result.expression) == "P(A) * P(B) * P(E) * P(F | C,E) * P0_m1(C,D)"
    codes = ["C1", "C2", "C3", "C4", "P0", "Observed boundary", "Downstream positivity"]
    assert [assumption.code for assumption in result.assumptions] == codes
    assert [step.label for step in result.derivation] == ["Validate graph", "Factorize", "Omit target factor"]


@pytest.mark.parametrize(
    ("options", "theorems"),
    [
        ({}, ("T2", "T3")),
        ({"latent": True}, ("T4", "T4.1")),
        ({"observed_variables": set("ABCDF")}, ("T6", "T6")),
    ],
)
def test_the_theorem_follows_what_is_observed(two_steps, options, theorems):
    queries = DeleteMechanism("m1"), ReplaceMechanism("m1", "new")
    assert tuple(identify(two_steps(**options), query).theorem for query in queries) == theorems


def test_a_quotient_carries_its_certificate_and_has_no_mean(two_steps):
    graph = two_steps(observed_variables=set("ABCDF"))
    result = identify(graph, DeleteMechanism("m1"))
    assert " / " in str(result.expression)
    assert "Target positivity" in [assumption.code for assumption in result.assumptions]
    assert identify_expectation(graph, DeleteMechanism("m1"), "F").code == "no_kernel_for_mean"


def test_outcomes_reduce_the_estimand_to_their_ancestors(two_steps):
    assert identify(two_steps(), DeleteMechanism("m1", outcomes={"F"})).expression.footprint() == {
        "C",
        "E",
        "F",
    }
    assert str(identify(two_steps(), DeleteMechanism("m2", outcomes={"C"})).expression) == "P(C)"


def test_a_mean_never_enumerates_its_outcome(wired):
    graph = wired("reg: genotype stim > TF; m_target: TF > target")
    mean = identify_expectation(graph, DeleteMechanism("reg"), "target").expression
    assert (str(mean), mean.footprint()) == ("sum_{TF} E[target | TF] * P0_reg(TF)", {"TF"})
    assert isinstance(identify_expectation(graph, DeleteMechanism("reg"), "TF"), Unknown)


def test_a_deletion_with_no_fallback_names_the_orphans(two_steps):
    result = identify(two_steps(fallback_variables=set("ABEF")), DeleteMechanism("m1"))
    assert (result.status, result.missing_variables) == ("unknown", ("C", "D"))
    assert "P0_m1(C,D)" in result.suggestions[0]
    assert not hasattr(result, "expression")


def test_feedback_is_judged_on_the_closure_after_the_intervention(wired):
    graph = wired(LOOP)
    assert graph.cyclic_mechanisms == {"m1", "m2"}
    assert graph.mechanism_components() == (("far",), ("m1", "m2"), ("m3",))
    assert str(identify(graph, DeleteMechanism("far", outcomes={"R"})).expression) == "P0_far(R)"
    severed = identify(graph, DeleteMechanism("m1", outcomes={"Y"}))
    assert str(severed.expression) == "sum_{b} P(Y | b) * P0_m1(b)"
    assert [assumption.code for assumption in severed.assumptions][:2] == ["C1 (local)", "Solvability"]
    for query in (
        DeleteMechanism("m2", "Y"),
        DeleteMechanism("far", "Y"),
        ReplaceMechanism("m1", "new", "Y"),
    ):
        assert identify(graph, query).code == "feedback"


def test_a_hidden_output_that_reaches_an_outcome_is_unidentified(wired):
    graph = wired("m_h: x > h; m_y: h > Y", hidden="h")
    result = identify(graph, DeleteMechanism("m_h", outcomes={"Y"}), allow_t7=True)
    assert isinstance(result, Unidentified)
    assert (result.witness.hidden_outputs, result.witness.observed_descendants) == (("h",), ("Y",))
    assert identify(graph, DeleteMechanism("m_h", outcomes={"Y"})).code == "hidden_boundary"

    model = with_kernels(graph, 2, "positive", np.random.default_rng(0))
    made, read = model.factors["m_h"], model.factors["m_y"]
    relabelled = {
        "m_h": Factor(("x",), ("h",), made.table[:, ::-1]),
        "m_y": Factor(("h",), ("Y",), read.table[::-1]),
    }
    policy = {"m_h": Factor((), ("h",), np.array([1.0, 0.0]))}
    assert np.allclose(model.law(["x", "Y"]), model.law(["x", "Y"], relabelled))
    assert not np.allclose(model.law(["Y"], policy), model.law(["Y"], relabelled | policy))


def test_the_witness_needs_a_consumer_and_free_labels(wired):
    query = DeleteMechanism("m", "Y")
    assert isinstance(identify(wired("m: x > h o; n: o > Y", hidden="h"), query, allow_t7=True), Identified)
    pinned = wired("m: x > h o; n: h > Y", hidden="h", equal=["h", "o"])
    assert identify(pinned, query, allow_t7=True).code == "pinned_output"


def test_a_hedge_leaves_the_verdict_unknown(wired):
    result = identify(wired("m: u > x; n: x u > Y", hidden="u"), DeleteMechanism("m", "Y"), allow_t7=True)
    assert isinstance(result, Unknown)
    assert result.witness.outer == ("x", "Y")


def test_a_replacement_passes_a_front_door_if_it_ignores_the_hidden_input(wired):
    graph, rng = wired("m: u w > x; n: x > z; o: z u w > Y", hidden="u"), np.random.default_rng(1)
    assert identify(graph, ReplaceMechanism("m", "new", "Y"), allow_t7=True).code == "hidden_input"
    result = identify(graph, ReplaceMechanism("m", "new", "Y", reads="w"), allow_t7=True)
    model, kernel = with_kernels(graph, 2, "positive", rng), random_factor(["w"], ["x"], 2, "positive", rng)
    observed = observed_model(model, replacements={"new": dict(np.ndenumerate(kernel.table))})
    for evaluator in (evaluate, eliminate):
        assert evaluator(result.expression, observed, {"Y": 1}) == pytest.approx(
            model.law(["Y"], {"m": kernel})[1]
        )


def test_a_wide_query_with_a_hidden_variable_needs_no_joint_table(wired):
    chain = "; ".join(f"m{at}: v{at} > v{at + 1}" for at in range(11))
    graph, rng = wired(f"{chain}; side: u > s; last: v11 s u > Y", hidden="u"), np.random.default_rng(2)
    result = identify(graph, DeleteMechanism("m8", "Y"))
    assert max(len(kernel.scope()) for kernel in result.expression.kernels()) <= 3
    model = with_kernels(graph, 2, "positive", rng)
    found = eliminate(result.expression, observed_model(model, fallbacks={"m8": {(1,): 1.0}}), {"Y": 0})
    assert found == pytest.approx(model.law(["Y"], {"m8": Factor((), ("v9",), np.array([0.0, 1.0]))})[0])


def test_the_kernel_form_survives_a_singular_mechanism_and_the_quotient_says_that_it_does_not(two_steps):
    apart, point = {"m1": {(0, 1): 1.0}}, {"A": 0, "B": 0, "C": 0, "D": 1, "E": 0, "F": 1}

    def value(graph):
        model = with_kernels(graph, 2, "singular", np.random.default_rng(3))
        return evaluate(
            identify(graph, DeleteMechanism("m1")).expression, observed_model(model, fallbacks=apart), point
        )

    assert value(two_steps()) > 0
    with pytest.raises(UndefinedEstimand, match="C=0, D=1"):
        value(two_steps(observed_variables=set("ABCDF")))


def test_a_supplied_replacement_has_its_wiring_verified(two_steps):
    same = identify(two_steps(), ReplaceMechanism("m1", Mechanism("new", ["B", "A"], ["C", "D"])))
    named = identify(two_steps(), ReplaceMechanism("m1", "new"))
    assert same.expression == named.expression
    assert "Verify replacement incidence" in [step.label for step in same.derivation]
    assert {found.code for found in set(named.assumptions) - set(same.assumptions)} == {
        "Replacement incidence"
    }
    with pytest.raises(InputError, match="'new' cannot replace 'm1'"):
        identify(two_steps(), ReplaceMechanism("m1", Mechanism("new", "A", ["C", "D"])))


@pytest.mark.parametrize(
    ("mechanisms", "message"),
    [
        ({"m": {"outputs": "b"}, "n": {"outputs": "b"}}, "'b' has two producers, 'm' and 'n'"),
        ({"m": {"inputs": "z", "outputs": "b"}}, "'z' is not a variable"),
        ({"m": {"inputs": "a", "outputs": "a"}}, "both input and output"),
        ({"m": {"input": "a", "outputs": "b"}}, "Did you mean 'inputs'"),
        ({"m": {"inputs": "a"}}, "'m' has no outputs"),
        ({"m": {"outputs": "b", "output_equalities": [["a", "b"]]}}, "'a' is not an output"),
    ],
)
def test_a_malformed_graph_is_named(mechanisms, message):
    with pytest.raises(InputError, match=message):
        MechanismGraph({"a", "b"}, mechanisms)


def test_an_unknown_name_in_a_query_is_named(two_steps):
    with pytest.raises(InputError, match=r"'m11' is not a mechanism.*Did you mean 'm1'"):
        identify(two_steps(), DeleteMechanism("m11"))
    with pytest.raises(InputError, match="'G' is not a variable"):
        identify(two_steps(), DeleteMechanism("m1", "G"))
