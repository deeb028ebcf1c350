import os
import re
import shutil
from pathlib import Path

import pytest

# Parallel test processes would otherwise fight over the cores with spinning threads.
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ.setdefault(variable, "1")

# These start servers and commands. They go first, so that none is left to run alone at the end.
LONG_FILES = ("test_cluster.py", "test_tutorial.py", "test_daemon.py", "test_processes.py", "test_faults.py")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.name not in LONG_FILES)


@pytest.fixture(scope="session")
def data_folder():
    folder = os.environ.get("WHYLEVER_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("needs the public data sets: set WHYLEVER_DATA to their folder")
    return Path(folder)


# Not for the session: Playwright runs an event loop in this thread, which breaks `asyncio.run` elsewhere.
@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if program is None:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser):
    """A tab that reaches only files and loopback. It lists its `console_errors` and `outside_requests`."""
    page = browser.new_page(viewport={"width": 1400, "height": 1000})
    page.console_errors, page.outside_requests = [], []

    def turn_back(route):
        page.outside_requests.append(route.request.url)
        route.abort()

    page.route(re.compile(r"^https?://(?!127\.0\.0\.1[:/])"), turn_back)
    page.on("pageerror", lambda error: page.console_errors.append(error.message))
    page.on("console", lambda line: page.console_errors.append(line.text) if line.type == "error" else None)
    yield page
    page.context.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Under `.ci/run` everything is installed, so a skip there hides a fault."""
    report = yield
    if report.skipped and os.environ.get("WHYLEVER_FAIL_ON_SKIP"):
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr}"
    return report
