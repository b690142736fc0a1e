"""Clocks and memory readings for commands and calls."""

import subprocess
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from statistics import quantiles
from typing import NamedTuple, TypeVar

import psutil

from eval.serving.server import MEGABYTE, start_kgqa
from kgqa.errors import KgqaError

Argument = TypeVar("Argument")
SAMPLE_SECONDS = 0.02


class Timing(NamedTuple):
    seconds: float
    megabytes: float | None = None  # at the peak


def time_command(*arguments: object) -> Timing:
    started, peak = time.perf_counter(), 0
    with start_kgqa(*arguments, quiet=True) as process:
        watched = psutil.Process(process.pid)
        while process.returncode is None:
            with suppress(psutil.NoSuchProcess, subprocess.TimeoutExpired):
                peak = max(peak, watched.memory_info().rss)
                process.wait(SAMPLE_SECONDS)
            process.poll()
    if process.returncode:
        raise KgqaError(f"`kgqa {' '.join(map(str, arguments))}` failed")
    return Timing(time.perf_counter() - started, peak / MEGABYTE)


def time_calls(call: Callable[[Argument], object], arguments: Iterable[Argument]) -> float:
    """The 95th percentile. The first call warms up and is not counted."""
    seconds = []
    for argument in arguments:
        started = time.perf_counter()
        call(argument)
        seconds.append(time.perf_counter() - started)
    return quantiles(seconds[1:], n=20, method="inclusive")[-1]
