import shutil
import subprocess
import sys

import pytest

from assets.comparison import ordered_pointers
from resources.summaries import domain_page, index_page
from tests.pipeline.conftest import Shop


@pytest.fixture(scope="module")
def compared(first_run, tmp_path_factory):
    """The coupon works in 2024, and does nothing in 10000, a name that sorts first as text."""
    shop = Shop(shutil.copytree(first_run.folder, tmp_path_factory.mktemp("compared") / "shop"))
    table = shop.write_table("10000", seed=1)
    table.assign(spend=table["spend"] - 2 * table["coupon"]).to_csv(shop.folder / "10000.csv", index=False)
    shop.run()
    return shop


@pytest.fixture
def drifted(compared, tmp_path):
    return Shop(shutil.copytree(compared.folder, tmp_path / "copy"))


def test_a_run_finds_drift_and_says_so(drifted, cli):
    assert [one.identity.slice.vintage for one in ordered_pointers(drifted.lake, "shop")] == ["2024", "10000"]
    # Half of the customers lack a coupon, so its effect of 2 was worth 1 over the whole slice.
    assert drifted.rows("select earlier, vintage, effect_changed, difference from drift") == [
        ("2024", "10000", True, pytest.approx(-1, abs=0.3))
    ]
    printed = cli("run", drifted.spec, "--lake", drifted.lake).out
    assert "Drift in shop: The effect changed from 2024 to 10000" in printed
    assert str(index_page(drifted.lake)) in printed


def test_an_unchanged_rerun_writes_no_page_and_loads_no_dagster(drifted):
    pages = index_page(drifted.lake), domain_page(drifted.lake, "shop")
    written = [page.stat().st_mtime_ns for page in pages]
    code = (
        "import orchestration, sys; orchestration.materialize('shop.yaml', lake='lake'); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=drifted.folder, text=True).split()
    assert "orchestration.running" in loaded and not {"dagster", "dowhy", "jinja2"} & set(loaded)
    assert [page.stat().st_mtime_ns for page in pages] == written


def test_no_page_or_view_keeps_a_number_of_a_slice_that_is_now_refused(drifted):
    page, index = domain_page(drifted.lake, "shop"), index_page(drifted.lake)
    [(headline,)] = drifted.rows("select headline from slices where vintage = '2024'")
    assert headline in page.read_text() and headline in index.read_text()
    drifted.write_table("2024", overlap=False)
    drifted.launch()
    assert not page.exists() and not index.exists()
    assert drifted.rows("select * from drift") == []
    drifted.run()
    assert headline not in page.read_text() + index.read_text()
    assert "An effect changed" not in page.read_text()


def test_vintages_under_different_specs_are_not_compared(drifted):
    drifted.write_spec(seed=7)
    drifted.run("2024")
    assert drifted.rows("select * from drift") == []


def test_a_crash_in_drift_spoils_no_answer(drifted, monkeypatch):
    (drifted.lake.root / "_current/domain=shop/drift.json").unlink()
    monkeypatch.setattr("whylever.drift.stage.compare_vintages", lambda *_: 1 / 0)
    with pytest.warns(UserWarning, match="overview of shop is incomplete"):
        assert drifted.run().exit_status == 0
    assert "An effect changed" not in domain_page(drifted.lake, "shop").read_text()


@pytest.mark.browser
def test_the_index_leads_to_the_domain_page_and_on_to_a_report(compared, page):
    page.goto(index_page(compared.lake).as_uri())
    page.get_by_role("link", name="Vintages side by side").click()
    assert page.get_by_text("An effect changed").is_visible()
    page.get_by_role("link", name="2024", exact=True).click()
    assert page.url.endswith("report.html") and "coupon" in page.inner_text("main")
    assert page.console_errors == page.outside_requests == []
