"""What a Linux process uses."""

import os
import time
from pathlib import Path


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def family(pid):
    """A process and its children."""
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [pid, *(int(child) for each in lists for child in each.read_text().split())]


def share_of_core(pid, seconds):
    members = family(pid)
    before = sum(map(cpu_seconds, members))
    time.sleep(seconds)
    return (sum(map(cpu_seconds, members)) - before) / seconds


def resident_mb(pid):
    pages = sum(int(Path(f"/proc/{each}/statm").read_text().split()[1]) for each in family(pid))
    return pages * os.sysconf("SC_PAGESIZE") / 1e6
