"""`whylever ui`: Dagster's web server and daemon, on loopback, over the lake's own instance."""

import os
import signal
import socket
import sys
from pathlib import Path
from typing import Annotated

import typer

from orchestration.commands.options import LakeOption
from whylever.errors import InputError

HOST = "127.0.0.1"


def ui(
    specs: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SPEC]...", help="Specs to list that have not yet been run."),
    ] = None,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port on 127.0.0.1.")] = 3000,
    watch: Annotated[
        Path | None,
        typer.Option(
            exists=True, file_okay=False, metavar="FOLDER", help="Run each spec that is locked here."
        ),
    ] = None,
    lake: LakeOption = None,
) -> None:
    """Open the Dagster UI on the lake's slices and runs."""
    from domains.recipe import DATA_VARIABLE, data_folder
    from orchestration.instance import add_slices, add_standing_partitions, dagster_home, open_instance
    from orchestration.terminal import say
    from resources.arrivals import WATCH_VARIABLE
    from resources.catalogue import Catalogue
    from resources.lake import Lake

    _require_free(port)
    opened = Lake(lake)
    catalogue = Catalogue(opened)
    for spec in specs or ():
        catalogue.register(catalogue.open(spec))
    with open_instance(opened) as instance:
        add_standing_partitions(instance, opened)
        for name in catalogue.names():
            try:
                domain = catalogue.domain(name)
                add_slices(instance, opened, domain.slices() if domain.vintages else ())
            except InputError as error:
                say(f"{name} cannot be run: {error}", "yellow", error=True)
    home = dagster_home(opened)
    environment = os.environ | {"DAGSTER_HOME": str(home), "WHYLEVER_LAKE": str(opened)}
    if watched := watch or os.environ.get(WATCH_VARIABLE):
        environment[WATCH_VARIABLE] = str(Path(watched).expanduser().absolute())
    if folder := data_folder():
        environment[DATA_VARIABLE] = str(folder.absolute())
    say(f"The UI is starting at http://{HOST}:{port}. Ctrl+C stops it.", error=True)
    # Dagster imports from its working folder first, where the user's own `assets.py` would hide ours.
    os.chdir(opened.local_folder("_ui"))
    command = ["dagster", "dev", "-m", "orchestration.definitions", "--host", HOST, "--port", str(port)]
    # A shell's background job ignores SIGINT, and Dagster would then ignore SIGTERM too.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Dagster advises `dg dev` instead, which needs a project of its own layout.
    python = [sys.executable, "-W", "ignore:Function `dev_command` is superseded"]
    os.execve(sys.executable, [*python, "-m", *command, "--log-level", "warning"], environment)


def _require_free(port: int) -> None:
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        raise InputError(
            f"Port {port} cannot be used: {error.strerror}. Choose another with --port."
        ) from None
