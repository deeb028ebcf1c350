"""The commands that run slices: `run` and `demo`."""

import json
import sys
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout
from typing import TYPE_CHECKING

import typer

from orchestration.commands.options import JsonOption, LakeOption, SpecArgument, VintageOption

if TYPE_CHECKING:
    from orchestration.running import Run


def run(
    spec: SpecArgument, vintage: VintageOption = None, as_json: JsonOption = False, lake: LakeOption = None
) -> None:
    """Answer or refuse every vintage of a locked spec.

    Exits 0 if all are answered, 2 for an unusable spec or file, and 3 if a slice is wholly refused.
    """
    raise typer.Exit(_run_and_show({spec: [vintage]}, lake, as_json).exit_status)


def demo(as_json: JsonOption = False, lake: LakeOption = None) -> None:
    """Run the bundled slices that need no download."""
    from domains.catalogue import bundled
    from orchestration.running import EXIT_STATUSES

    requests = {
        str(domain.spec_path): vintages
        for domain in bundled().values()
        if (vintages := [vintage for vintage in domain.vintages if not domain.needs_download(vintage)])
    }
    status = _run_and_show(requests, lake, as_json).exit_status
    # A refusal is one of the things that the demo is there to show.
    raise typer.Exit(0 if status == EXIT_STATUSES["refused"] else status)


def _run_and_show(requests: Mapping[str, Sequence[str | None]], location: str | None, as_json: bool) -> "Run":
    from orchestration.running import Run, SliceOutcome, run_domain
    from orchestration.terminal import print_overview, print_slice, showing_progress
    from resources.catalogue import Catalogue
    from resources.lake import Lake

    lake = Lake(location)
    outcomes: list[SliceOutcome] = []
    # Whatever a library prints must not get into the document.
    with redirect_stdout(sys.stderr), showing_progress() as on_done:
        for spec, vintages in requests.items():
            domain = Catalogue(lake).open(spec)
            slices = [slice_ for vintage in vintages for slice_ in domain.slices(vintage)]
            outcomes += run_domain(lake, domain, slices, on_done).slices
    done = Run(tuple(outcomes))
    if as_json:
        typer.echo(json.dumps(done.to_dict(), indent=2))
    else:
        for outcome in done.slices:
            print_slice(outcome.document)
        print_overview(lake, dict.fromkeys(outcome.document["domain"] for outcome in done.slices))
    return done
