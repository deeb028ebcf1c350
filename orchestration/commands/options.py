"""The arguments that several commands share."""

from typing import Annotated

import typer

SpecArgument = Annotated[str, typer.Argument(metavar="SPEC", help="A spec file, or the name of a domain.")]
LakeOption = Annotated[
    str | None,
    typer.Option("--lake", metavar="FOLDER", help="The lake; else WHYLEVER_LAKE, else ./data_lake."),
]
VintageOption = Annotated[str | None, typer.Option("--vintage", metavar="V", help="One vintage alone.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON document, and nothing else.")]
