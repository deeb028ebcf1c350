"""Each way round a gate ends with no number."""

import json
from pathlib import Path

import dagster as dg
import pytest

from assets.work import SliceWork
from resources.lake import Withheld
from resources.records import Slice
from resources.views import VIEWS
from whylever import wording
from whylever.effects.result import Effects

SLICE = Slice("shop", "2024")
AFTER_THE_GATES = ["heterogeneity", "counterfactuals", "attribution", "decisions", "fairness", "narrative"]
TIERS = [["age", "region"], ["coupon"], ["spend"]]

# What refuses the slice: how to bring it about, and the asset and the check that must then fail.
REFUSALS = {
    "unlocked": (lambda shop: shop.write_spec(locked=False, seed=1), "locked_spec", "spec"),
    "too_few_rows": (lambda shop: shop.write_table(rows=12), "features", "data"),
    "unusable_input": (lambda shop: (shop.folder / "2024.csv").write_text("age\n1\n"), "raw_table", "data"),
    "not_identified": (
        lambda shop: shop.write_spec(graph={"tiers": TIERS, "edges": ["coupon <-> spend"]}),
        "identification",
        "identification",
    ),
    "overlap": (lambda shop: shop.write_table(overlap=False), "effects", "overlap"),
}


def materialized(run):
    return {event.asset_key.path[-1] for event in run.get_asset_materialization_events()}


def evaluations(run):
    return {
        (found.asset_key.path[-1], found.check_name): found for found in run.get_asset_check_evaluations()
    }


@pytest.mark.parametrize("reason", REFUSALS)
def test_a_gate_blocks_and_no_old_number_is_left(answered, cli, reason):
    """dagster#17251: what lies after a failed gate does not run."""
    (before,) = answered.run().to_dict()["slices"]
    old = before["actions"]["send_coupon"]
    old_words = wording.span(old["estimate"], old["interval"])
    assert old_words in Path(before["report"]).read_text()
    spoil, asset, check = REFUSALS[reason]
    spoil(answered)

    run = answered.launch()
    failed = evaluations(run)[asset, check]
    assert (failed.passed, failed.blocking, failed.severity) == (False, True, dg.AssetCheckSeverity.ERROR)
    assert failed.partition == "shop/2024"
    assert not materialized(run) & {asset, "effects", "report", *AFTER_THE_GATES}

    assert answered.rows("select status, reason, estimate from effects") == [("refused", reason, None)]
    for view in VIEWS.keys() - {"slices", "effects", "checks", "features", "edges"}:
        assert answered.rows(f"select * from {view}") == []
    printed = cli("run", answered.spec, "--json", "--lake", answered.lake)
    assert printed.status == (2 if reason == "unusable_input" else 3)
    (after,) = printed.document["slices"]
    assert after["actions"]["send_coupon"]["reason"] == reason
    assert '"estimate"' not in json.dumps(after)
    assert old_words not in Path(after["report"]).read_text()


@pytest.mark.parametrize("reason", ["unlocked", "overlap"])
def test_a_later_run_of_later_assets_gets_nothing(answered, reason):
    """The lake still holds the old answer's files, and the gate's check is no part of these runs."""
    REFUSALS[reason][0](answered)
    assert not materialized(answered.launch(["decisions", "report"]))
    answered.run()
    for asset in ("heterogeneity", "decisions", "report"):
        run = answered.launch([asset])
        assert not run.success and not materialized(run)
    assert answered.lake.current(SLICE).status == "refused"
    with pytest.raises(Withheld):
        SliceWork(answered.lake, SLICE).read("effects", Effects)


@pytest.mark.parametrize("reason", ["unlocked", "overlap"])
def test_a_run_without_checks_is_refused_all_the_same(shop, reason):
    REFUSALS[reason][0](shop)
    run = shop.launch(dg.AssetSelection.all().without_checks())
    assert not materialized(run) & {"effects", "report", *AFTER_THE_GATES}
    assert shop.rows("select reason from effects") == [(reason,)]


def test_one_partitions_pass_opens_no_gate_for_another(answered):
    """A backfill runs a later asset for every partition; dagster#27747, #17005: siblings may be absent."""
    answered.write_table("2025", overlap=False)
    answered.write_table("never_run")
    assert not evaluations(answered.launch(vintage="2025"))["effects", "overlap"].passed
    assert materialized(answered.launch(["decisions"], "2024")) == {"decisions"}
    assert materialized(answered.launch(["decisions"], "2025")) == set()
    assert answered.rows("select vintage, status from slices order by 1") == [
        ("2024", "answered"),
        ("2025", "refused"),
    ]


def test_one_refused_action_warns_and_the_others_are_answered(shop):
    """dagster#26854: a refusal travels on as data."""
    actions = {"send_coupon": {"lever": "coupon", "set": 1}, "much_older": {"lever": "age", "shift": 50}}
    shop.write_spec(actions=actions, sensitive=[])
    run = shop.launch()
    overlap = evaluations(run)["effects", "overlap"]
    assert (overlap.passed, overlap.severity) == (False, dg.AssetCheckSeverity.WARN)
    assert run.success and "report" in materialized(run)
    assert shop.rows("select action, status from effects order by 1") == [
        ("much_older", "refused"),
        ("send_coupon", "estimated"),
    ]


def test_a_draft_tells_its_rows_and_is_answered_once_it_is_locked(shop):
    shop.spec.with_suffix(".lock").unlink()
    (draft,) = shop.run().slices
    assert (draft.status, draft.document["rows"]) == ("refused", 400)
    assert shop.run().slices[0].skipped
    shop.write_spec()
    assert shop.run().exit_status == 0
