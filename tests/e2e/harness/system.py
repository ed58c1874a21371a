"""Where the programs are, and how they are run and waited for."""

import os
import re
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
BIN = Path(os.environ.get("LADDERS_BIN", ROOT / "build/check/bin")).resolve()

# Seconds to wait for anything that should come at once, even on a loaded machine.
PATIENCE = 60

SANITIZER_REPORT = re.compile(r"(ERROR|WARNING|FATAL|SUMMARY): \w+Sanitizer|: runtime error: ")


def environment(home):
    """The caller's environment, without the settings that would reach the programs."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not re.match(r"LADDERS_|XDG_|PG|NO_COLOR$|(?i:\w+_proxy$)", name)
    }
    return {**kept, "HOME": str(home), "LC_ALL": "C.UTF-8"}


def wait_for(condition, what="the condition", timeout=PATIENCE):
    """Polls until `condition()` is true, and returns its value."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited {timeout} s for {what}"
        time.sleep(0.02)
    return value
