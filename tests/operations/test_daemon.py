"""One real `whylever ui`, with its daemon: the sensor, the browser and GraphQL."""

import json
import re
import shutil
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from orchestration.instance import open_instance
from resources.records import Slice
from resources.summaries import index_page
from tests.pipeline.conftest import Shop
from tests.processes import PATIENCE_SECONDS, serving_ui, wait_for

MANUAL = Path(__file__).parents[2] / "docs" / "operations.md"


@pytest.fixture(scope="module")
def served(first_run, tmp_path_factory):
    shop = Shop(shutil.copytree(first_run.folder, tmp_path_factory.mktemp("served") / "shop"))
    with serving_ui(shop, WHYLEVER_SETTLE_SECONDS="1") as site:
        yield shop, site


@pytest.mark.browser
def test_the_ui_launches_a_bootstrap_backfill_and_shows_its_summary(served, page, runs):
    shop, site = served
    page.set_default_timeout(PATIENCE_SECONDS * 1000)
    page.goto(f"{site}/locations/orchestration.definitions/asset-groups/stability")
    page.get_by_role("button", name="Materialize all").click()
    page.get_by_text("Select a partition or create one").first.click()
    for number in range(5):
        page.get_by_role("menuitem", name=re.compile(f"^{number} ")).click()
    page.get_by_text("Launch runs to materialize").click()
    page.get_by_text("Select a partition or create one").last.click()
    page.get_by_role("menuitem", name="shop/2024").click()
    page.get_by_text("Launch runs to materialize").click()
    page.get_by_role("button", name="Launch backfill").click()
    page.get_by_role("dialog").wait_for(state="hidden")
    page.goto("about:blank")
    assert wait_for(lambda: shop.rows("select replicates from stability")) == [(5,)]
    with open_instance(shop.lake) as instance:
        wait_for(lambda: instance.get_backfills()[0].status.value.startswith("COMPLETED"))
        assert instance.get_backfills()[0].status.value == "COMPLETED_SUCCESS"
    assert len(runs(shop.lake, "__ASSET_JOB")) == 2

    page.goto(f"{site}/assets/stability?view=partitions&partition=shop%2F2024")
    wait_for(lambda: re.search(r"replicates\s+5\b", page.inner_text("body")))
    page.goto(f"{site}/assets/stability?view=checks&checkDetail=sign_stability")
    page.get_by_role("tab", name="Execution history").click()
    assert "Passed" in page.get_by_role("row").filter(has_text="shop/2024").first.inner_text()


def test_the_manuals_graphql_launches_a_slice_and_reads_its_status(served):
    launch, status = re.findall(r"```graphql\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)

    def ask(query, **variables):
        body = json.dumps({"query": query, "variables": variables}).encode()
        request = Request(f"{served[1]}/graphql", body, {"Content-Type": "application/json"})
        with build_opener(ProxyHandler({})).open(request) as reply:
            return json.load(reply)["data"]

    run = ask(launch, slice="shop/2024")["launchRun"]["run"]["runId"]
    wait_for(lambda: ask(status, run=run)["runOrError"]["status"] in ("SUCCESS", "FAILURE"))
    ended = ask(status, run=run)["runOrError"]
    assert ended["status"] == "SUCCESS"
    assert {"stepKey": "report", "status": "SUCCESS"} in ended["stepStats"]


def test_a_dropped_file_becomes_a_finished_report(served, runs):
    shop, _ = served
    shop.write_table("2025", seed=1)
    pointer = wait_for(lambda: shop.lake.current(Slice("shop", "2025")))
    assert pointer.status == "answered"
    assert "coupon" in shop.lake.path(pointer.outputs["report"], "report.html").read_text()
    assert runs(shop.lake, "slice")[-1].tags["dagster/sensor_name"] == "arrivals"
    wait_for(lambda: pointer.outputs["report"].folder in index_page(shop.lake).read_text())
    assert shop.rows("select earlier, vintage, effect_changed from drift") == [("2024", "2025", False)]
