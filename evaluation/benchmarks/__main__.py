"""`python -m evaluation.benchmarks [NAME ...]` runs the named benchmarks, or all, and prints a table."""

import argparse
import os
import pkgutil
from importlib import import_module
from pathlib import Path

from evaluation.timing import Comparison
from whylever.wording import number

THREAD_SETTINGS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
HEADER = "| Work | Ours | Peer | Peer ÷ ours | Target | Verdict |\n| --- | --- | --- | ---: | --- | --- |"


def as_row(found: Comparison) -> str:
    peer = "" if found.theirs is None else f"{found.peer}: {number(found.theirs)}"
    ratio = number(found.theirs / found.ours) if found.theirs is not None and found.ours else ""
    verdict = "answers differ" if found.agrees is False else "met" if found.met else "missed"
    cells = (found.work, f"{number(found.ours)} {found.units}", peer, ratio, found.target, verdict)
    return f"| {' | '.join(cells)} |"


def main() -> None:
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    known = [module.name for module in modules if not module.name.startswith("_")]
    parser = argparse.ArgumentParser(prog="python -m evaluation.benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    names = parser.parse_args().names or known
    if unknown := set(names) - set(known):
        parser.error(f"there is no benchmark {unknown.pop()!r}. The choices are {', '.join(known)}.")
    # Set before any numerical library loads, so that we and the peers have one thread each.
    os.environ.update(dict.fromkeys(THREAD_SETTINGS, "1"))
    print(HEADER)
    for name in names:
        print(*map(as_row, import_module(f"{__package__}.{name}").run()), sep="\n", flush=True)


if __name__ == "__main__":
    main()
