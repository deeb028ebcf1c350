import shutil

import dagster as dg
import pytest

from assets.partitions import batches, range_tags, replicate_numbers
from orchestration.definitions import build_definitions
from orchestration.instance import add_partitions, open_instance
from resources.summaries import domain_page
from tests.pipeline.conftest import Shop
from whylever.stability.replicate import Replicator

REPLICATES = "select replicate, estimate from replicates order by replicate"


@pytest.fixture
def backfill(cli):
    def call(shop, count, workers=1, *more):
        return cli(
            "backfill", shop.spec, "--replicates", count, "--workers", workers, "--lake", shop.lake, *more
        )

    return call


@pytest.fixture
def made(monkeypatch):
    """The numbers of the replicates that were computed. One in `made.crashing` raises."""

    class Made(list):
        crashing = ()

    def watched(replicator, number):
        if number in numbers.crashing:
            raise ZeroDivisionError("planted")
        numbers.append(number)
        return real(replicator, number)

    numbers, real = Made(), Replicator.__call__
    monkeypatch.setattr(Replicator, "__call__", watched)
    return numbers


def test_batches_are_unbroken_and_bounded():
    assert batches([0, 1, 2, 5, 7, 8]) == [range(3), range(5, 6), range(7, 9)]
    assert batches(range(250)) == [range(100), range(100, 200), range(200, 250)]


def test_the_summary_agrees_with_the_slices_own_interval_and_is_shown_everywhere(answered, backfill):
    done = backfill(answered, 30)
    assert done.status == 0 and "sign_stability, passed" in done.out
    [(estimate, width)] = answered.rows("select estimate, upper - lower from effects")
    assert answered.rows("select replicates, same_sign, estimate, upper - lower from stability") == [
        (30, 1, estimate, pytest.approx(width, rel=0.4))
    ]
    assert answered.rows("select passed from checks where name = 'sign_stability'") == [(True,)]
    assert "30 bootstrap replicates" in domain_page(answered.lake, "shop").read_text()
    with open_instance(answered.lake) as instance:
        cells = instance.get_materialized_partitions(dg.AssetKey("bootstrap"))
        assert cells == {f"{number}|shop/2024" for number in range(30)}


def test_a_backfill_resumes_mends_and_skips(answered, backfill, made, runs):
    made.crashing = (3,)
    stopped = backfill(answered, 6, 1, "--json")
    assert stopped.status == 1 and "planted" in stopped.document["slices"][0]["error"]
    made.crashing = ()
    assert backfill(answered, 6, 1, "--json").document["slices"][0]["stability"]["replicates"] == 6
    assert made == [0, 1, 2, 3, 4, 5]

    before = len(runs(answered.lake))
    assert backfill(answered, 6).status == 0
    assert len(runs(answered.lake)) == before

    next(answered.lake.root.glob("bootstrap/*/*/*/manifest-2.json")).write_text("{")
    backfill(answered, 7)
    assert made[6:] == [2, 6]


def test_workers_and_order_change_no_number(answered, backfill, tmp_path):
    other = Shop(shutil.copytree(answered.folder, tmp_path / "other"))
    backfill(answered, 2)
    backfill(answered, 6)
    backfill(other, 6, 2)
    assert other.rows(REPLICATES) == answered.rows(REPLICATES)
    assert len({estimate for _, estimate in other.rows(REPLICATES)}) == 6


def test_a_slice_that_is_now_refused_gets_no_replicate_and_shows_no_old_one(answered, backfill, made):
    backfill(answered, 3)
    answered.write_table(overlap=False)
    refused = backfill(answered, 5, 1, "--json")
    assert refused.status == 3 and refused.document["slices"][0]["stability"] is None
    assert made == [0, 1, 2]
    assert answered.rows("select * from stability") == answered.rows(REPLICATES) == []
    assert "bootstrap replicate" not in domain_page(answered.lake, "shop").read_text()


def test_a_batch_from_the_ui_fills_the_answered_slice_alone(answered):
    """dagster-io/dagster#17251: a failed check does not keep a later run from starting."""
    answered.write_table("2025", overlap=False)
    answered.run()
    tags = range_tags("shop/2024", range(2)) | {"dagster/asset_partition_range_end": "1|shop/2025"}
    with open_instance(answered.lake) as instance:
        add_partitions(instance, answered.lake, replicate_numbers, range(2))
        job = build_definitions(str(answered.lake)).resolve_job_def("resample")
        run = job.execute_in_process(instance=instance, tags=tags, raise_on_error=False)
        assert instance.get_materialized_partitions(dg.AssetKey("bootstrap")) == {
            "0|shop/2024",
            "1|shop/2024",
        }
    assert "shop/2025 was refused" in run.get_step_failure_events()[0].step_failure_data.error.message
    assert not list(answered.lake.root.glob("bootstrap/*/vintage=2025"))


def test_a_draft_is_never_resampled(shop, backfill, made):
    shop.write_spec(locked=False, seed=5)
    assert backfill(shop, 2).status == 3
    assert made == []
