"""PostgreSQL, an S3 server and a Dask cluster, each on loopback and ended with the tests."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.processes import free_port, installed, started, wait_for, wait_until_listening

HOST = "127.0.0.1"
UNPROFILED = {"DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False"}
KEYS = {"accessKey": "dummy", "secretKey": "dummy"}


def program(name, what, *folders):
    found = shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    return Path(found) if found else pytest.skip(f"needs {what}: `{name}` is not on the PATH")


@contextmanager
def postgres(initdb):
    """Its address. PostgreSQL will not run as root, and another user cannot enter pytest's folders."""
    user, port = "nobody" if os.geteuid() == 0 else None, free_port()
    with TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        options = {"user": user, "cwd": folder}
        subprocess.run([initdb, "-D", "data", "-U", "tests", "-A", "trust", "-N"], check=True, **options)
        programs = initdb.resolve().parent
        with started(
            [programs / "postgres", "-D", "data", "-h", HOST, "-p", port, "-k", "", "-F"], **options
        ):
            ready = [
                programs / "pg_isready",
                "-q",
                "-U",
                "tests",
                "-d",
                "postgres",
                "-h",
                HOST,
                "-p",
                str(port),
            ]
            wait_for(lambda: subprocess.run(ready, check=False).returncode == 0)
            yield f"postgresql://tests@{HOST}:{port}/postgres"


@contextmanager
def seaweedfs(weed, folder):
    """The settings that send an S3 client to it, and nowhere else."""
    identities = {
        "identities": [
            {"name": "tests", "credentials": [KEYS], "actions": ["Admin", "Read", "Write", "List"]}
        ]
    }
    (folder / "s3.json").write_text(json.dumps(identities))
    ports = {
        f"{part}.port{kind}": free_port()
        for part in ("master", "volume", "filer", "s3")
        for kind in ("", ".grpc")
    }
    flags = ports | {
        "ip": HOST,
        "ip.bind": HOST,
        "dir": folder,
        "s3.config": folder / "s3.json",
        "s3.port.iceberg": 0,
        "master.telemetry": "false",
        "master.volumeSizeLimitMB": 16,
        "volume.max": 100,
    }
    command = [weed, "server", "-s3", *(f"-{flag}={value}" for flag, value in flags.items())]
    with started(command, stop=signal.SIGKILL, cwd=folder) as server:
        wait_until_listening(server, ports["s3.port"])
        endpoint = f"http://{HOST}:{ports['s3.port']}"
        yield {
            "AWS_ENDPOINT_URL": endpoint,
            "FSSPEC_S3_ENDPOINT_URL": endpoint,
            "AWS_ACCESS_KEY_ID": KEYS["accessKey"],
            "AWS_SECRET_ACCESS_KEY": KEYS["secretKey"],
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
            "NO_PROXY": HOST,
            "no_proxy": HOST,
        }


@contextmanager
def dask_cluster(folder):
    """The scheduler's address and its two workers. Each has its own home, as on a machine of its own."""
    port = free_port()
    address = f"tcp://{HOST}:{port}"
    local = ["--host", HOST, "--no-dashboard", "--dashboard-address", f"{HOST}:0"]
    with ExitStack() as stack:

        def start(name, *arguments):
            (folder / name).mkdir()
            options = {"cwd": folder / name, "env": os.environ | UNPROFILED | {"HOME": str(folder / name)}}
            return stack.enter_context(
                started([installed("dask"), *arguments, *local], signal.SIGKILL, **options)
            )

        wait_until_listening(start("scheduler", "scheduler", "--port", port), port)
        yield (
            address,
            [start(name, "worker", address, "--nthreads", 1, "--no-nanny") for name in ("one", "two")],
        )
