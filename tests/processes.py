"""Real processes for tests: the installed command, and servers on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

PATIENCE_SECONDS = 300


@contextmanager
def started(command, stop=signal.SIGINT, **options):
    """A process that is ended afterwards, with all that it started."""
    with subprocess.Popen([*map(str, command)], start_new_session=True, text=True, **options) as process:
        try:
            yield process
        finally:
            process.send_signal(stop)
            with suppress(subprocess.TimeoutExpired):
                process.wait(60)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def installed(program):
    return Path(sys.executable).with_name(program)


def whylever(shop, *arguments, **options):
    """The command, in a folder that has its own `assets.py` and `evaluation.py`."""
    for name in ("assets", "evaluation", "resources", "domains", "orchestration"):
        (shop.folder / f"{name}.py").write_text("raise SystemExit('the wrong module was imported')")
    return started([installed("whylever"), *arguments, "--lake", "lake"], cwd=shop.folder, **options)


@contextmanager
def serving_ui(shop, *arguments, **settings):
    """The address of `whylever ui`, with its daemon, once it listens."""
    port = free_port()
    with whylever(shop, "ui", "--port", port, *arguments, env=os.environ | settings) as server:
        wait_until_listening(server, port)
        yield f"http://127.0.0.1:{port}"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def wait_until_listening(server, port):
    def listening():
        assert server.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    wait_for(listening)


def wait_for(condition, pause=1.0):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(pause)
    return found
