import json
import socket
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from domains.catalogue import bundled
from orchestration.cli import COMMANDS


def test_help_lists_every_command_and_imports_nothing_heavy():
    script = (
        "import atexit, sys; from orchestration.cli import main;"
        "atexit.register(lambda: print(sorted({'dagster', 'numpy', 'pydantic', 'rich'} & set(sys.modules))));"
        "main(['--help'])"
    )
    printed = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert all(f"  {command.__name__} " in printed for command in COMMANDS)
    assert printed.endswith("[]\n")


def test_a_table_is_drafted_refused_as_a_draft_and_answered_once_locked(shop, cli, monkeypatch):
    monkeypatch.chdir(shop.folder)
    assert cli("init", "2024.csv", "--outcome", "spend", "--name", "mine").status == 0
    again = cli("init", "2024.csv", "--outcome", "spend", "--name", "mine")
    assert (again.status, "--force" in again.err) == (2, True)

    draft = cli("run", "mine.yaml")
    assert draft.status == 3
    assert "whylever lock" in draft.out

    assert cli("lock", "mine.yaml", "--by", "a tester").status == 0
    locked = cli("run", "mine.yaml")
    assert locked.status == 0
    assert ": effects" in locked.err
    assert "recommended" in locked.out
    report = Path(locked.out.partition("Report: ")[2].strip())
    assert report.is_relative_to(shop.folder / "data_lake") and report.is_file()


def test_json_is_alone_on_standard_output_when_a_slice_is_refused(answered, cli, monkeypatch):
    answered.write_table("2025", rows=5)
    monkeypatch.setenv("WHYLEVER_LAKE", str(answered.lake))
    monkeypatch.setattr("resources.lake.Lake.sweep", lambda _: print("a library's chatter"))
    printed = cli("run", answered.spec, "--json")
    good, refused = printed.document["slices"]
    assert printed.status == 3
    for document in (good, refused):
        assert {"domain", "vintage", "rows", "report", "checks", "graph", "actions"} <= document.keys()
    assert {"reason", "message", "next_step"} <= refused["actions"]["send_coupon"].keys()
    assert cli("run", "shop", "--vintage", "2024", "--json").document == {"slices": [good]}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["run", "none.yaml"], "none.yaml cannot be read"),
        (["run", "lalond"], "Did you mean 'lalonde'"),
        (["run", "shop.yaml", "--vintage", "../x"], "no vintage '../x'"),
        (["run", "shop.yaml", "--lake", "2024.csv"], "cannot be written"),
        (["run", "2024.csv"], "holds no keys"),
        (["init", "2024.csv", "--outcome", "spent"], "Did you mean 'spend'"),
        (["lock", "shop.yaml", "--by", " "], "needs the name"),
        (["fetch", "nowhere"], "no bundled domain"),
        (["query", "select * from efects"], "The views are"),
        (["export", "shop.yaml"], "has no result"),
    ],
)
def test_bad_input_is_status_2_and_a_message(shop, cli, monkeypatch, arguments, words):
    monkeypatch.chdir(shop.folder)
    printed = cli(*arguments)
    assert (printed.status, printed.out) == (2, "")
    assert words in printed.err


def test_a_level_that_the_table_lacks_is_an_unusable_spec(shop, cli):
    shop.write_spec(actions={"move": {"lever": "region", "set": "nort"}}, sensitive=[])
    printed = cli("run", shop.spec, "--lake", shop.lake)
    assert printed.status == 2
    assert "Did you mean 'north'" in printed.err


def test_a_users_text_stays_text_in_the_terminal(shop, cli):
    shop.write_spec(locked=False, actions={"[bold]x[/nothing]\x1b[2J": {"lever": "coupon", "set": 1}})
    printed = cli("run", shop.spec, "--lake", shop.lake)
    assert "[bold]x[/nothing]" in printed.out
    assert "\x1b" not in printed.out + printed.err


def test_query_looks_up_one_entity(first_run, cli):
    sql = "select vintage, customer, line, 'nan'::double as gap from features where customer = '0007'"
    row = {"vintage": "2024", "customer": "0007", "line": 9, "gap": None}
    assert json.loads(cli("query", sql, "--json", "--lake", first_run.lake).out) == [row]
    assert cli("query", sql, "--csv", "--lake", first_run.lake).out.splitlines()[1] == "2024,0007,9,"
    assert "0007" in cli("query", sql, "--lake", first_run.lake).out


def test_export_writes_the_stored_result_whatever_became_of_the_spec(answered, cli):
    ((estimate,),) = answered.rows("select estimate from effects")
    export = ["export", answered.spec, "--out", answered.folder / "out", "--lake", answered.lake]
    assert cli(*export).err == ""
    answered.write_spec(locked=False, seed=3)
    printed = cli(*export)
    assert (printed.status, "out of date" in printed.err) == (0, True)
    book = openpyxl.load_workbook(answered.folder / "out" / "shop-2024.xlsx")
    assert "out of date" in book["Answer"]["B2"].value
    assert pytest.approx(estimate) in [cell for sheet in book for row in sheet.values for cell in row]


def test_a_review_reaches_the_report_and_a_changed_result_voids_it(answered, cli):
    review = ["review", answered.spec, "--by", "the risk committee", "--lake", answered.lake, "--reason"]
    assert cli(*review, "Fine.").status == 2
    assert cli(*review, "Fine.", "--approve", "--action", "other").status == 2
    assert "No policy is recommended" in cli(*review, "Fine.", "--approve", "--policy").err
    assert cli(*review, "Too dear.", "--reject").status == 0
    assert cli(*review, "Worth a trial.", "--approve").status == 0
    (outcome,) = answered.run().slices
    assert outcome.skipped
    assert "Worth a trial." in Path(outcome.document["report"]).read_text()
    assert answered.rows("select status from reviews") == [("rejected",), ("approved",)]

    answered.write_table(seed=1)
    assert "out of date" in cli(*review, "Unseen.", "--approve").err
    answered.run()
    assert answered.rows("select status from reviews") == [("void",), ("void",)]


def test_fetch_prepares_a_bundled_table(tmp_path, cli):
    printed = cli("fetch", "lalonde", "--vintage", "trial", "--lake", tmp_path)
    assert Path(printed.out.removeprefix("lalonde/trial: ").strip()).is_file()


def test_the_demo_runs_what_needs_no_download(tmp_path, cli, monkeypatch):
    lalonde = bundled()["lalonde"]
    monkeypatch.setattr("domains.catalogue.bundled", lambda: {"lalonde": lalonde})
    monkeypatch.setattr(type(lalonde), "vintages", ("trial", "psid"))
    printed = cli("demo", "--json", "--lake", tmp_path)
    assert printed.status == 0
    assert [(entry["vintage"], entry["rows"]) for entry in printed.document["slices"]] == [("trial", 445)]


def test_the_ui_says_when_its_port_is_taken(tmp_path, cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        printed = cli("ui", "--port", taken.getsockname()[1], "--lake", tmp_path)
    assert (printed.status, "--port" in printed.err) == (2, True)


def test_a_table_that_is_too_short_is_shown_with_the_rows_read(shop, cli):
    shop.write_table(rows=10)
    assert "shop/2024 (10 rows)" in cli("run", shop.spec, "--lake", shop.lake).out
    (entry,) = shop.run().to_dict()["slices"]
    assert (entry["status"], entry["rows"], entry["rows_used"]) == ("refused", 10, 0)
