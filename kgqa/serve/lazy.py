"""Sub-applications that are made when they are first needed, so that the server starts at once."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.types import Receive, Scope, Send


class LazyApp:
    def __init__(self, make: Callable[[], Starlette]) -> None:
        self._make = make
        self._running: asyncio.Task[None] | None = None
        self._ready: asyncio.Future[Starlette] | None = None

    def start(self) -> "asyncio.Future[Starlette]":
        if self._ready is None:
            self._ready = asyncio.get_running_loop().create_future()
            self._running = asyncio.create_task(self._run(self._ready))
        return self._ready

    async def _run(self, ready: "asyncio.Future[Starlette]") -> None:
        """A lifespan must be entered and left by one task, which therefore waits here until `stop`."""
        try:
            app = await run_in_threadpool(self._make)
            async with app.router.lifespan_context(app):
                ready.set_result(app)
                await asyncio.Event().wait()
        except Exception as error:
            if ready.done():
                raise
            self._ready = None  # The next request tries again.
            ready.set_exception(error)

    async def stop(self) -> None:
        if self._running:
            self._running.cancel()
            with suppress(asyncio.CancelledError):
                await self._running

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = await asyncio.shield(self.start())
        await app(scope, receive, send)
