"""The `whylever` command as a process of its own, with the time and the memory that it took."""

import json
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

import whylever

# A child's peak starts at its parent's, so a small process stands between the caller and the command.
_LAUNCHER = """
import json, resource, subprocess, sys
for name, most in json.loads(sys.argv[1]).items():
    resource.setrlimit(getattr(resource, name), (most, most))
command = [sys.executable, "-c", "from orchestration.cli import main; main()", *sys.argv[2:]]
ended = subprocess.run(command, capture_output=True, text=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(json.dumps([ended.returncode, ended.stdout, ended.stderr, used.ru_utime + used.ru_stime, megabytes]))
"""


@dataclass(frozen=True)
class Ended:
    status: int
    out: str
    err: str
    cpu_seconds: float
    peak_megabytes: float


def run_command(
    *arguments: object, caps: Mapping[str, int] | None = None, environment: Mapping[str, str] | None = None
) -> Ended:
    """`caps` are limits by their names in `resource`, such as `RLIMIT_CPU`."""
    launch = [sys.executable, "-c", _LAUNCHER, json.dumps(caps or {}), *map(str, arguments)]
    return Ended(*json.loads(subprocess.check_output(launch, env=environment)))


def write_locked(path: Path, spec: dict[str, Any]) -> Path:
    path.write_text(yaml.safe_dump(spec), encoding="utf-8")
    whylever.lock(path, by="a benchmark")
    return path
