"""The commands that read the lake, or rule on what it holds: `query`, `export` and `review`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from orchestration.commands.options import JsonOption, LakeOption, SpecArgument, VintageOption
from whylever.errors import InputError, quote_all

if TYPE_CHECKING:
    from resources.lake import Lake
    from resources.records import Pointer

MOST_ROWS_SHOWN = 200


def query(
    sql: Annotated[str, typer.Argument(metavar="SQL", help="One reading statement; try SHOW TABLES.")],
    as_json: JsonOption = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print every row as CSV.")] = False,
    lake: LakeOption = None,
) -> None:
    """Run SQL over the lake's current results."""
    from orchestration.terminal import print_table, say
    from resources import views
    from resources.lake import Lake

    table = views.query(Lake(lake), sql)
    if as_json:
        rows = json.loads(json.dumps(table.to_pylist(), default=str), parse_constant=lambda _: None)
        typer.echo(json.dumps(rows, indent=2))
    elif as_csv:
        table.to_pandas(integer_object_nulls=True).to_csv(sys.stdout, index=False)
    else:
        columns = (column.to_pylist() for column in table.slice(0, MOST_ROWS_SHOWN).columns)
        shown = (["" if cell is None else cell for cell in row] for row in zip(*columns, strict=True))
        print_table(table.column_names, shown)
        if len(table) > MOST_ROWS_SHOWN:
            say(f"These are {MOST_ROWS_SHOWN} of {len(table):,} rows. --csv prints all.", error=True)


def export(
    spec: SpecArgument,
    vintage: VintageOption = None,
    out: Annotated[
        Path | None,
        typer.Option("--out", "--output", "-o", help="An .xlsx file, or a folder. Default: here."),
    ] = None,
    lake: LakeOption = None,
) -> None:
    """Write each slice's current result as an xlsx workbook."""
    from assets.assembly import assemble_published
    from assets.work import SliceWork
    from orchestration.terminal import say
    from resources.lake import Lake
    from whylever.report.workbook import write_workbook

    opened = Lake(lake)
    pointers = _current(opened, spec, vintage)
    is_file = out is not None and out.suffix.lower() == ".xlsx"
    for pointer in [_only(pointers)] if is_file else pointers:
        where = pointer.identity.slice
        target = out if out and is_file else (out or Path()) / f"{where.domain}-{where.vintage}.xlsx"
        target.parent.mkdir(parents=True, exist_ok=True)
        notice = ""
        if SliceWork(opened, where).identity != pointer.identity:
            notice = (
                f"The stored result of {where} is out of date: the spec, the table or whylever has changed "
                "since it was run. The workbook holds the old answer. Run it again, and export the new one."
            )
            say(notice, "yellow", error=True)
        write_workbook(assemble_published(opened, pointer), target, notice)
        say(target)


def review(
    spec: SpecArgument,
    approve: Annotated[bool, typer.Option("--approve/--reject", help="The ruling.", show_default=False)],
    by: Annotated[str, typer.Option(metavar="NAME", help="Who rules.")],
    reason: Annotated[str, typer.Option(help="Why.")],
    action: Annotated[str | None, typer.Option(help="A recommended action. Default: the best.")] = None,
    policy: Annotated[bool, typer.Option("--policy", help="Rule on the budgeted policy.")] = False,
    vintage: VintageOption = None,
    lake: LakeOption = None,
) -> None:
    """Approve or reject a recommendation. A changed result voids the ruling."""
    from assets.overview import write_pages
    from assets.publication import PAGE_FILE, finished, publish
    from assets.work import SliceWork
    from orchestration.running import configured_model
    from orchestration.terminal import say
    from resources.lake import Lake
    from resources.reviews import add_review
    from whylever.decisions import review as reviewing
    from whylever.decisions.result import Decisions

    opened = Lake(lake)
    where = _only(_current(opened, spec, vintage)).identity.slice
    work = SliceWork(opened, where, configured_model())
    pointer = finished(work)
    if pointer is None:
        raise InputError(
            f"The stored result of {where} is out of date. Run it again, and review the new one."
        )
    if pointer.status != "answered":
        raise InputError(f"{where} was refused, so it has no recommendation to review.")
    decisions = work.read("decisions", Decisions)
    ruled = reviewing.review(
        decisions, work.identity.hashes, approve=approve, by=by, reason=reason, action=action, policy=policy
    )
    add_review(opened, where, ruled)
    say(f"{ruled.by} {ruled.ruling} {ruled.action} for {where}.")
    say(f"Report: {opened.path(publish(work), PAGE_FILE)}")
    write_pages(opened, where.domain)


def _current(lake: "Lake", spec: str, vintage: str | None) -> list["Pointer"]:
    from resources.catalogue import Catalogue

    catalogue = Catalogue(lake)
    domain = catalogue.open(spec)
    pointers = [pointer for slice_ in domain.slices(vintage) if (pointer := lake.current(slice_))]
    if not pointers:
        raise InputError(f"The lake at {lake} has no result for {spec}. Run `whylever run` on it first.")
    catalogue.register(domain)
    return pointers


def _only(pointers: list["Pointer"]) -> "Pointer":
    if len(pointers) > 1:
        vintages = quote_all(pointer.identity.slice.vintage for pointer in pointers)
        raise InputError(f"There are results for the vintages {vintages}. Choose one with --vintage.")
    return pointers[0]
