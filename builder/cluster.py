"""Reads and extracts on a Ray cluster. Only the machine that runs the build touches the ledger."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from builder.processing import Processed, Processor, Task
from builder.read.sources import Failure
from kgqa.errors import KgqaError

try:
    import ray
except ImportError as error:
    raise KgqaError('--ray needs Ray on every node: pip install ".[ray]"') from error

# One for each Ray worker process, so that its model is loaded once.
processors: dict[str, Processor] = {}


def process_remotely(processor: Processor, recipe: str, task: Task) -> Processed | Failure:
    processor = processors.setdefault(recipe, processor)
    if processor.recipe != recipe:
        return Failure(task.source.id, "a node has another release, adapter, rules file or mapping than this machine")
    return processor.process(task)


def process_on_ray(address: str, processor: Processor, tasks: Iterable[Task]) -> Iterator[Processed | Failure]:
    """Ray runs a task again, up to three times, when its worker or node dies."""
    try:
        ray.init(address, log_to_driver=False, logging_level="ERROR")
    except (ConnectionError, ValueError) as error:
        raise KgqaError(f"cannot reach the Ray cluster at {address}: {error}") from error
    try:
        remote = ray.remote(num_cpus=1, max_retries=3)(process_remotely)
        unloaded = ray.put(replace(processor))
        # Enough to keep every core busy, without holding every source in memory.
        window = 2 * max(1, int(ray.cluster_resources().get("CPU", 1)))
        waiting = iter(tasks)
        running: dict[Any, str] = {}
        while True:
            for task in islice(waiting, window - len(running)):
                running[remote.remote(unloaded, processor.recipe, task)] = task.source.id
            if not running:
                return
            (finished,), _ = ray.wait(list(running))
            source = running.pop(finished)
            try:
                yield ray.get(finished)
            except ray.exceptions.RayError as error:
                yield Failure(source, f"the cluster could not process it: {str(error).strip().splitlines()[-1]}")
    finally:
        ray.shutdown()
