"""How many threads this process can keep busy."""

import contextlib
import functools
import math
import os
from collections.abc import Iterator


def usable_cores() -> int:
    """As Python 3.13's `os.process_cpu_count`, but within a container's CPU quota too."""
    if (asked := os.environ.get("PYTHON_CPU_COUNT", "")).isdecimal() and int(asked) > 0:
        return int(asked)
    affinity = getattr(os, "sched_getaffinity", None)
    cores = len(affinity(0)) if affinity else os.cpu_count() or 1
    return math.ceil(min(cores, cpu_quota("/proc/self/cgroup", "/sys/fs/cgroup")))


@functools.cache
def cpu_quota(membership: str, root: str) -> float:
    """The least that this process's control groups on Linux allow, in cores."""
    quotas = [math.inf]
    for folder in _groups(membership, root):
        version_1 = _read(f"{folder}/cpu.cfs_quota_us") + _read(f"{folder}/cpu.cfs_period_us")
        limit = (_read(f"{folder}/cpu.max") or version_1).split()
        if len(limit) == 2 and all(map(str.isdecimal, limit)):
            quotas.append(int(limit[0]) / int(limit[1]))
    return min(quotas)


def _groups(membership: str, root: str) -> Iterator[str]:
    """The folders of the groups that limit the CPU, with those above them."""
    for line in _read(membership).splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or "cpu" in controllers.split(","):
            names = path.split("/")
            for end in range(len(names)):
                yield "/".join([f"{root}/cpu" if controllers else root, *names[1 : end + 1]])


def _read(path: str) -> str:
    with contextlib.suppress(OSError), open(path, errors="replace") as file:
        return file.read()
    return ""
