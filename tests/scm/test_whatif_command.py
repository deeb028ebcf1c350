import json

import numpy as np
import pytest
import yaml

import whylever
from evaluation.worlds.textbook import TEXTBOOK
from orchestration.cli import main


@pytest.fixture
def whatif(tmp_path, monkeypatch, capsys):
    """Runs the command in a folder that has a locked spec and a file of equations."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("WHYLEVER_LAKE", raising=False)
    world = TEXTBOOK["chain"]
    world.sample(1000, np.random.default_rng(0)).to_csv("rows.csv", index=False)
    keys = world.spec(data={"q1": "rows.csv"}, scenarios={"up": {"do": {"X": {"shift": 0.5}}}})
    (tmp_path / "spec.yaml").write_text(yaml.safe_dump(keys))
    (tmp_path / "model.txt").write_text("x = normal(0, 1)\n`[bold]y` = 2 * x + normal(0, 1)\n")
    whylever.lock("spec.yaml", by="tester")

    def run(line):
        with pytest.raises(SystemExit) as stopped:
            main(["whatif", *line.split()])
        printed = capsys.readouterr()
        return stopped.value.code, printed.out + printed.err

    return run


def test_the_spec_s_scenario_and_the_same_change_as_options_agree(whatif):
    stated, asked = (json.loads(whatif(f"spec.yaml --json {more}")[1]) for more in ("", "--shift X=0.5"))
    assert stated["scenarios"]["up"] == asked["scenarios"]["whatif"]
    assert stated["scenarios"]["up"]["changes"][0]["estimate"] == pytest.approx(0.5, abs=0.03)
    assert stated["hashes"]["spec"] == whylever.load_spec("spec.yaml").sha256


def test_one_record_is_asked_about_by_its_line(whatif):
    found = json.loads(whatif("spec.yaml --line 2 --shift X=1 --json")[1])["scenarios"]["whatif"]
    assert found["counterfactual"]["Y"] - found["observed"]["Y"] == pytest.approx(2, abs=0.06)


def test_equations_are_exploratory_and_leave_no_lake(whatif, tmp_path):
    status, printed = whatif("--equations model.txt --given x=1 --given [bold]y=2.5 --do x=3")
    assert status == 0
    assert ["[bold]y", "2.5", "6.5"] in [line.split() for line in printed.splitlines()]
    assert "Exploratory" in printed
    assert "+2" in whatif("--equations model.txt --shift x=1")[1]
    assert not (tmp_path / "data_lake").exists()


def test_an_unlocked_spec_exits_3_with_no_number(whatif, tmp_path):
    (tmp_path / "spec.lock").unlink()
    status, printed = whatif("spec.yaml --do X=1 --json")
    assert (status, json.loads(printed)["scenarios"]["whatif"]["reason"]) == (3, "unlocked")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--do X=1", "either SPEC or --equations"),
        ("spec.yaml --do X", "COLUMN=VALUE"),
        ("spec.yaml --do X=1 --hold X", "changed twice"),
        ("spec.yaml --scenario upp", "Did you mean 'up'"),
        ("spec.yaml --do X=1 --line 1", "No record is on line 1"),
        ("--equations model.txt", "no question"),
        ("--equations spec.yaml --do x=1", "spec.yaml: The equation on line 1"),
    ],
)
def test_bad_input_exits_2_with_the_remedy(whatif, line, message):
    status, printed = whatif(line)
    assert status == 2
    assert message in printed
