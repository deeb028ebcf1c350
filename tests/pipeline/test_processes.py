"""The installed command, as real processes in a folder that has its own `assets.py` and `evaluation.py`."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import dagster as dg
import pytest

from orchestration.instance import open_instance

PATIENCE_SECONDS = 300


@contextmanager
def whylever(shop, *arguments, **options):
    for name in ("assets", "evaluation", "resources", "domains", "orchestration"):
        (shop.folder / f"{name}.py").write_text("raise SystemExit('the wrong module was imported')")
    command = [Path(sys.executable).with_name("whylever"), *map(str, arguments), "--lake", "lake"]
    with subprocess.Popen(command, cwd=shop.folder, start_new_session=True, text=True, **options) as process:
        try:
            yield process
        finally:
            process.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                process.wait(60)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(1)


def run_statuses(shop):
    with open_instance(shop.lake) as instance:
        return [run.status for run in instance.get_runs()]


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
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def listening():
        assert server.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with whylever(shop, "ui", "--port", port) as server:
        wait_for(listening)
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        site = f"http://127.0.0.1:{port}"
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
