"""Readings of processes and of the disk, from Linux."""

import contextlib
import ctypes
import functools
import os
import time
from pathlib import Path

_libc = ctypes.CDLL(None)


def cpu_seconds(pid: int) -> float:
    """User and system time of all of a process's threads, past and present."""
    clock = ctypes.c_int()
    if error := _libc.clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise OSError(error, f"Process {pid} has no CPU clock")
    return time.clock_gettime(clock.value)


def family_cpu_seconds(pid: int) -> float:
    """The same for a process and its children, living or not."""
    departed_user, departed_system = map(int, _status(pid)[13:15])
    total = cpu_seconds(pid) + (departed_user + departed_system) / os.sysconf("SC_CLK_TCK")
    for other in map(int, filter(str.isdigit, os.listdir("/proc"))):
        with contextlib.suppress(OSError):  # It has just ended.
            if _parent(other) == pid:
                total += cpu_seconds(other)
    return total


def _status(pid: int) -> list[bytes]:
    """The fields after the process's name, which may itself hold spaces."""
    return Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()


# Reading every process for every sample would take a good part of the driver's core.
@functools.cache
def _parent(pid: int) -> int:
    return int(_status(pid)[1])


def memory_bytes(pid: int) -> float:
    """Resident memory, less mapped files such as the program itself. Sockets are the kernel's."""
    _, resident, mapped, *_ = map(int, Path(f"/proc/{pid}/statm").read_text().split())
    return (resident - mapped) * os.sysconf("SC_PAGE_SIZE")


def folder_bytes(folder: Path) -> float:
    return sum(file.stat().st_size for file in folder.iterdir())


def commit_times(folder: Path, seconds: float) -> list[float]:
    """The seconds that each of many commits took: a page overwritten, then fdatasync."""
    times = []
    with open(folder / "commits", "wb", buffering=0) as file:
        end = time.monotonic() + seconds
        while (start := time.monotonic()) < end:
            os.pwrite(file.fileno(), os.urandom(4096), 0)
            os.fdatasync(file.fileno())
            times.append(time.monotonic() - start)
    return times
