"""Runs a build in a process of its own: the chat keeps its speed, and the server never holds the extractor."""

import multiprocessing
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from kgqa.console import Progress
from kgqa.errors import KgqaError

Result = TypeVar("Result")


def run_apart(work: Callable[..., Result], progress: Progress) -> Result:
    """`work(progress=...)`. It is pickled, so it is a module's function or a `partial` of one."""
    # Forking a server that has threads could copy a held lock.
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=work_and_report, args=(work, sender))
    process.start()
    sender.close()
    try:
        while True:
            kind, value = receiver.recv()
            if kind == "failed":
                raise KgqaError(value)
            if kind == "done":
                result: Result = value
                return result
            progress(*value)
    except EOFError:
        raise KgqaError("the build stopped early, perhaps for lack of memory; finished sources are kept") from None
    finally:
        receiver.close()
        process.join()


def work_and_report(work: Callable[..., Any], sender: Connection) -> None:
    # Ctrl+C reaches this process too, and a server that has stopped no longer listens. The next build resumes.
    with suppress(KeyboardInterrupt, BrokenPipeError):
        try:
            sender.send(("done", work(progress=lambda *step: sender.send(("progress", step)))))
        except (KgqaError, OSError) as error:
            sender.send(("failed", str(error)))
