"""Progress on standard error, and answers on standard output. A user's text stays text."""

import logging
import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from whylever import wording

if TYPE_CHECKING:
    from orchestration.running import SliceOutcome
    from resources.lake import Lake

_CONTROL_CODES = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_UNWRAPPED_WIDTH = 200


def plain(value: object, style: str = "") -> Text:
    """Text in which neither markup nor an escape code has any effect."""
    return Text(_CONTROL_CODES.sub(" ", str(value)), style)


def say(text: object, style: str = "", *, error: bool = False) -> None:
    """One line that is never wrapped, so that a path in it can be copied."""
    Console(stderr=error).print(plain(text, style), soft_wrap=True)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        table.add_column(plain(heading), overflow="fold")
    for row in rows:
        table.add_row(*(cell if isinstance(cell, Text) else plain(cell) for cell in row))
    console = Console()
    if not console.is_terminal:
        console.width = _UNWRAPPED_WIDTH * len(headings)
    console.print(table)


@contextmanager
def showing_progress() -> Iterator[Callable[["SliceOutcome"], None]]:
    """Show the running stage, and give the function to call as each slice ends."""
    console = Console(stderr=True)
    logger = logging.getLogger("whylever.progress")
    started = time.monotonic()

    def on_done(outcome: "SliceOutcome") -> None:
        nonlocal started
        took = "unchanged" if outcome.skipped else f"{time.monotonic() - started:.0f} s"
        line = f"{_name(outcome.document)}: {outcome.status} ({took})"
        console.print(plain(line, "dim"), soft_wrap=True)
        if outcome.error:
            console.print(plain(outcome.error, "red"), soft_wrap=True)
        started = time.monotonic()

    with console.status("Reading the spec") as status:

        class Stages(logging.Handler):
            def emit(self, record: logging.LogRecord) -> None:
                show = status.update if console.is_terminal else console.print
                show(plain(record.getMessage()))

        logger.handlers, logger.propagate = [Stages()], False
        logger.setLevel(logging.INFO)
        try:
            yield on_done
        finally:
            logger.handlers = []


def print_slice(document: dict[str, Any]) -> None:
    """One slice's answer: in a sentence, as a table, then each refusal and warning, and where the page is."""
    from whylever.narrative.briefing import second_opinion
    from whylever.narrative.facts import BIASES, read_sheet

    if "error" in document:
        return
    notes = [f"{document['rows']:,} rows" if document["rows"] else "", "simulated" * document["simulated"]]
    about = f" ({', '.join(filter(None, notes))})" if any(notes) else ""
    say(f"\n{_name(document)}{about}", "bold")
    say(document["narrative"]["headline"] if document["narrative"] else "No action can be answered.")
    actions = sorted(document["actions"].items(), key=lambda pair: pair[1].get("rank") or float("inf"))
    print_table(
        ["Rank", "Action", f"Change in {document['outcome']['label']}", "95% interval", "Verdict"],
        (_action_row(name, entry) for name, entry in actions),
    )
    sheet = read_sheet(document)
    if sheet.policy:
        say(document["decision"]["message"], "green")
    refusals: dict[str, list[str]] = {}
    for name, entry in actions:
        if entry["status"] == "refused":
            refusals.setdefault(f"{entry['message']} {entry['next_step']}", []).append(name)
    for why, names in refusals.items():
        say(f"Refused, {wording.listed(names)}: {why}", "yellow")
    for check in document["checks"]:
        if not check["passed"] and not check["blocking"]:
            action = sheet.answered.get(check["action"])
            other = second_opinion(sheet, action) if action and check["name"] in BIASES else ""
            compared = f" For comparison, {other}." if other else ""
            say(f"Warning, {check['action'] or check['name']}: {check['message']}{compared}", "yellow")
    for column, flag in sheet.fairness_flags():
        say(
            f"Fairness flag{f', {flag.action}' if flag.action else ''}, by {column}: {flag.message}", "yellow"
        )
    _print_writer(document["narrative"])
    say(f"Report: {document['report']}")


def _print_writer(narrative: dict[str, Any] | None) -> None:
    if narrative and narrative["writer"] == "template" and narrative["passed_over"]:
        last = narrative["passed_over"][-1]
        again = " The next run asks it again." if last["cause"] == "unavailable" else ""
        if last["cause"] != "unasked":
            say(f"The model's words are not used: {last['reason']}.{again}", "yellow", error=True)


def print_overview(lake: "Lake", domains: Iterable[str]) -> None:
    """The drift that each domain shows, and where the list of reports is, if there are several."""
    from resources.summaries import current_comparison, index_page

    for domain in domains:
        pointers = lake.pointers(domain, skip_damaged=True)
        comparison = current_comparison(lake, pointers) if pointers else None
        checks = comparison.whole.verdict.checks if comparison else ()
        for message in dict.fromkeys(check.message for check in checks if not check.passed):
            say(f"Drift in {domain}: {message}", "yellow")
    if index_page(lake).is_file() and len(lake.pointers(skip_damaged=True)) > 1:
        say(f"\nAll reports: {index_page(lake)}")


def print_stability(document: dict[str, Any]) -> None:
    """One slice's entry from `backfill`."""
    found = document["stability"]
    if found is None:
        why = document.get("error") or f"It is {document['status']}, with no effect to resample."
        say(f"\n{_name(document)} has no summary. {why}", "yellow")
        return
    say(f"\n{_name(document)} ({found['replicates']:,} replicates)", "bold")
    print_table(
        ["Action", "Effect", "95% bootstrap interval", "Same sign", "Ranked first", "Replicates refused"],
        (_stability_row(name, own, document["actions"][name]) for name, own in found["actions"].items()),
    )
    print_checks(found["checks"])


def print_checks(checks: Iterable[dict[str, Any]]) -> None:
    for check in checks:
        status = "untested" if not check["tested"] else "passed" if check["passed"] else "failed"
        say(f"{check['name']}, {status}: {check['message']}", "" if check["passed"] else "yellow")


def _stability_row(name: str, own: dict[str, Any], entry: dict[str, Any]) -> list[object]:
    figures = (entry["estimate"], (own["bootstrap"] or entry)["interval"], entry["units"])
    span = wording.span(*figures) if own["bootstrap"] else ""
    first = "" if own["first"] is None else wording.percent(own["first"])
    return [name, wording.change(*figures), span, wording.percent(own["same_sign"]), first, own["refused"]]


def _action_row(name: str, entry: dict[str, Any]) -> list[object]:
    if entry["status"] == "refused":
        return ["", name, "", "", plain(f"refused: {entry['reason'].replace('_', ' ')}", "yellow")]
    verdict = entry.get("decision", {}).get("verdict", "not ranked").replace("_", " ")
    shown = plain(verdict, "green" if entry["recommended"] else "")
    figures = (entry["estimate"], entry["interval"], entry["units"])
    return [entry["rank"] or "", name, wording.change(*figures), wording.span(*figures), shown]


def _name(document: dict[str, Any]) -> str:
    return f"{document['domain']}/{document['vintage']}"
