"""The commands on words: `verify` checks a text, `draft` proposes a spec, and `ask` answers a question."""

import json
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from orchestration.commands.options import JsonOption, LakeOption, SpecArgument, VintageOption
from whylever.errors import InputError, quote_all

if TYPE_CHECKING:
    from whylever.narrative.model import Model

VERDICT_FORMAT = 1
UNFAITHFUL = FAILED = 1
REFUSED = 3


def verify(
    result: Annotated[Path, typer.Argument(metavar="RESULT.json", help="The output of `run --json`.")],
    text_file: Annotated[Path, typer.Argument(metavar="TEXT_FILE", help="English text or Markdown.")],
    vintage: VintageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check that a text is faithful to a result.

    Exits 0 if it is, 1 with each sentence at fault if it is not, and 2 for an unusable file.
    """
    from orchestration.terminal import say
    from whylever.narrative.checker.check import check_text
    from whylever.narrative.facts import read_sheets

    content = _read_text(result)
    try:
        sheets = read_sheets(json.loads(content))
    except json.JSONDecodeError as error:
        raise InputError(
            f"{result}, line {error.lineno}: not JSON. Give the output of `run --json`."
        ) from None
    except InputError as error:
        raise InputError(f"{result}: {error}") from None
    chosen = [sheet for sheet in sheets if vintage in (None, sheet.vintage)]
    if not chosen:
        known = quote_all(sheet.vintage for sheet in sheets)
        raise InputError(f"{result} has no vintage {vintage!r}. It has {known}.")
    faults = check_text(_read_text(text_file), chosen)
    if as_json:
        verdict = {"format": VERDICT_FORMAT, "faithful": not faults, "faults": [*map(asdict, faults)]}
        typer.echo(json.dumps(verdict, indent=2))
    else:
        say("The text is not faithful to the result." if faults else "The text is faithful to the result.")
        for fault in faults:
            say(f"- {fault}")
    raise typer.Exit(UNFAITHFUL if faults else 0)


def draft(
    description: Annotated[str, typer.Argument(metavar="DESCRIPTION", help="The problem, in plain words.")],
    data: Annotated[Path | None, typer.Option(metavar="FILE", help="A table to check it against.")] = None,
    out: Annotated[Path, typer.Option("--out", "--output", "-o", help="The spec to write.")] = Path(
        "draft.yaml"
    ),
    force: Annotated[bool, typer.Option("--force", help="Replace the spec if it exists.")] = False,
) -> None:
    """Have a language model propose a draft spec. Only a person can lock it.

    Exits 1 if the model gives nothing usable.
    """
    from orchestration.terminal import say
    from resources.records import folder_name
    from whylever.drafting.from_words import draft_from_words
    from whylever.narrative.model import ModelFailure

    if out.exists() and not force:
        raise InputError(f"{out} exists already. Name another file with --out, or replace it with --force.")
    words, name = _not_blank(description, "description"), folder_name(out.stem)
    try:
        text = draft_from_words(words, _model("draft"), data, name=name, folder=out.parent)
    except ModelFailure as failure:
        say(f"No draft: {failure}\n`whylever init` drafts from a table without a model.", "red", error=True)
        raise typer.Exit(FAILED) from None
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(text, encoding="utf-8")
    say(f"Wrote {out}")
    say("A model proposed it. Review every line, then approve it with `whylever lock`.", error=True)


def ask(
    spec: SpecArgument,
    question: Annotated[str, typer.Argument(metavar="QUESTION", help="The question, in plain words.")],
    vintage: VintageOption = None,
    as_json: JsonOption = False,
    lake: LakeOption = None,
) -> None:
    """Answer a question about one slice through a language model, and check the answer.

    Exits 3 if the slice, or every what-if that the question needs, is refused.
    """
    from orchestration.running import materialize
    from orchestration.terminal import say
    from resources.catalogue import Catalogue
    from resources.lake import Lake
    from whylever.asking.agent import answer_question
    from whylever.scm.api import fit_scm
    from whylever.tables.reader import read_table

    words, opened = _not_blank(question, "question"), Lake(lake)
    domain = Catalogue(opened).open(spec)
    locked, vintages = domain.locked, [found.vintage for found in domain.slices(vintage)]
    if len(vintages) > 1:
        raise InputError(f"{spec} has the vintages {quote_all(vintages)}. Choose one with --vintage.")
    (chosen,), model = vintages, _model("ask")
    with redirect_stdout(sys.stderr):
        try:
            (outcome,) = materialize(spec, chosen, lake=lake).slices
        except RuntimeError as error:
            say(f"The run failed: {error}", "red", error=True)
            raise typer.Exit(FAILED) from None
        answer = answer_question(
            words,
            outcome.document,
            model,
            lambda: fit_scm(
                read_table(domain.table_path(chosen, opened), locked.spec), locked, vintage=chosen
            ),
        )
    if as_json:
        source = {key: outcome.document[key] for key in ("domain", "vintage", "hashes")}
        typer.echo(json.dumps(answer.to_dict() | source, indent=2))
    else:
        if answer.passed_over:
            say(f"This is the standard summary, because {answer.passed_over}.", "yellow", error=True)
        say(answer.text)
        for refusal in answer.refusals:
            say(f"Refused, {refusal}", "yellow")
    raise typer.Exit(REFUSED if answer.refused else 0)


def _read_text(path: Path) -> str:
    """UTF-8, or the UTF-16 that PowerShell writes, or a Windows code page."""
    from charset_normalizer import from_bytes

    decoded = from_bytes(path.read_bytes(), cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if decoded is None or "\0" in str(decoded):
        raise InputError(f"{path} is not a text file. Save it as plain text or Markdown.")
    return str(decoded)


def _not_blank(words: str, what: str) -> str:
    if not words.strip():
        raise InputError(f"The {what} is empty. Give it in quotation marks.")
    return words


def _model(command: str) -> "Model":
    from resources.language_model import HOW_TO_SET, LanguageModel

    model = LanguageModel.from_environment().model
    if model is None:
        raise InputError(f"`whylever {command}` needs a language model. {HOW_TO_SET}")
    return model
