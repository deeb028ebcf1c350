"""The `whatif` command: scenarios and single rows' counterfactuals. It stores no answer in the lake."""

import json
import re
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from orchestration.commands.options import JsonOption, LakeOption, VintageOption
from whylever import wording
from whylever.errors import InputError, quote_all, suggest
from whylever.verdicts import Refusal

if TYPE_CHECKING:
    import pandas as pd

    from whylever.scm.api import RefusedModel
    from whylever.scm.model import StructuralModel
    from whylever.spec.scenarios import Scenario

    Model = StructuralModel | RefusedModel

WHATIF_FORMAT = 1
REFUSED = 3

_PAIR = re.compile(r"\s*(?:`([^`]+)`|([^=]+?))\s*=(.+)", re.DOTALL)

Pairs = list[str] | None


def _pairs_option(flag: str, words: str) -> Any:
    return typer.Option(flag, metavar="COLUMN=VALUE", help=words)


def whatif(
    spec: Annotated[str | None, typer.Argument(metavar="[SPEC]", help="A spec file, or a domain.")] = None,
    do: Annotated[Pairs, _pairs_option("--do", "Set a column. Each change may be repeated.")] = None,
    shift: Annotated[Pairs, _pairs_option("--shift", "Add to a column.")] = None,
    scale: Annotated[Pairs, _pairs_option("--scale", "Multiply a column.")] = None,
    cap: Annotated[Pairs, _pairs_option("--cap", "Keep a column at or below a value.")] = None,
    floor: Annotated[Pairs, _pairs_option("--floor", "Keep a column at or above a value.")] = None,
    hold: Annotated[Pairs, typer.Option(metavar="COLUMN", help="Keep a column as it was.")] = None,
    where: Annotated[str | None, typer.Option(metavar="RULE", help="Average over these rows alone.")] = None,
    scenario: Annotated[str | None, typer.Option(metavar="NAME", help="One scenario of the spec.")] = None,
    line: Annotated[int | None, typer.Option(metavar="N", help="Ask about the record on this line.")] = None,
    given: Annotated[Pairs, _pairs_option("--given", "Ask about a record with these values.")] = None,
    equations: Annotated[Path | None, typer.Option(metavar="FILE", help="A model, in place of SPEC.")] = None,
    vintage: VintageOption = None,
    as_json: JsonOption = False,
    lake: LakeOption = None,
) -> None:
    """Say what a change would do to the means, or would have done to one record.

    With no change given, answer the spec's scenarios. Exits 3 if every question is refused.
    """
    if (spec is None) == (equations is None):
        raise InputError("Give either SPEC or --equations FILE.")
    changes = _changes({"set": do, "shift": shift, "scale": scale, "cap": cap, "floor": floor}, hold or [])
    table, stated, header = None, dict[str, "Scenario"](), dict[str, Any]()
    if spec is not None:
        model, table, stated, header = _fit(spec, vintage, lake)
    elif equations is not None:
        model = _read_equations(equations)
    questions = _questions(changes, where, scenario, stated)
    record = _record(table, line, _split(given or []))
    answers = {name: _ask(model, *question, record) for name, question in questions.items()}
    if as_json:
        typer.echo(json.dumps({"format": WHATIF_FORMAT, **header, "scenarios": answers}, indent=2))
    else:
        for name, answer in answers.items():
            _show(name, answer)
    raise typer.Exit(REFUSED if all(answer["status"] == "refused" for answer in answers.values()) else 0)


def _split(pairs: list[str]) -> list[tuple[str, str]]:
    matches = {pair: _PAIR.fullmatch(pair) for pair in pairs}
    if wrong := [pair for pair, found in matches.items() if found is None]:
        raise InputError(f"{quote_all(wrong)} is not COLUMN=VALUE. Write it like price=20.")
    return [(found[1] or found[2], found[3].strip()) for found in matches.values() if found]


def _changes(pairs: dict[str, Pairs], held: list[str]) -> dict[str, Any]:
    listed: list[tuple[str, Any]] = [(name, {"as_if": {}}) for name in held]
    listed[:0] = [(name, {verb: value}) for verb in pairs for name, value in _split(pairs[verb] or [])]
    if len(dict(listed)) < len(listed):
        raise InputError("A column is changed twice. Give each column one change.")
    return dict(listed)


def _fit(
    spec: str, vintage: str | None, location: str | None
) -> tuple["Model", "pd.DataFrame", dict[str, "Scenario"], dict[str, Any]]:
    from resources.catalogue import Catalogue
    from resources.lake import Lake
    from whylever.provenance import code_hash, frame_hash
    from whylever.scm.api import fit_scm
    from whylever.tables.reader import read_table

    lake = Lake(location)
    domain = Catalogue(lake).open(spec)
    locked, vintages = domain.locked, [found.vintage for found in domain.slices(vintage)]
    if len(vintages) > 1:
        raise InputError(f"{spec} has the vintages {quote_all(vintages)}. Choose one with --vintage.")
    table = read_table(domain.table_path(vintages[0], lake), locked.spec)
    hashes = {
        "spec": locked.sha256,
        "data": frame_hash(table),
        "code": code_hash(),
        "seed": str(locked.spec.seed),
    }
    header = {"domain": domain.name, "vintage": vintages[0], "hashes": hashes}
    return fit_scm(table, locked, vintage=vintages[0]), table, locked.spec.scenarios, header


def _read_equations(path: Path) -> "Model":
    from whylever.scm.api import scm_from_equations

    try:
        return scm_from_equations(path.read_text(encoding="utf-8-sig"))
    except UnicodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _questions(
    changes: dict[str, Any], where: str | None, name: str | None, stated: dict[str, "Scenario"]
) -> dict[str, tuple[dict[str, Any], str | None]]:
    if changes and name:
        raise InputError("Give either --scenario or changes such as --do, not both.")
    if changes:
        return {"whatif": (changes, where)}
    if not stated:
        raise InputError("There is no question. Give a change, like --do price=20 or --shift price=-5.")
    if name is not None and name not in stated:
        raise InputError(f"The spec has no scenario {name!r}. {suggest(name, stated)}")
    return {key: (found.do, where or found.where) for key, found in stated.items() if name in (None, key)}


def _record(
    table: "pd.DataFrame | None", line: int | None, given: list[tuple[str, str]]
) -> "pd.DataFrame | None":
    import pandas as pd

    if line is None:
        return pd.DataFrame([dict(given)]) if given else None
    if table is None or given:
        raise InputError("--line goes with SPEC, and without --given.")
    if line not in table.index:
        raise InputError(f"No record is on line {line}. They run from {table.index[0]} to {table.index[-1]}.")
    return table.loc[[line]]


def _ask(
    model: "Model", do: dict[str, Any], where: str | None, record: "pd.DataFrame | None"
) -> dict[str, Any]:
    from whylever.scm.model import SupportWarning

    if record is None:
        return model.scenario(do, where).to_dict()
    if where:
        raise InputError("A rule chooses many rows, so it does not go with --line or --given.")
    # The answer's own `checks` say the same.
    with warnings.catch_warnings(action="ignore", category=SupportWarning):
        found = model.counterfactual(record, do)
    if isinstance(found, Refusal):
        return found.to_dict()
    before, after = (
        json.loads(frame.to_json(orient="records", date_format="iso"))[0] for frame in (record, found)
    )
    return {"status": "estimated", "observed": before, "counterfactual": after, **found.attrs}


def _show(name: str, answer: dict[str, Any]) -> None:
    from orchestration.terminal import print_table, say

    if answer["status"] == "refused":
        say(f"Refused, {name}: {answer['message']} {answer['next_step']}", "yellow")
        return
    say(f"{name}: {answer['description']}", "bold")
    if "changes" in answer:
        print_table(
            ["Mean of", "Before", "After", "Change", "95% interval"], map(_mean_row, answer["changes"])
        )
    else:
        print_table(
            ["Column", "Was", "Would be"], (_record_row(column, answer) for column in answer["moved"])
        )
    say(f"{answer['standing'].capitalize()} ({answer['model_class']}). {answer['standing_reason']}")
    for assumption in answer["assumptions"]:
        say(f"Assumes: {assumption}", "dim")
    for check in answer["checks"]:
        if not check["passed"]:
            say(f"Warning: {check['message']}", "yellow")


def _mean_row(change: dict[str, Any]) -> list[str]:
    figures = (change["estimate"], change["interval"], change["units"])
    levels = (wording.level(change[key], change["units"]) for key in ("before", "after"))
    name = change["column"] + (f" = {change['level']}" if change["level"] is not None else "")
    return [name, *levels, wording.change(*figures), wording.span(*figures)]


def _record_row(column: str, answer: dict[str, Any]) -> list[str]:
    before, after = (answer[key][column] for key in ("observed", "counterfactual"))
    if column in answer["probabilities"]:
        after = f"{wording.percent(after)} chance of {answer['probabilities'][column]}"
    return [column, *(f"{cell:.6g}" if isinstance(cell, float) else str(cell) for cell in (before, after))]
