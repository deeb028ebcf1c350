"""The tutorial's own files and commands, run as written."""

import os
import re
import shlex
import subprocess
from contextlib import ExitStack
from pathlib import Path

from resources.lake import Lake
from resources.views import query
from tests.processes import free_port, installed, started, wait_for, wait_until_listening

TUTORIAL = Path(__file__).parents[1] / "docs" / "tutorial.md"
BLOCK = re.compile(r"(?:this as `(?P<file>\S+)`:\n\n)?```\w+\n(?P<text>.*?)```", re.DOTALL)


def test_the_tutorial_leads_from_a_csv_to_a_report_that_nobody_asked_for(tmp_path):
    plain = {
        name: value for name, value in os.environ.items() if not name.startswith(("WHYLEVER_", "DAGSTER_"))
    }
    options = {"cwd": tmp_path, "env": plain | {"WHYLEVER_SETTLE_SECONDS": "1"}}
    port, lake = free_port(), Lake(tmp_path / "data_lake")
    with ExitStack() as servers:
        for block in BLOCK.finditer(TUTORIAL.read_text()):
            if block["file"]:
                (tmp_path / block["file"]).write_text(block["text"])
                continue
            for line in block["text"].splitlines():
                program, *arguments = shlex.split(line.replace("--port 3000", f"--port {port}"))
                command = [installed(program), *arguments]
                if arguments[0] == "ui":
                    wait_until_listening(servers.enter_context(started(command, **options)), port)
                else:
                    subprocess.run(command, check=True, **options)
        wait_for(lambda: "2026q3" in (tmp_path / "data_lake" / "index.html").read_text())
    verdicts = query(
        lake, "select action, verdict from decisions where vintage = '2026q2' order by 1"
    ).to_pylist()
    assert [tuple(row.values()) for row in verdicts] == [
        ("cut_price", "recommended"),
        ("upgrade", "costs_too_much"),
    ]
    assert (
        query(lake, "select reason from effects where action = 'slash_price'")["reason"].to_pylist()
        == ["overlap"] * 2
    )
    assert (tmp_path / "churn-2026q2.xlsx").exists()
