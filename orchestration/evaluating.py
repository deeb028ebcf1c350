"""The ladder through Dagster: a run for each study that lacks draws, and then the scorecard."""

import time
from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase

import dagster as dg
from pydantic import TypeAdapter

from assets.draws import KINDS, REPLICATES, real_table, shares
from assets.ladder import find_study, scorecard_path
from evaluation.scorecard.card import Scorecard
from evaluation.study import Study, all_studies
from orchestration.execution import StageCrashed, execute_job
from orchestration.instance import add_standing_partitions, open_instance
from orchestration.jobs import baselines_job, scorecard_job, stress_job
from resources.compute import Compute
from resources.lake import Lake
from whylever.errors import InputError

_JOBS = {"stress": stress_job.name, "baselines": baselines_job.name}


def choose_studies(patterns: Sequence[str]) -> list[Study]:
    """A pattern is a study's name or a rung, with `*` for any text. None chooses every study."""
    studies = all_studies().values()
    chosen: dict[str, Study] = {}
    for pattern in patterns or ["*"]:
        found = [one for one in studies if fnmatchcase(one.name, pattern) or fnmatchcase(one.rung, pattern)]
        chosen |= {study.name: study for study in found or [find_study(pattern)]}
    return list(chosen.values())


def evaluate_studies(
    lake: Lake,
    studies: Sequence[Study],
    most_draws: int | None,
    compute: Compute,
    tell: Callable[[str], None],
) -> tuple[Scorecard, bool]:
    """The scorecard, and whether every run ended well. One study's trouble never stops the others."""
    sound = True
    with open_instance(lake) as instance:
        add_standing_partitions(instance, lake)
        for number, study in enumerate(studies, start=1):
            try:
                ending = _draw(instance, lake, study, most_draws, compute)
            except (InputError, StageCrashed) as error:
                ending, sound = f"stopped. {error}", False
            tell(f"{number}/{len(studies)} {study.name}: {ending}")
        execute_job(instance, lake, scorecard_job.name)
    return TypeAdapter(Scorecard).validate_json(scorecard_path(lake, "json").read_bytes()), sound


def _draw(
    instance: dg.DagsterInstance, lake: Lake, study: Study, most_draws: int | None, compute: Compute
) -> str:
    started = time.monotonic()
    lacking = [
        kind for kind in KINDS if any(share.lacking(lake) for share in shares(study, kind, most_draws))
    ]
    if not lacking:
        return "unchanged"
    try:
        for name in study.tables:
            real_table(str(lake), name)
    except InputError as error:
        return f"not run, for want of its data. {error}"
    for kind in lacking:
        config = {kind: {"config": {"most_draws": most_draws}}}
        execute_job(
            instance, lake, _JOBS[kind], study.name, replicates=range(REPLICATES), compute=compute, ops=config
        )
    return f"{time.monotonic() - started:.0f} s"
