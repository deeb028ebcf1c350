"""What `materialize` answers, skips and keeps, and what it does when something goes wrong."""

import errno
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import dagster as dg
import pandas as pd
import pytest
import yaml

import whylever
from assets import publication
from assets.work import SliceWork
from orchestration import materialize
from orchestration.instance import open_instance
from resources import lake as lake_module
from resources.files import DamagedFile
from resources.records import Slice
from whylever import InputError
from whylever.narrative.stage import write_narrative

SLICE = Slice("shop", "2024")


def only(run):
    (document,) = run.to_dict()["slices"]
    return document


def estimate(run):
    return only(run)["actions"]["send_coupon"]["estimate"]


def dagster_runs(shop):
    with open_instance(shop.lake) as instance:
        return instance.get_runs()


def test_the_pipeline_gives_the_librarys_number_and_stores_every_stage(answered):
    document = only(answered.run())
    action = document["actions"]["send_coupon"]
    table = pd.read_csv(answered.folder / "2024.csv")
    direct = whylever.estimate(table, whylever.load_spec(answered.spec)).to_dict()["send_coupon"]
    assert action["estimate"] == pytest.approx(direct["estimate"], rel=1e-9)
    assert action["interval"][0] < 2 < action["interval"][1]
    assert (action["recommended"], action["rank"], document["rows"]) == (True, 1, 400)
    assert "coupon -> spend" in document["graph"]["edges"]
    assert not [check for check in document["checks"] if check["name"] == "completed"]
    for asset in (*publication.STAGES, "report"):
        assert (answered.lake.root / asset / "domain=shop" / "vintage=2024").is_dir()


def test_an_unchanged_slice_starts_no_run(answered):
    os.utime(answered.folder / "2024.csv")
    answered.spec.write_text(answered.spec.read_text() + "# A comment.\n")
    assert answered.run().slices[0].skipped
    assert len(dagster_runs(answered)) == 1


def test_an_earlier_result_is_kept_and_can_be_reproduced(answered):
    signed = only(answered.run())
    page = Path(signed["report"]).read_bytes()
    answered.write_table(seed=1)
    assert estimate(answered.run()) != signed["actions"]["send_coupon"]["estimate"]
    assert Path(signed["report"]).read_bytes() == page

    earlier = answered.lake.history()[0]
    again = shutil.copytree(Path(signed["report"]).parent, answered.folder / "audit")
    shutil.copy(answered.lake.path(earlier.outputs["raw_table"], "table.parquet"), again)
    repeated = only(materialize(again / "spec.yaml", lake=again / "lake"))
    assert repeated["hashes"]["spec"] == signed["hashes"]["spec"]
    assert repeated["actions"]["send_coupon"]["interval"] == signed["actions"]["send_coupon"]["interval"]


def test_one_slices_trouble_does_not_stop_the_others(answered):
    answered.write_table("2022").drop(columns="age").to_csv(answered.folder / "2022.csv")
    answered.write_table("2023", rows=10)
    with pytest.warns(UserWarning, match=r"2022\.csv.*'age'"):
        run = answered.run()
    assert [outcome.status for outcome in run.slices] == ["unusable", "refused", "answered"]
    assert run.exit_status == 2
    with pytest.raises(whylever.InputError, match="'age'"):
        answered.run("2022")


def test_a_crash_in_one_slice_does_not_stop_the_others(answered, monkeypatch):
    answered.write_table("2023", seed=3)
    monkeypatch.setattr("whylever.identification.stage.identify_actions", lambda *_: 1 / 0)
    with pytest.warns(UserWarning, match="identification stopped: ZeroDivisionError"):
        run = answered.run()
    assert ([outcome.status for outcome in run.slices], run.exit_status) == (["failed", "answered"], 1)


def test_a_crash_in_an_advisory_stage_is_shown_and_costs_no_answer(shop, monkeypatch):
    monkeypatch.setattr("whylever.discovery.stage.discover_graph", lambda *_: 1 / 0)
    assert shop.launch().success
    ((message,),) = shop.rows("select message from checks where name = 'completed' and not passed")
    assert "discovered_graph" in message and "ZeroDivisionError" in message
    assert shop.rows("select status from effects") == [("estimated",)]


@pytest.mark.parametrize("pattern", ["view-features.parquet", "view-effects.parquet", "pointer.json"])
def test_a_damaged_file_is_a_clear_error_and_the_next_run_mends_it(answered, pattern):
    sql = "select estimate, count(*) from effects join features using (domain, vintage) group by 1"
    before = answered.rows(sql)
    (victim,) = answered.lake.local.rglob(pattern)
    victim.write_bytes(victim.read_bytes()[:100])
    with pytest.raises(DamagedFile, match=pattern):
        answered.rows(sql)
    assert not answered.run().slices[0].skipped
    assert answered.rows(sql) == before


@pytest.mark.parametrize("name", ["runs.db", "index.db"])
def test_a_damaged_dagster_database_is_named_and_moving_it_away_mends_it(answered, name):
    home = answered.lake.local / "_dagster"
    next(home.rglob(name)).write_bytes(b"no database" * 100)
    with (
        pytest.raises(InputError, match="_dagster is damaged"),
        open_instance(answered.lake) as instance,
    ):
        instance.get_dynamic_partitions("slices")
    home.rename(home.with_name("moved"))
    answered.write_table(seed=1)
    assert not answered.run().slices[0].skipped
    assert answered.rows("select status from effects") == [("estimated",)]


def test_a_disk_that_fills_in_mid_run_leaves_the_old_result(answered, monkeypatch):
    before = answered.rows("select estimate from effects")
    answered.write_table(seed=1)
    place = lake_module.place

    def place_until_full(finished, target):
        if "decisions" in target.parts:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        place(finished, target)

    with monkeypatch.context() as patch, pytest.raises(whylever.InputError, match="No space left"):
        patch.setattr(lake_module, "place", place_until_full)
        answered.run()
    assert answered.rows("select estimate from effects") == before
    assert [(estimate(answered.run()),)] == answered.rows("select estimate from effects") != before


def test_a_reader_sees_a_whole_result_wherever_a_run_is_cut_off(answered, monkeypatch):
    """A killed run leaves the files placed so far, so the lake is read after every single one."""
    sql = "select estimate, (select sum(spend) from features), (select data_hash from slices) from effects"
    seen = [answered.rows(sql)]
    answered.write_table(seed=1)
    place = lake_module.place

    def place_and_read(finished, target):
        place(finished, target)
        seen.append(answered.rows(sql))

    monkeypatch.setattr(lake_module, "place", place_and_read)
    assert answered.launch().success
    assert len(seen) > 50
    assert all(rows == seen[0] for rows in seen[:-1])
    assert all(old != new for old, new in zip(*seen[0], *seen[-1], strict=True))


def test_a_table_that_changes_in_mid_run_is_never_mixed_in(answered, monkeypatch):
    from whylever.tables.reader import read_table

    before = answered.rows("select estimate from effects")
    answered.write_table(seed=1)

    def swap_and_read(*arguments):
        answered.write_table(seed=2)
        return read_table(*arguments)

    with monkeypatch.context() as patch, pytest.raises(whylever.InputError, match="changed during the run"):
        patch.setattr("assets.inputs.read_table", swap_and_read)
        answered.run()
    assert answered.rows("select estimate from effects") == before
    answered.write_table(seed=1)
    assert SliceWork(answered.lake, SLICE).find("raw_table") is None


def test_a_slow_run_cannot_put_its_answer_over_a_later_refusal(answered):
    slow = SliceWork(answered.lake, SLICE)
    answered.write_spec(locked=False, seed=5)
    answered.run()
    with pytest.raises(whylever.InputError, match="changed during the run"):
        publication.publish(slow)
    assert answered.lake.current(SLICE).status == "refused"


def test_one_slice_twice_at_once_is_computed_once(shop):
    with ThreadPoolExecutor(2) as pool:
        runs = list(pool.map(lambda _: shop.run(), range(2)))
    assert runs[0].to_dict() == runs[1].to_dict()
    assert sorted(run.slices[0].skipped for run in runs) == [False, True]
    assert [run.status for run in dagster_runs(shop)] == [dg.DagsterRunStatus.SUCCESS]


def test_a_spec_locked_in_python_runs(shop):
    table = shop.folder / "2024.csv"
    shop.write_table(rows=12)
    locked = whylever.lock(
        yaml.safe_load(shop.spec.read_text()) | {"data": {2024: str(table)}}, by="a tester"
    )
    document = only(materialize(locked, 2024, lake=shop.folder / "lake"))
    assert document["hashes"]["spec"] == locked.sha256
    assert document["actions"]["send_coupon"]["reason"] == "too_few_rows"


def test_another_language_model_rewrites_the_words_and_no_number(answered, monkeypatch):
    before = answered.lake.current(SLICE).outputs

    def write(document, model):
        return replace(write_narrative(document), model=model.name)

    monkeypatch.setattr("assets.advice.write_narrative", write)
    monkeypatch.setenv("WHYLEVER_MODEL", "small")
    monkeypatch.setenv("WHYLEVER_MODEL_URL", "http://127.0.0.1/never-called")
    assert only(answered.run())["narrative"]["model"] == "small"
    after = answered.lake.current(SLICE).outputs
    assert {asset for asset in before if before[asset] != after[asset]} == {"narrative", "report"}
    assert answered.run().slices[0].skipped


def test_a_spec_with_mechanisms_alone_reaches_its_report(tmp_path):
    document = only(materialize("reaction_network", lake=tmp_path))
    assert document["status"] == "answered"
    assert any(action.get("mechanism") and action["rank"] == 1 for action in document["actions"].values())
    assert not [check for check in document["checks"] if check["name"] == "completed"]
