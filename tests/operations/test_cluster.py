"""Dask, PostgreSQL and S3 together. The last test leaves the cluster one worker short."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import dagster as dg
import pytest

from orchestration.backfilling import backfill_domain
from orchestration.definitions import build_definitions
from orchestration.instance import open_instance
from resources.catalogue import Catalogue
from resources.compute import IN_PROCESS, Compute
from resources.lake import Lake
from resources.summaries import domain_page
from tests.operations import services
from tests.pipeline.conftest import Shop
from tests.processes import free_port, wait_for
from whylever.errors import InputError

pytestmark = pytest.mark.cluster

REPLICATES = 16


class ShopOnS3(Shop):
    @property
    def lake(self):
        return Lake("s3://tests/lake")


def resample(shop, count, compute):
    domain = Catalogue(shop.lake).open(shop.spec)
    return backfill_domain(shop.lake, domain, domain.slices(), count, compute)


@pytest.fixture(scope="module")
def spread(tmp_path_factory):
    """A shop with two answered vintages and a refused one, run `alone` and then on the cluster."""
    weed = services.program("weed", "SeaweedFS")
    initdb = services.program("initdb", "PostgreSQL", *Path("/usr/lib/postgresql").glob("*/bin"))
    distributed, s3fs, _ = (
        pytest.importorskip(name, reason="needs whylever's extra `cluster`")
        for name in ("distributed", "s3fs", "dagster_postgres")
    )
    alone = Shop(tmp_path_factory.mktemp("shop"))
    alone.write_spec()
    alone.write_table("2023", overlap=False)
    alone.write_table("2024")
    alone.write_table("2025", seed=1)
    resample(alone, REPLICATES, IN_PROCESS)
    with ExitStack() as stack:
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        for name in [name for name in os.environ if name.startswith(("AWS_", "FSSPEC_"))]:
            patch.delenv(name)
        settings = stack.enter_context(services.seaweedfs(weed, tmp_path_factory.mktemp("s3")))
        settings["WHYLEVER_DATABASE"] = stack.enter_context(services.postgres(initdb))
        for name, value in (settings | {"HOME": str(tmp_path_factory.mktemp("home"))}).items():
            patch.setenv(name, value)
        s3fs.S3FileSystem(endpoint_url=settings["AWS_ENDPOINT_URL"]).mkdir("tests")
        address, workers = stack.enter_context(services.dask_cluster(tmp_path_factory.mktemp("dask")))
        patch.setenv("WHYLEVER_CLUSTER", address)
        client = stack.enter_context(distributed.Client(address, set_as_default=False))
        client.wait_for_workers(2)
        shop = ShopOnS3(alone.folder)
        yield SimpleNamespace(alone=alone, shop=shop, run=shop.run(), client=client, workers=workers)


def tasks_done(client):
    return client.run(lambda dask_worker: dask_worker.state.executed_count)


def test_the_workers_give_the_numbers_of_one_process_and_record_their_runs(spread, runs):
    assert [outcome.status for outcome in spread.run.slices] == ["refused", "answered", "answered"]
    assert all(tasks_done(spread.client).values())
    for view in ("effects", "decisions", "fairness", "drift"):
        sql = f"select * from {view} order by all"
        assert spread.shop.rows(sql) == spread.alone.rows(sql) != []
    recorded = {run.tags["dagster/partition"] for run in runs(spread.shop.lake, "slice")}
    assert recorded == {"shop/2023", "shop/2024", "shop/2025"}
    with open_instance(spread.shop.lake) as instance:
        assert "Postgres" in type(instance.run_storage).__name__
    assert "From 2024 to 2025" in domain_page(spread.shop.lake, "shop").read_text()
    assert all(outcome.skipped for outcome in spread.shop.run().slices)


def test_a_run_from_the_ui_sends_its_stages_to_the_cluster_and_a_refusal_holds(spread):
    """dagster-io/dagster#17251: under Dask, Dagster's own blocking checks block nothing."""
    before = sum(tasks_done(spread.client).values())
    job = build_definitions(str(spread.shop.lake)).resolve_job_def("slice")
    with open_instance(spread.shop.lake) as instance:
        options = {"instance": instance, "partition_key": "shop/2023", "raise_on_error": False}
        assert not job.execute_in_process(**options).success
        assert not job.execute_in_process(asset_selection=[dg.AssetKey("decisions")], **options).success
    assert sum(tasks_done(spread.client).values()) > before
    assert spread.shop.rows("select reason, estimate from effects where vintage = '2023'") == [
        ("overlap", None)
    ]
    assert not list(spread.shop.lake.root.glob("decisions/*/vintage=2023/*"))


def test_a_worker_with_other_code_makes_nothing(spread, monkeypatch):
    monkeypatch.setattr("resources.compute.code_hash", lambda: "another release")
    with pytest.raises(InputError, match="another release of whylever"):
        list(Compute.from_environment().map(abs, [1]))


def test_a_scheduler_that_does_not_answer_is_named(spread):
    import dask

    address = f"tcp://127.0.0.1:{free_port()}"
    with (
        dask.config.set({"distributed.comm.timeouts.connect": "1s"}),
        pytest.raises(InputError, match=address),
    ):
        list(Compute(cluster=address).map(abs, [1]))


def test_a_database_that_does_not_answer_is_named(spread, monkeypatch):
    monkeypatch.setenv("WHYLEVER_DATABASE", f"postgresql://tests:hidden@127.0.0.1:{free_port()}/postgres")
    with (
        pytest.raises(InputError, match="Check WHYLEVER_DATABASE") as raised,
        open_instance(spread.shop.lake),
    ):
        pass
    assert "hidden" not in str(raised.value)


def test_killing_a_worker_loses_nothing(spread):
    def stored():
        return len(list(spread.shop.lake.root.glob("bootstrap/*/*/*/manifest-*.json")))

    def kill_at_work():
        wait_for(lambda: stored() and all(spread.client.processing().values()), pause=0.05)
        spread.workers[0].kill()
        return stored()

    with ThreadPoolExecutor(1) as watcher:
        killed_at = watcher.submit(kill_at_work)
        done = resample(spread.shop, REPLICATES, Compute.from_environment())
    assert done.exit_status == 3 and killed_at.result() < stored() == 2 * REPLICATES
    for view in ("replicates", "stability"):
        sql = f"select * from {view} order by all"
        assert spread.shop.rows(sql) == spread.alone.rows(sql) != []
    assert not list(spread.shop.lake.root.glob("bootstrap/*/vintage=2023/*"))
