"""The commands that come before a run: `init`, `lock` and `fetch`."""

from pathlib import Path
from typing import Annotated

import typer

from orchestration.commands.options import LakeOption, VintageOption
from whylever.errors import InputError, suggest


def init(
    data: Annotated[Path, typer.Argument(metavar="DATA", help="A CSV, TSV, Parquet, xlsx or Stata file.")],
    outcome: Annotated[str, typer.Option(metavar="COLUMN", help="The column that you want to move.")],
    out: Annotated[
        Path | None,
        typer.Option("--out", "--output", "-o", help="The spec to write. Default: NAME.yaml, here."),
    ] = None,
    name: Annotated[str | None, typer.Option(help="The domain's name. Default: the file's.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the spec if it exists.")] = False,
    separator: Annotated[str | None, typer.Option(help="What parts the cells of a text file.")] = None,
    decimal: Annotated[str | None, typer.Option(help="The decimal mark: '.' or ','.")] = None,
    encoding: Annotated[str | None, typer.Option(help="Such as utf-8 or cp1252.")] = None,
    header_line: Annotated[int | None, typer.Option(min=1, help="The line with the columns' names.")] = None,
    footer_lines: Annotated[
        int | None, typer.Option(min=0, help="Rows of totals or notes at the end.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(help="The workbook's sheet.")] = None,
) -> None:
    """Write a commented draft spec from a table."""
    import yaml
    from pydantic import ValidationError

    from orchestration.terminal import say
    from resources.records import folder_name
    from whylever.drafting.from_table import draft_spec
    from whylever.spec.reading import Reading

    settings = {"separator": separator, "decimal": decimal, "encoding": encoding, "header_line": header_line}
    try:
        reading = Reading.model_validate(settings | {"footer_lines": footer_lines, "sheet": sheet})
    except ValidationError as error:
        fault = error.errors()[0]
        option = str(fault["loc"][0]).replace("_", "-")
        raise InputError(f"--{option}: {fault['msg'].removeprefix('Value error, ')}") from None
    text = draft_spec(
        data,
        outcome,
        folder=out.parent if out else ".",
        name=folder_name(name) if name else None,
        reading=reading,
    )
    target = out or Path(f"{yaml.safe_load(text)['name']}.yaml")
    if target.exists() and not force:
        raise InputError(
            f"{target} exists already. Name another file with --out, or replace it with --force."
        )
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(text, encoding="utf-8")
    say(f"Wrote {target}")
    say("Sort its tiers and state your actions, then approve it with `whylever lock`.", error=True)


def lock(
    spec: Annotated[Path, typer.Argument(metavar="SPEC", help="The spec's file.")],
    by: Annotated[str, typer.Option(metavar="NAME", help="Who approves it.")],
) -> None:
    """Validate a spec and approve it. Only a locked spec yields an effect."""
    from orchestration.terminal import say
    from whylever.identification.stage import identify_actions
    from whylever.spec import locking

    locked = locking.lock(spec, by)
    say(f"Locked {spec} for {by.strip()}, as {locked.sha256[:12]}, in {locking.lock_path(spec)}")
    for name, refusal in identify_actions(locked.spec).refusals.items():
        say(f"{name} will be refused: {refusal.message} {refusal.next_step}", "yellow", error=True)


def fetch(
    domain: Annotated[str, typer.Argument(metavar="DOMAIN", help="A bundled domain.")],
    vintage: VintageOption = None,
    lake: LakeOption = None,
) -> None:
    """Download and prepare a bundled domain's data, and print where it lies."""
    from domains.catalogue import bundled
    from orchestration.terminal import say
    from resources.catalogue import Catalogue
    from resources.lake import Lake

    known = bundled()
    if domain not in known:
        raise InputError(f"There is no bundled domain {domain!r}. {suggest(domain, known)}")
    opened = Lake(lake)
    found = Catalogue(opened).open(known[domain].spec_path)
    for slice_ in found.slices(vintage):
        say(f"{slice_}: {found.table_path(slice_.vintage, opened)}")
