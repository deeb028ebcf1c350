import dagster as dg
import pandas as pd
import pytest

from evaluation.scorecard.card import build_scorecard
from evaluation.scorecard.scoring import score_study
from evaluation.study import Study, Target, run_draws
from orchestration.instance import open_instance
from resources.lake import Lake
from whylever.errors import InputError


@pytest.fixture
def ladder(monkeypatch, cli, tmp_path):
    """`evaluate` over three small studies. `ladder.calls` counts the draws of `noisy`."""

    def noisy(rng, _):
        evaluate.calls += 1
        return {"whylever": {"error": 1 + rng.random(), "coverage": 1}}

    def rival(rng, _):
        return {"<b>rival</b>": {"error": rng.random()}}

    targets = (Target("whylever", "error", high=0.5), Target("whylever", "coverage", low=0.92))
    studies = {
        "noisy": Study("noisy", "stress", "Is it?", 25, noisy, targets, baselines=rival, baseline_draws=5),
        "broken": Study("broken", "known worlds", "Does it?", 1, lambda *_: 1 / 0),
        "real": Study("real", "real trials", "Was it?", 1, noisy, tables=("lalonde/trial",)),
    }
    for module in ("evaluation.study", "orchestration.evaluating"):
        monkeypatch.setattr(f"{module}.all_studies", lambda: studies)

    def evaluate(*options):
        return cli("evaluate", "--workers", 1, "--lake", tmp_path, *options)

    evaluate.calls, evaluate.studies = 0, studies
    return evaluate


def scored(ours, targets=(), planned=None, rival=(), measure="coverage"):
    rows = [
        (draw, method, measure, float(value))
        for method, values in (("whylever", ours), ("rival", rival))
        for draw, value in enumerate(values)
    ]
    study = Study("one", "stress", "Is it?", planned or len(ours), None, tuple(targets))
    return score_study(study, pd.DataFrame(rows, columns=["draw", "method", "measure", "value"]), len(ours))


def test_cut_draws_are_continued_and_end_as_one_plain_loop_does(ladder, runs, tmp_path, monkeypatch):
    ladder("--study", "noisy", "--draws", 7)
    assert ladder.calls == 7
    card = ladder("--study", "stress", "--json").document
    assert ladder.calls == 25
    assert "noisy: unchanged" in ladder("--study", "n*").err
    assert ladder.calls == 25 and len(runs(Lake(tmp_path), "draw_stress")) == 2
    monkeypatch.setattr("assets.draws.ladder_key", lambda: "other code")
    assert ladder("--study", "noisy", "--draws", 1, "--json").document["scores"][0]["draws"] == 1
    plain = run_draws(ladder.studies["noisy"], range(25)).query("measure == 'error'")["value"].mean()
    assert card["scores"][0]["figures"][0]["mean"] == pytest.approx(plain)


def test_a_crash_or_missing_data_stops_no_other_study(ladder, monkeypatch):
    def unreachable(*_):
        raise InputError("It cannot be downloaded.")

    monkeypatch.setattr("orchestration.evaluating.real_table", unreachable)
    done = ladder("--study", "broken", "--study", "real", "--study", "noisy", "--draws", 2)
    assert done.status == 1 and ladder.calls == 2
    assert "completed, failed" in done.out and "ZeroDivisionError" in done.out
    assert "real: not run, for want of its data" in done.err


def test_an_unknown_study_is_refused_with_the_nearest_name(ladder):
    done = ladder("--study", "noisey")
    assert done.status == 2 and "'noisy'" in done.err


def test_a_bundled_study_runs_with_its_real_table(cli, tmp_path):
    options = ("--study", "lalonde_psid", "--draws", 1, "--workers", 1, "--json")
    scores = cli("evaluate", *options, "--lake", tmp_path).document["scores"]
    [score] = [one for one in scores if one["draws"]]
    assert {"whylever", "DoWhy's defaults"} < {figure["method"] for figure in score["paired"]}


@pytest.mark.parametrize(
    ("covered", "planned", "verdict"),
    [(19, 20, "met"), (17, 20, "missed"), (17, 99, "undecided"), (9, 99, "missed")],
)
def test_chance_excuses_a_miss_only_on_cut_draws(covered, planned, verdict):
    score = scored(
        [1] * covered + [0] * (20 - covered), [Target("whylever", "coverage", 0.92, 0.98)], planned
    )
    check = build_scorecard([score], "code").checks[0]
    assert score.targets[0].verdict == verdict
    assert (check.name, check.passed, check.tested) == (
        "coverage",
        verdict != "missed",
        verdict != "undecided",
    )


def test_a_target_that_was_never_measured_is_missed():
    assert scored([1, 1], [Target("whylever", "regret", high=1)]).targets[0].verdict == "missed"


def test_low_coverage_is_a_loss_even_without_a_target():
    assert scored([1, 0] * 10).losses == ("coverage is only 0.5",)


def test_a_rival_wins_only_on_shared_draws_and_beyond_chance():
    assert scored([1, 1, 1, 9, 9, 9], rival=[2, 2, 2], measure="error").losses == ()
    assert scored([1, 5, 1], rival=[2, 1, 2], measure="error").losses == ()
    assert scored([3, 4, 3], rival=[2, 3, 2], measure="error").losses
    assert scored([3, 4, 3], rival=[2, 3, 2], measure="auc").losses == ()


@pytest.mark.browser
def test_a_miss_and_a_defeat_reach_the_checks_the_table_and_the_page(ladder, tmp_path, request):
    assert ladder("--study", "noisy").status == 0
    with open_instance(Lake(tmp_path)) as instance:
        passed = {
            name: instance.get_latest_asset_check_evaluation_record(
                dg.AssetCheckKey(dg.AssetKey("scorecard"), name)
            ).evaluation.passed
            for name in ("bias", "coverage")
        }
    assert passed == {"bias": False, "coverage": True}
    assert "| at most 0.5 | missed |" in (tmp_path / "scorecard/scorecard.md").read_text()
    # Only now, because Dagster cannot close its event loop while Playwright's runs.
    page = request.getfixturevalue("page")
    page.goto((tmp_path / "scorecard/scorecard.html").as_uri())
    assert "for <b>rival</b>, on 5 shared draws" in page.inner_text("#losses")
    assert page.locator("figure.forest").count() == 2
    assert page.console_errors == page.outside_requests == []
