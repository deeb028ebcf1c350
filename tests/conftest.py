import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def data_folder():
    folder = os.environ.get("WHYLEVER_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("needs the public data sets: set WHYLEVER_DATA to their folder")
    return Path(folder)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Under `.ci/run` everything is installed, so a skip there hides a fault."""
    report = yield
    if report.skipped and os.environ.get("WHYLEVER_FAIL_ON_SKIP"):
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr}"
    return report
