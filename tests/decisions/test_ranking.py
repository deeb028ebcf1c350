"""The ranking, on effects whose scores are given, so that each rule is met on its own."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from pydantic import TypeAdapter
from scipy.stats import norm

import whylever
from whylever.decisions.result import Decisions
from whylever.decisions.review import Review, review
from whylever.decisions.stage import decide
from whylever.effects.inference import estimate_mean
from whylever.effects.result import Effect, Effects
from whylever.evidence.result import Evidence, Sensitivity
from whylever.features.build import build_features
from whylever.identification.result import Plan
from whylever.mechanisms.result import MechanismAnswer, MechanismAnswers
from whylever.verdicts import Check, Estimate, Refusal

ROWS = 400
# Centred, orthogonal columns whose means have a standard error of 0.1.
NOISE = np.linalg.qr(np.column_stack([np.ones(ROWS), np.random.default_rng(0).normal(size=(ROWS, 6))]))[0]
NOISE = NOISE[:, 1:] * 0.1 * np.sqrt(ROWS * (ROWS - 1))
HASHES = {"spec": "a", "data": "b", "code": "c", "seed": "0"}


def mapping(actions, outcome=None, **keys):
    return {
        "name": "ranking",
        "outcome": {"column": "y", "goal": "increase", **(outcome or {})},
        "graph": {"edges": ["x -> y"]},
        "actions": {name: {"lever": "x", "shift": 1, **own} for name, own in actions.items()},
        **keys,
    }


def pose(changes, costs=None, outcome=None, noise=NOISE, share=1.0, risk=0, **keys):
    stated = {name: {"cost": (costs or {}).get(name), "risk": risk} for name in changes}
    spec = whylever.load_spec(mapping(stated, outcome, **keys)).spec
    features = build_features(pd.DataFrame({"x": NOISE[:, 0], "y": NOISE[:, 1]}), spec)
    scores = pd.DataFrame({name: change + noise[:, at] for at, (name, change) in enumerate(changes.items())})
    changed = pd.DataFrame(dict.fromkeys(changes, np.arange(ROWS) < share * ROWS))
    actions = {}
    for name in changes:
        value = estimate_mean(scores[name].to_numpy(), None)
        gain, plan = value.times(spec.outcome.sign), Plan("backdoor", "x", "y")
        actions[name] = Effect(
            name, name, plan, "all", ROWS, "", value, value.interval, gain, share, 0, "", False, (), ()
        )
    return features, spec, Effects(actions, scores=scores, changed=changed)


def edited(posed, name, **fields):
    features, spec, effects = posed
    actions = effects.actions | {name: replace(effects.actions[name], **fields)}
    return features, spec, replace(effects, actions=actions)


@pytest.mark.parametrize(
    ("costs", "outcome", "measure", "ranking"),
    [
        (None, None, "gain", ("a", "b", "c")),
        ({"a": 9, "b": 2, "c": 0.5}, None, "gain_per_cost", ("c", "b", "a")),
        ({"a": 9, "b": 2, "c": 0.5}, {"value": 4}, "net_benefit", ("b", "c", "a")),
        ({"a": 9, "b": 2}, {"value": 4}, "gain", ("a", "b", "c")),
        ({"a": 1, "b": 2, "c": 0}, None, "gain_per_cost", ("c", "a", "b")),
        ({"a": 0, "b": 0, "c": 0}, None, "gain", ("a", "b", "c")),
    ],
)
def test_the_measure_follows_what_the_spec_gives(costs, outcome, measure, ranking):
    found = decide(*pose({"a": 3, "b": 2, "c": 1}, costs, outcome))
    assert (found.ranked_by, found.ranking, found.best) == (measure, ranking, ranking[0])
    assert found.actions[ranking[0]].probability_best > 0.95


def test_each_reason_not_to_recommend_is_named():
    posed = pose(
        {"good": -1, "bad": 1, "null": -0.1, "dear": -1}, {"dear": 3}, {"goal": "decrease", "value": 2}
    )
    verdicts = {name: choice.verdict for name, choice in decide(*posed).actions.items()}
    assert verdicts == {
        "good": "recommended",
        "bad": "harms",
        "null": "no_evidence",
        "dear": "costs_too_much",
    }


@pytest.mark.parametrize("warning", ["graph_fit", "negative_control", "causal_path", "placebo", "balance"])
def test_a_doubt_about_the_effect_withdraws_the_recommendation_but_not_the_rank(warning):
    found = decide(*edited(pose({"a": 2, "b": 1}), "a", checks=(Check(warning, False, ""),)))
    assert found.actions["a"].rank == 1
    assert found.best == ("a" if warning == "balance" else "b")


def test_outside_a_trial_the_rows_that_would_change_must_show_a_gain_of_their_own():
    posed = edited(pose({"a": 1}), "a", gain=Estimate(0.3, (-0.1, 0.7), 0.2))
    assert decide(*posed).actions["a"].verdict == "no_evidence"
    assert decide(*edited(posed, "a", randomized=True)).actions["a"].recommended


def test_an_effect_on_the_treated_is_not_ranked_and_a_refusal_has_no_choice():
    features, spec, effects = edited(pose({"past": 2, "refused": 1}), "past", gain=None)
    effects = replace(effects, actions=effects.actions | {"refused": Refusal("overlap", "", "")})
    found = decide(features, spec, effects)
    assert list(found.actions) == ["past"]
    assert (found.actions["past"].rank, found.actions["past"].recommended, found.best) == (None, False, None)
    assert "do nothing" not in found.message
    assert decide(features, spec, Effects({})).actions == {}


def test_the_probability_of_being_best_is_that_of_the_normal_law():
    found = decide(*pose({"a": 1.1, "b": 1.0}))
    assert found.actions["a"].probability_best == pytest.approx(norm.cdf(0.1 / np.sqrt(0.02)), abs=0.01)
    assert (found.best, found.tied) == ("a", ("b",))
    alone = decide(*pose({"a": -0.1}))
    assert alone.probability_nothing_best == pytest.approx(norm.cdf(1), abs=0.01)
    assert alone.best is None


def test_shared_noise_tells_apart_actions_whose_own_intervals_overlap():
    shared = NOISE[:, [0]] + 0.1 * NOISE[:, 1:]
    assert decide(*pose({"a": 1.1, "b": 1.0}, noise=shared)).tied == ()


def test_two_names_for_one_action_share_the_probability():
    found = decide(*pose({"a": 1, "b": 1}, noise=NOISE[:, [0, 0]]))
    assert [choice.probability_best for choice in found.actions.values()] == pytest.approx(
        [0.5, 0.5], abs=0.01
    )
    assert found.tied == ("b",)


def test_an_action_without_scores_is_ranked_with_the_rest_under_the_worst_correlation():
    features, spec, effects = pose({"lever": 1, "mechanism": 1.35})
    assert decide(features, spec, effects).tied == ()
    levers = Effects(
        {"lever": effects.actions["lever"]}, scores=effects.scores[["lever"]], changed=effects.changed
    )
    own = effects.actions["mechanism"]
    answer = MechanismAnswer(**vars(own), theorem="", predicted=own.value)
    found = decide(features, spec, levers, None, MechanismAnswers({"mechanism": answer}))
    assert (found.ranking, found.tied) == (("mechanism", "lever"), ("lever",))


def test_only_changed_rows_bear_the_cost_and_its_uncertainty_joins_the_net_benefit():
    posed = pose({"a": 1}, {"a": 8}, {"value": 5}, share=0.25)
    choice, effects = decide(*posed).actions["a"], posed[2]
    direct = estimate_mean((5 * effects.scores["a"] - 8 * effects.changed["a"]).to_numpy(), None)
    assert choice.cost.estimate == 2
    assert choice.net_benefit.interval == pytest.approx(direct.interval)


def test_the_risk_adjusted_score_uses_the_stated_weights_alone():
    arguments = ({"a": 1}, {"a": 2}, {"value": 10})
    assert decide(*pose(*arguments)).actions["a"].risk_adjusted is None
    found = decide(*pose(*arguments, risk=3, decision={"weights": {"risk": 0.5, "cost": 2}}))
    assert found.actions["a"].risk_adjusted.estimate == pytest.approx(10 - 0.5 * (1 + 3) - 2 * 2)


def test_a_confounder_of_the_tipping_strength_brings_the_decision_to_its_edge():
    evidence = Evidence(sensitivity=Sensitivity(4.0, 0.1, 0.5, 0.45))
    posed = edited(pose({"a": 2, "b": 1}, {"a": 1.5, "b": 0.8}, {"value": 1}), "a", evidence=evidence)
    tipping = decide(*posed).actions["a"].tipping
    biases = [4 * share / np.sqrt(1 - share) for share in (tipping.to_withdraw, tipping.to_overtake)]
    assert biases == pytest.approx([0.5, 0.3])
    assert tipping.rival == "b"
    assert decide(*edited(posed, "a", randomized=True)).actions["a"].tipping is None


def test_the_document_is_plain_json_even_with_a_free_action():
    found = decide(*pose({"a": 1, "b": 2}, {"a": 0, "b": 1}))
    document = [found.to_dict(), *(choice.to_dict() for choice in found.actions.values())]
    assert json.loads(json.dumps(document, allow_nan=False)) == document
    assert (document[1]["recommended"], document[1]["rank"]) == (True, 1)


@pytest.mark.parametrize(
    ("decision", "words"),
    [
        ({"budget": 5}, "needs a `cost` for 'a'"),
        ({"parity": {"column": "x"}}, "Add a `budget`"),
        ({"never_target_on": "z"}, "'z' is not a column"),
        ({"weights": {"risk": 1}}, "'cost' is missing"),
    ],
)
def test_an_unusable_decision_section_is_explained(decision, words):
    with pytest.raises(whylever.InputError, match=words):
        whylever.load_spec(mapping({"a": {}}, decision=decision))


def test_a_changed_result_voids_a_review():
    record = review(decide(*pose({"a": 1, "b": 2})), HASHES, approve=True, by=" Risk ", reason="Sound.")
    stored = TypeAdapter(Review).validate_json(TypeAdapter(Review).dump_json(record))
    assert (stored.action, stored.by, stored.status(HASHES)) == ("b", "Risk", "approved")
    assert {stored.status(HASHES | {key: "other"}) for key in HASHES} == {"void"}
    with pytest.raises(whylever.InputError, match="later release"):
        replace(record, format=2)


@pytest.mark.parametrize(
    ("keys", "words"),
    [({"reason": " "}, "a reason"), ({"action": "harm"}, "not recommended"), ({"action": "god"}, "'good'")],
)
def test_a_review_needs_a_recommendation_a_name_and_a_reason(keys, words):
    with pytest.raises(whylever.InputError, match=words):
        review(
            decide(*pose({"good": 1, "harm": -1})),
            HASHES,
            approve=False,
            **{"by": "R", "reason": "No."} | keys,
        )
    with pytest.raises(whylever.InputError, match="no recommendation"):
        review(Decisions({}, ""), HASHES, approve=True, by="R", reason="Yes.")
