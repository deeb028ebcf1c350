"""The `graph` command: discover a graph, export one, or import one from dagitty."""

import json
import os
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from orchestration.commands.options import LakeOption, VintageOption
from whylever.errors import InputError, quote_all, suggest

if TYPE_CHECKING:
    from resources.catalogue import Domain
    from resources.lake import Lake
    from whylever.discovery.result import DiscoveredGraph
    from whylever.spec.model import Spec


class Format(StrEnum):
    text = "text"
    json = "json"
    dot = "dot"
    dagitty = "dagitty"
    draft = "draft"


def graph(
    spec: Annotated[
        str | None, typer.Argument(metavar="SPEC", help="A spec file, or the name of a domain.")
    ] = None,
    form: Annotated[
        Format, typer.Option("--format", help="`draft` is a new spec with this graph.")
    ] = Format.text,
    declared: Annotated[
        bool, typer.Option("--declared", help="The spec's own graph; reads no data.")
    ] = False,
    source: Annotated[
        Path | None,
        typer.Option("--import", metavar="FILE", help="A dagitty model, to print as a spec's graph."),
    ] = None,
    algorithm: Annotated[str | None, typer.Option(help="auto, pc, ges, boss, fci or lingam.")] = None,
    vintage: VintageOption = None,
    out: Annotated[Path | None, typer.Option("--out", "--output", "-o", help="A new file to write.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace that file if it exists.")] = False,
    lake: LakeOption = None,
) -> None:
    """Show the graph that the data suggest, export a graph, or import one from dagitty."""
    from orchestration.terminal import plain, say
    from resources.catalogue import Catalogue
    from resources.lake import Lake
    from whylever.discovery.draft import draft_from_discovery

    if out and out.exists() and not force:
        raise InputError(f"{out} exists already. Name another file with --out, or replace it with --force.")
    opened, folder = Lake(lake), out.parent if out else Path()
    domain = Catalogue(opened).open(spec) if spec else None
    if source:
        text = _imported(source, _moved_to(folder, domain, opened, vintage) if domain else None)
    elif domain is None:
        raise InputError("Name a spec, or a dagitty model with --import.")
    elif form is Format.draft and declared:
        raise InputError("A draft of the declared graph is the spec itself. Remove --declared.")
    else:
        found = _declared(domain.locked.spec) if declared else _discovered(domain, opened, vintage, algorithm)
        if form is Format.draft:
            text = draft_from_discovery(_moved_to(folder, domain, opened, vintage), found)
        else:
            text = _render(found, domain.locked.spec, form)
    if out:
        folder.mkdir(parents=True, exist_ok=True)
        out.write_text(text, encoding="utf-8")
        say(f"Wrote {out}")
    else:
        typer.echo(plain(text).plain, nl=False)


def _imported(source: Path, spec: "Spec | None") -> str:
    from whylever.discovery.draft import draft_from_graph
    from whylever.graphs.dagitty import from_dagitty

    try:
        return draft_from_graph(from_dagitty(source.read_text(encoding="utf-8-sig")), spec)
    except UnicodeError:
        raise InputError(f"{source} is not UTF-8 text. Save dagitty's model code as UTF-8.") from None
    except InputError as error:
        raise InputError(f"{source}: {error}") from None


def _declared(spec: "Spec") -> "DiscoveredGraph":
    from whylever.discovery.result import DiscoveredGraph, FoundEdge
    from whylever.graphs.export import edges_of

    edges = tuple(FoundEdge(e.source, e.target, e.mark, asserted=True) for e in edges_of(spec.causal_graph))
    return DiscoveredGraph("declared", spec.causal_graph.nodes, edges)


def _discovered(
    domain: "Domain", lake: "Lake", vintage: str | None, algorithm: str | None
) -> "DiscoveredGraph":
    from typing import get_args

    from whylever.discovery.stage import discover_graph
    from whylever.features.build import build_features
    from whylever.spec.discovery import Algorithm
    from whylever.tables.reader import read_table
    from whylever.verdicts import Refusal

    spec, slices = domain.locked.spec, domain.slices(vintage)
    if len(slices) > 1:
        raise InputError(
            f"{domain.name} has the vintages {quote_all(domain.vintages)}. Choose one with --vintage."
        )
    if algorithm:
        if algorithm.lower() not in get_args(Algorithm):
            raise InputError(
                f"There is no algorithm {algorithm!r}. {suggest(algorithm, get_args(Algorithm))}"
            )
        options = spec.discovery.model_copy(update={"algorithm": algorithm.lower()})
        spec = spec.model_copy(update={"discovery": options})
    path = domain.table_path(slices[0].vintage, lake)
    features = build_features(read_table(path, spec), spec, str(path))
    if isinstance(features, Refusal):
        raise InputError(f"{path}: {features.message} {features.next_step}")
    return discover_graph(features, spec)


def _moved_to(folder: Path, domain: "Domain", lake: "Lake", vintage: str | None) -> "Spec":
    """The spec with its `data` as a file in `folder` must give it."""
    spec = domain.locked.spec

    def relative(path: Path) -> str:
        return Path(
            os.path.relpath((domain.spec_path.parent / path.expanduser()).resolve(), folder.resolve())
        ).as_posix()

    data: str | dict[str, str]
    if isinstance(spec.data, str) and not domain.bundled:
        data = relative(Path(spec.data))
    else:
        slices = domain.slices(vintage if domain.bundled else None)
        data = {each.vintage: relative(domain.table_path(each.vintage, lake).absolute()) for each in slices}
    return spec.model_copy(update={"data": data})


def _render(found: "DiscoveredGraph", spec: "Spec", form: Format) -> str:
    from whylever.graphs.export import to_dagitty, to_dot
    from whylever.wording import percent

    if form is Format.json:
        return json.dumps(found.to_dict(), indent=2) + "\n"
    if form is not Format.text:
        export = to_dot if form is Format.dot else to_dagitty
        return export(found.nodes, found.edges, spec.levers, spec.outcome.column)
    width = max((len(str(edge)) for edge in found.edges), default=0)
    lines = [
        f"{edge!s:{width}}  {'asserted' if edge.asserted else 'found':8}"
        + ("" if edge.stability is None else f"  stability {percent(edge.stability)}")
        for edge in found.edges
    ] or ["No edge was found."]
    return "".join(
        f"{line.rstrip()}\n" for line in [*lines, *(d.message for d in found.disagreements), *found.notes]
    )
