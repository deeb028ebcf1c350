"""The commands that fill many partitions: `backfill` and `evaluate`."""

import json
import sys
from contextlib import redirect_stdout
from functools import partial
from typing import Annotated

import typer

from orchestration.commands.options import JsonOption, LakeOption, SpecArgument, VintageOption

WorkersOption = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Processes on this machine; else one for each core.")
]


def backfill(
    spec: SpecArgument,
    replicates: Annotated[
        int, typer.Option(min=1, metavar="K", help="Bootstrap replicates of each slice.")
    ] = 200,
    vintage: VintageOption = None,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
    lake: LakeOption = None,
) -> None:
    """Resample each answered slice, and say whether its signs, ranking and fairness verdicts hold.

    It first runs any slice that is out of date, and resumes where it stopped. It exits as `run` does.
    """
    from orchestration.backfilling import backfill_domain
    from orchestration.terminal import print_stability, say, showing_progress
    from resources.catalogue import Catalogue
    from resources.compute import Compute
    from resources.lake import Lake
    from resources.summaries import domain_page

    opened = Lake(lake)
    domain = Catalogue(opened).open(spec)
    slices, compute = domain.slices(vintage), Compute.from_environment(workers)
    with redirect_stdout(sys.stderr), showing_progress() as on_done:
        done = backfill_domain(opened, domain, slices, replicates, compute, on_done)
    if as_json:
        typer.echo(json.dumps(done.to_dict(), indent=2))
    else:
        for outcome in done.slices:
            print_stability(outcome.document)
        say(f"\nVintages side by side: {domain_page(opened, domain.name)}")
    raise typer.Exit(done.exit_status)


def evaluate(
    study: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="A study, a rung, or a pattern like 'stress_*'. It may be repeated."
        ),
    ] = None,
    draws: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="At most so many of each study.")
    ] = None,
    workers: WorkersOption = None,
    only_list: Annotated[bool, typer.Option("--list", help="Name the studies, and run none.")] = False,
    as_json: JsonOption = False,
    lake: LakeOption = None,
) -> None:
    """Test the methods where the truth is known, beside baselines, and write the scorecard.

    It resumes where it stopped. Exits 1 if a draw crashed; a missed target is a finding, and exits 0.
    """
    from assets.ladder import scorecard_path
    from orchestration.evaluating import choose_studies, evaluate_studies
    from orchestration.terminal import print_checks, print_table, say
    from resources.compute import Compute
    from resources.lake import Lake

    chosen = choose_studies(study or ())
    if only_list:
        rows = ((one.name, one.rung, one.draws, one.question) for one in chosen)
        print_table(["Study", "Rung", "Draws", "Question"], rows)
        return
    opened, compute = Lake(lake), Compute.from_environment(workers)
    with redirect_stdout(sys.stderr):
        card, sound = evaluate_studies(opened, chosen, draws, compute, partial(say, style="dim", error=True))
    page = scorecard_path(opened, "html")
    if as_json:
        typer.echo(json.dumps(card.to_dict() | {"page": str(page)}, indent=2))
    else:
        say(card.headline, "bold")
        print_checks(check.to_dict() for check in card.checks)
        for score in card.scores:
            if score.losses:
                say(f"We lose in {score.name}: {'; '.join(score.losses)}.")
        say(f"Scorecard: {page}")
    raise typer.Exit(0 if sound and not any(score.faults for score in card.scores) else 1)
