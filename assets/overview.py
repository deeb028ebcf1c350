"""The two pages that change: a domain's slices side by side, and the index of all reports."""

import posixpath
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from assets.comparison import ordered_pointers
from assets.publication import PAGE_FILE, PAGES_LOCK, REPORT, read_document
from resources.codec import decode
from resources.files import DamagedFile, digest
from resources.lake import Lake
from resources.records import Pointer
from resources.summaries import DRIFT, current_comparison, current_stability, domain_page, index_page

# From a domain's page to the lake's root.
_UP = "../.."


def page_stamp(lake: Lake, pointers: Sequence[Pointer]) -> str:
    """The hash of all that a domain's page shows."""
    shown = [(one.published, one.outputs[REPORT], current_stability(lake, one)) for one in pointers]
    return digest(repr([shown, current_comparison(lake, pointers)]))


def pages_are_current(lake: Lake, pointers: Sequence[Pointer]) -> bool:
    with suppress(FileNotFoundError):
        page = domain_page(lake, pointers[0].identity.slice.domain).read_bytes()
        return page.endswith(_comment(page_stamp(lake, pointers))) and index_page(lake).is_file()
    return False


def write_pages(lake: Lake, domain: str) -> None:
    """Bring both pages up to date. If a slice is published meanwhile, they are written again."""
    with lake.locked(PAGES_LOCK):
        while (pointers := ordered_pointers(lake, domain)) and not pages_are_current(lake, pointers):
            stamp = page_stamp(lake, pointers)
            page = _render_domain(lake, pointers).encode() + _comment(stamp)
            lake.write_bytes(index_page(lake), _render_index(lake, domain).encode())
            lake.write_bytes(domain_page(lake, domain), page)


def _render_domain(lake: Lake, pointers: Sequence[Pointer]) -> str:
    from assets.assembly import assemble_published
    from whylever.drift.result import Drift
    from whylever.report.overview import render_domain
    from whylever.stability.result import Stability

    results = [
        replace(assemble_published(lake, one, with_tables=False), report=f"{_UP}/{_link(one)}")
        for one in pointers
    ]
    comparison = current_comparison(lake, pointers)
    stability = {
        one.identity.slice.vintage: decode(Stability, lake, stored)
        for one in pointers
        if (stored := current_stability(lake, one))
    }
    drift = decode(Drift, lake, comparison.whole) if comparison else None
    return render_domain(results, drift, stability, f"{_UP}/{index_page(lake).name}")


def _render_index(lake: Lake, written: str) -> str:
    """A damaged result is left out, so that it does not keep the other domains from the list."""
    from whylever.report.overview import render_index

    documents = []
    for pointer in lake.pointers(skip_damaged=True):
        with suppress(DamagedFile):
            documents.append(read_document(lake, pointer) | {"report": _link(pointer)})
    pages = {name: domain_page(lake, name) for name in {document["domain"] for document in documents}}
    links = {
        name: posixpath.join(DRIFT, page.parent.name, page.name)
        for name, page in pages.items()
        if name == written or page.is_file()
    }
    return render_index(documents, links)


def _link(pointer: Pointer) -> str:
    return f"{pointer.outputs[REPORT].folder}/{PAGE_FILE}"


def _comment(stamp: str) -> bytes:
    return f"\n<!-- {stamp} -->\n".encode()
