from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from pydantic import TypeAdapter

import whylever
from domains.catalogue import bundled, prepare
from evaluation.worlds import reactions
from evaluation.worlds.genes import GeneNetwork
from whylever import InputError, Refusal
from whylever.features.build import build_features
from whylever.mechanisms import DeleteMechanism, MechanismGraph, identify
from whylever.mechanisms.result import MechanismAnswers
from whylever.mechanisms.stage import answer_mechanisms

CHAIN = {"make_x": {"inputs": ["w"], "outputs": ["x"]}, "make_y": {"inputs": ["x"], "outputs": ["y"]}}


def answer(table, locked):
    return answer_mechanisms(build_features(table, locked.spec), locked)


def lock(action, processes=CHAIN, outcome="y", **section):
    stated = {"processes": processes, "actions": {"act": action}, **section}
    return whylever.lock(
        {"name": "test", "outcome": {"column": outcome, "goal": "decrease"}, "mechanisms": stated}, "me"
    )


def chain(rows=2_000, direct=0.0, seed=0):
    rng = np.random.default_rng(seed)
    w = rng.integers(2, size=rows)
    x = rng.binomial(1, 0.2 + 0.5 * w)
    return pd.DataFrame({"w": w, "x": x, "y": 2 * x + direct * w + rng.normal(size=rows)})


@pytest.fixture(scope="module")
def network():
    return prepare("reaction_network", "simulated", Path()), whylever.load_spec(
        bundled()["reaction_network"].spec_path
    )


def test_the_reaction_network_s_answers_match_its_truth(network):
    found = answer(*network)
    for name, truth in reactions.true_effects().items():
        effect = found.answered[name]
        assert effect.value.estimate == pytest.approx(truth, abs=3 * effect.value.standard_error)
        assert effect.joint_interval[0] < effect.value.interval[0]
        assert effect.warnings == ()
    assert found.answered["better_catalyst"].measured.rows == 200
    adapter = TypeAdapter(MechanismAnswers)
    assert adapter.validate_json(adapter.dump_json(found)) == found == answer(*network)


def test_the_library_s_front_door_answers_mechanism_actions(network):
    entries = whylever.estimate(*network).to_dict()
    assert {name: entry["status"] for name, entry in entries.items()} == dict.fromkeys(
        reactions.CHANGES, "estimated"
    )


def test_a_lever_and_the_deletion_of_its_mechanism_give_the_same_gain():
    stated = {
        "name": "both",
        "outcome": {"column": "y", "goal": "increase"},
        "graph": {"edges": ["w -> x -> y"]},
        "actions": {"lever": {"lever": "x", "set": 1}},
        "mechanisms": {"processes": CHAIN, "actions": {"mechanism": {"delete": "make_x", "set": {"x": 1}}}},
        "method": "linear",
    }
    found = whylever.estimate(chain(), whylever.lock(stated, "me")).answered
    assert found["mechanism"].gain.estimate == pytest.approx(found["lever"].gain.estimate, abs=0.01)
    assert found["mechanism"].gain.standard_error == pytest.approx(
        found["lever"].gain.standard_error, rel=0.15
    )


def test_a_draft_spec_gives_no_number(network):
    draft = whylever.load_spec(yaml.safe_load(bundled()["reaction_network"].spec_path.read_text()))
    assert {entry["reason"] for entry in answer(network[0], draft).to_dict().values()} == {"unlocked"}


def test_an_arm_that_contradicts_the_prediction_is_a_warning(network):
    table, locked = network
    spoilt = table.assign(**{"yield": table["yield"] - 10 * (table["arm"] == "better_catalyst")})
    assert answer(spoilt, locked).answered["better_catalyst"].warnings == ("measured_arm",)


def test_a_missing_input_fails_graph_fit_and_a_true_wiring_seldom_does():
    locked = lock({"delete": "make_x", "set": {"x": 1}})
    assert answer(chain(direct=0.5), locked).answered["act"].warnings == ("graph_fit",)
    assert (
        sum(bool(answer(chain(300, seed=seed), locked).answered["act"].warnings) for seed in range(40)) <= 5
    )


def test_the_gain_is_signed_by_the_goal():
    effect = answer(chain(), lock({"delete": "make_x", "set": {"x": 0}})).answered["act"]
    assert effect.gain.estimate == -effect.value.estimate == pytest.approx(0.9, abs=0.1)


def test_an_unseen_or_rare_level_is_refused():
    locked = lock({"delete": "make_x", "set": {"x": 2}})
    table = chain()
    unseen = answer(table, locked).actions["act"]
    rare = answer(table.assign(x=table.x.mask(table.index < 5, 2)), locked).actions["act"]
    assert (unseen.reason, rare.reason) == ("overlap", "overlap")
    assert "x=2" in unseen.message
    assert "5 of the 2,000" in rare.message


def test_a_continuous_input_needs_bins_and_a_value_beyond_them_is_refused():
    table = chain()
    table["x"] = table["x"] * 10 + np.random.default_rng(0).random(len(table))
    action = {"delete": "make_x", "set": {"x": 10.5}}
    assert answer(table, lock(action)).actions["act"].reason == "needs_bins"
    assert answer(table, lock(action, bins={"x": [5]})).answered["act"].predicted.estimate == pytest.approx(
        2, abs=0.1
    )
    assert (
        answer(table, lock(action | {"set": {"x": 500}}, bins={"x": [5]})).actions["act"].reason == "overlap"
    )


def test_a_binary_outcome_behind_a_front_door_is_answered_by_its_law():
    rng = np.random.default_rng(0)
    hidden = rng.integers(2, size=20_000)
    x = rng.binomial(1, 0.2 + 0.6 * hidden)
    z = rng.binomial(1, 0.2 + 0.5 * x)
    table = pd.DataFrame(
        {"x": np.where(x, "on", "off"), "z": z, "y": rng.binomial(1, 0.1 + 0.3 * z + 0.4 * hidden)}
    )
    processes = {
        "make_x": {"inputs": "u", "outputs": "x"},
        "make_z": {"inputs": "x", "outputs": "z"},
        "make_y": {"inputs": ["z", "u"], "outputs": "y"},
    }
    effect = answer(table, lock({"delete": "make_x", "set": {"x": "On"}}, processes, hidden="u")).answered[
        "act"
    ]
    assert (effect.theorem, effect.units) == ("T7", "probability")
    assert effect.predicted.estimate == pytest.approx(0.51, abs=0.015)
    own = answer(table, lock({"delete": "make_y", "set": {"y": 1}}, processes, hidden="u")).answered["act"]
    assert own.value.estimate == pytest.approx(1 - table.y.mean())
    with pytest.raises(InputError, match=r"mechanisms.actions.act.*Did you mean 'off'"):
        answer(table, lock({"delete": "make_x", "set": {"x": "of"}}, processes, hidden="u"))


def test_a_mechanism_with_no_path_to_the_outcome_is_flagged():
    table = chain().assign(z=lambda table: table.w)
    processes = CHAIN | {"make_z": {"inputs": "w", "outputs": "z"}}
    effect = answer(table, lock({"delete": "make_z", "set": {"z": 0}}, processes)).answered["act"]
    assert (effect.value.estimate, effect.warnings) == (0, ("causal_path",))


def test_a_wide_action_is_refused_unless_it_allows_draws():
    rng = np.random.default_rng(0)
    genes = GeneNetwork.random(220, 40, rng)
    needed, source = genes.graph().ancestors(["g219"]), genes.regulators["g219"][0]
    processes = {gene: {"inputs": genes.regulators[gene], "outputs": gene} for gene in sorted(needed)}
    table, action = genes.sample(needed, 2_000, rng), {"delete": source, "set": {source: 0}}
    assert answer(table, lock(action, processes, "g219")).actions["act"].reason == "too_wide"
    sampled = answer(table, lock(action | {"draws": 5_000}, processes, "g219")).answered["act"]
    assert "Monte Carlo error" in sampled.method
    assert sampled.value.interval[1] < 0


@pytest.mark.parametrize(
    ("action", "processes", "message"),
    [
        ({"delete": "make_z", "set": {"x": 0}}, CHAIN, "'make_z' is not a process"),
        (
            {"delete": "make_x", "policy": [{"set": {"x": 0}, "probability": 0.7}]},
            CHAIN,
            "'make_x' sums to 0.7",
        ),
        (
            {"replace": "make_x", "policy": [{"when": {"y": 0}, "set": {"x": 0}}]},
            CHAIN,
            "'y' is not an input",
        ),
        ({"delete": "make_x", "set": {"w": 0}}, CHAIN, "'w' is not an output"),
        ({"delete": "make_x"}, CHAIN, "what becomes of the outputs"),
        ({"delete": "make_x", "set": {"x": 0}}, CHAIN | {"again": {"outputs": "x"}}, "'x' has two producers"),
    ],
)
def test_a_faulty_section_is_named(action, processes, message):
    with pytest.raises(InputError, match=message):
        lock(action, processes)


def test_norman_flags_cebpa_and_refuses_the_cycle(data_folder, tmp_path):
    cells, locked = prepare("norman", "k562", tmp_path), whylever.load_spec(bundled()["norman"].spec_path)
    means = cells.groupby("arm")["CEBPA"].mean()
    assert means["CEBPA"] / means["NTC"] == pytest.approx(24.76, abs=0.01)
    found = answer(cells, locked)
    assert list(found.answered) == ["activate_klf1"]
    assert found.answered["activate_klf1"].measured.rows == 1_843
    cebpa = found.actions["activate_cebpa"]
    assert isinstance(cebpa, Refusal)
    assert "cycle through 12 variables" in cebpa.message
    assert "'KLF1 expression'" in cebpa.witness
    assert "almost no cells" in cebpa.message
    assert [
        check.action for check in found.checks if check.name == "effective_sample" and not check.passed
    ] == ["activate_cebpa"]


def test_norman_s_coarse_wiring_gives_the_verdicts_of_the_curated_edges(data_folder):
    edges = pd.read_csv(data_folder / "norman" / "collectri_edges.tsv", sep="\t")
    mechanisms = {
        gene: {"inputs": list(rows["source"]), "outputs": gene} for gene, rows in edges.groupby("target")
    }
    curated = MechanismGraph({*edges["source"], *edges["target"]}, mechanisms)
    section = whylever.load_spec(bundled()["norman"].spec_path).spec.mechanisms
    assert curated.cyclic_mechanisms == set(section.variables) - {"SLC4A1"}
    assert (
        str(identify(curated, DeleteMechanism("KLF1", "SLC4A1")).expression)
        == "sum_{KLF1} P(SLC4A1 | KLF1) * P0_KLF1(KLF1)"
    )
    for gene in ("CEBPA", "SPI1", "LYL1"):
        assert identify(curated, DeleteMechanism(gene, "SLC4A1")).code == "feedback"
