import time
from types import SimpleNamespace

import dagster as dg
import pandas as pd
import pytest

import whylever
from orchestration import automation
from orchestration.backfilling import backfill_domain
from orchestration.definitions import build_definitions, defs
from orchestration.instance import open_instance
from resources import arrivals
from resources.catalogue import Catalogue
from resources.compute import IN_PROCESS
from resources.lake_resource import LakeResource
from resources.summaries import index_page


@pytest.fixture
def tick(monkeypatch):
    """What a sensor or a schedule asks for, `later` seconds from now."""

    def evaluate(trigger, shop, later=60, cursor=None):
        monkeypatch.setattr(arrivals, "time", SimpleNamespace(time=lambda: time.time() + later))
        with open_instance(shop.lake) as instance:
            given = {
                "instance_ref": instance.get_ref(),
                "repository_def": defs.get_repository_def(),
                "resources": {"lake": LakeResource(location=str(shop.lake))},
            }
            if isinstance(trigger, dg.ScheduleDefinition):
                context = dg.build_schedule_context(**given)
            else:
                context = dg.build_sensor_context(cursor=cursor, **given)
            with context:
                return trigger.evaluate_tick(context)

    return evaluate


def asked(result):
    return [request.partition_key for request in result.run_requests]


def resample(shop, count):
    domain = Catalogue(shop.lake).open(shop.spec)
    backfill_domain(shop.lake, domain, domain.slices(), count, IN_PROCESS)


def test_new_and_changed_files_are_run_and_a_touched_one_is_not(answered, tick):
    answered.write_table()
    assert asked(tick(automation.arrivals, answered)) == []
    answered.write_table("2025")
    [first], [again] = (tick(automation.arrivals, answered).run_requests for _ in range(2))
    assert first.partition_key == "shop/2025" and first.run_key == again.run_key
    answered.write_table(seed=1)
    answered.write_table("2025", seed=1)
    changed = tick(automation.arrivals, answered)
    assert asked(changed) == ["shop/2024", "shop/2025"] and changed.run_requests[1].run_key != first.run_key


@pytest.mark.parametrize("suffix", ["csv", "parquet", "xlsx"])
def test_a_half_written_file_is_left_alone(shop, tick, suffix):
    shop.write_spec(data={"2025": f"new.{suffix}"})
    Catalogue(shop.lake).register(Catalogue(shop.lake).open(shop.spec))
    assert asked(tick(automation.arrivals, shop)) == []
    file = shop.folder / f"new.{suffix}"
    getattr(pd.DataFrame({"spend": [1000.5] * 9}), f"to_{suffix.replace('xlsx', 'excel')}")(file)
    whole = file.read_bytes()
    file.write_bytes(whole[:-30].rstrip())
    assert asked(tick(automation.arrivals, shop)) == asked(tick(automation.stale_slices, shop)) == []
    assert asked(tick(automation.arrivals, shop, later=3600)) == ["shop/2025"]
    file.write_bytes(whole)
    assert asked(tick(automation.arrivals, shop, later=0)) == []
    assert asked(tick(automation.arrivals, shop)) == ["shop/2025"]


def test_a_watched_spec_runs_once_it_is_locked_whatever_lies_beside_it(shop, tick, monkeypatch):
    monkeypatch.setenv("WHYLEVER_WATCH", str(shop.folder))
    shop.spec.with_suffix(".lock").unlink()
    for name in ("broken.yaml", "broken.lock"):
        (shop.folder / name).write_text("{")
    assert asked(tick(automation.arrivals, shop)) == []
    whylever.lock(shop.spec, by="a tester")
    assert asked(tick(automation.arrivals, shop)) == ["shop/2024"]


def test_an_answer_whose_spec_lost_its_lock_is_run_once_to_withdraw_it(answered, tick):
    answered.write_spec(locked=False, seed=3)
    assert asked(tick(automation.arrivals, answered)) == ["shop/2024"]
    assert answered.run().exit_status == 3
    for trigger in (automation.arrivals, automation.stale_slices, automation.stale_replicates):
        assert asked(tick(trigger, answered)) == []


def test_the_schedule_redoes_what_another_release_made_or_damage_spoilt(answered, tick, monkeypatch):
    assert asked(tick(automation.stale_slices, answered)) == []
    with monkeypatch.context() as patch:
        patch.setattr("assets.work.code_hash", lambda: "another release")
        assert asked(tick(automation.stale_slices, answered)) == ["shop/2024"]
        assert asked(tick(automation.arrivals, answered)) == []
    next(answered.lake.root.glob("effects/*/*/*/*/result.json")).write_text("{}")
    assert asked(tick(automation.stale_slices, answered)) == ["shop/2024"]


def test_a_new_result_gets_the_replicates_of_the_old_and_then_a_summary(answered, tick):
    resample(answered, 3)
    assert asked(tick(automation.stale_replicates, answered)) == []
    answered.write_table(seed=1)
    answered.run()
    [request] = tick(automation.stale_replicates, answered).run_requests
    with open_instance(answered.lake) as instance:
        job = build_definitions(str(answered.lake)).resolve_job_def("resample")
        job.execute_in_process(instance=instance, tags=request.tags)
        index_page(answered.lake).unlink()
        noticed = tick(automation.summaries, answered)
        assert asked(noticed) == []
        for request in tick(automation.summaries, answered, cursor=noticed.cursor).run_requests:
            job = build_definitions(str(answered.lake)).resolve_job_def(request.job_name)
            job.execute_in_process(instance=instance, partition_key=request.partition_key)
    assert answered.rows("select replicates from stability") == [(3,)]
    assert index_page(answered.lake).is_file()
    assert tick(automation.summaries, answered).cursor == "[]"


def test_a_project_with_its_own_executor_merges_ours_and_builds_on_a_report(answered):
    @dg.asset(deps=["report"])
    def answered_slices(lake: LakeResource):
        return len(lake.open().pointers())

    own = dg.Definitions(assets=[answered_slices], executor=dg.multiprocess_executor)
    merged = dg.Definitions.merge(own, build_definitions(lake=str(answered.lake)))
    dg.Definitions.validate_loadable(merged)
    assert merged.resolve_job_def("slice").executor_def.name == "in_process"
    run = merged.resolve_implicit_global_asset_job_def().execute_in_process(
        asset_selection=[answered_slices.key]
    )
    assert run.output_for_node("answered_slices") == 1


def test_the_definitions_are_as_recorded():
    loaded = defs.get_repository_def()
    beyond_a_slice = {
        node.key.path[-1]: sorted(key.path[-1] for key in node.parent_keys)
        for node in loaded.asset_graph.asset_nodes
        if node.group_name in ("stability", "vintages", "evaluation")
    }
    assert beyond_a_slice == {
        "bootstrap": ["report"],
        "stability": ["bootstrap"],
        "drift": ["report"],
        "stress": [],
        "baselines": [],
        "scorecard": ["baselines", "stress"],
    }
    jobs = ["slice", "resample", "summarize", "compare_vintages", "draw_stress", "draw_baselines", "score"]
    assert [job.name for job in defs.jobs] == jobs
    triggers = [one.name for one in (*defs.sensors, *defs.schedules)]
    assert triggers == ["arrivals", "summaries", "stale_slices", "stale_replicates"]
