"""The `whylever` command. It registers the commands, and turns bad input into a message and status 2."""

import sys

import typer

from orchestration.commands import backfills, graph, results, runs, specs, ui, whatif, words
from whylever.errors import InputError

UNUSABLE_INPUT = 2

# Rich's help pages would double the time that `--help` takes.
app = typer.Typer(
    help="Which action would move an outcome, by how much, for whom and how surely; or why the data "
    "cannot say.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 110},
)

COMMANDS = (
    runs.demo,
    specs.init,
    specs.lock,
    runs.run,
    backfills.backfill,
    backfills.evaluate,
    ui.ui,
    results.query,
    results.export,
    results.review,
    whatif.whatif,
    graph.graph,
    words.verify,
    words.draft,
    words.ask,
    specs.fetch,
)
for command in COMMANDS:
    app.command()(command)


def main(arguments: list[str] | None = None) -> None:
    try:
        app(arguments, prog_name="whylever")
    except (InputError, OSError) as error:
        from orchestration.terminal import say

        say(f"Error: {error}", "red", error=True)
        sys.exit(UNUSABLE_INPUT)
