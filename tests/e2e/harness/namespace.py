"""Private mounts and networks, which need no privilege where user namespaces are allowed."""

import contextlib
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest


@dataclass
class Namespace:
    # Put before a command, this runs it inside.
    enter: list
    # The root folder as seen from inside.
    root: Path


@contextlib.contextmanager
def namespace(kind, setup):
    """A "mount" or "net" namespace, prepared by a shell script. Skips the test if there is none."""
    script = f"PATH=$PATH:/usr/sbin:/sbin; {setup}; echo ready; exec cat"
    with subprocess.Popen(
        ["unshare", "--map-root-user", f"--{kind}", "sh", "-ec", script],
        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
    ) as holder:
        if holder.stdout.readline() != "ready\n":
            pytest.skip(f"No {kind} namespace can be made here: {holder.stderr.read().strip()}")
        yield Namespace(
            ["nsenter", f"--target={holder.pid}", "--user", "--preserve-credentials", f"--{kind}"],
            Path(f"/proc/{holder.pid}/root"),
        )
