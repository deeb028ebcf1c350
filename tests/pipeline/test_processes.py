"""The installed command, as real processes in a folder that has its own `assets.py` and `evaluation.py`."""

import subprocess

import dagster as dg
import pytest

from orchestration.instance import open_instance
from tests.processes import PATIENCE_SECONDS, serving_ui, wait_for, whylever


def run_statuses(shop):
    with open_instance(shop.lake) as instance:
        return [run.status for run in instance.get_runs(dg.RunsFilter(job_name="slice"))]


def test_a_killed_run_leaves_the_old_result_and_the_next_run_ends_it(answered):
    before = answered.rows("select estimate from effects")
    answered.write_table(seed=1)
    with whylever(answered, "run", "shop.yaml", stderr=subprocess.PIPE) as process:
        assert "shop/2024: heterogeneity\n" in process.stderr
        process.kill()
    assert answered.rows("select estimate from effects") == before
    assert answered.run().exit_status == 0
    assert answered.rows("select estimate from effects") != before
    assert run_statuses(answered)[:2] == [dg.DagsterRunStatus.SUCCESS, dg.DagsterRunStatus.FAILURE]


@pytest.mark.browser
def test_the_ui_launches_a_users_slice_and_shows_each_partitions_check(shop, page):
    shop.write_table("2025", overlap=False)
    assert shop.run("2025").exit_status == 3
    # The sensor would otherwise run 2024 before the browser does.
    with serving_ui(shop, WHYLEVER_SETTLE_SECONDS="3600") as site:
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.goto(f"{site}/locations/orchestration.definitions/jobs/slice")
        page.get_by_role("button", name="Materialize all").click()
        page.get_by_text("Select a partition or create one").click()
        page.keyboard.type("shop/2024")
        page.get_by_text("shop/2024", exact=True).first.click()
        page.get_by_text("Launch runs to materialize").click()
        page.get_by_role("button", name="Launch 1 run").click()
        wait_for(lambda: len(run_statuses(shop)) == 2)
        page.goto("about:blank")
        wait_for(lambda: run_statuses(shop)[0] in (dg.DagsterRunStatus.SUCCESS, dg.DagsterRunStatus.FAILURE))

        # 2024 was launched here and 2025 by `materialize`: the two share one instance.
        page.goto(f"{site}/assets/effects?view=checks&checkDetail=overlap")
        page.get_by_role("tab", name="Execution history").click()
        assert "Passed" in page.get_by_role("row").filter(has_text="shop/2024").inner_text()
        assert "Failed" in page.get_by_role("row").filter(has_text="shop/2025").inner_text()
    assert shop.run("2024").slices[0].skipped
