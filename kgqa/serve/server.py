"""One server for the app, the REST API and MCP."""

import ctypes
import platform
import socket
import threading
import time
import webbrowser
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import uvicorn
from fastapi import FastAPI
from starlette.routing import Route

from kgqa.console import tell
from kgqa.errors import KgqaError
from kgqa.knowledge_base import KnowledgeBase
from kgqa.serve.accounts import Accounts
from kgqa.serve.api import api
from kgqa.serve.errors import report_errors
from kgqa.serve.gate import Gate, Limiter, Policy, is_loopback
from kgqa.serve.mcp_route import McpRoute
from kgqa.serve.pages import all_pages, entrance
from kgqa.ui.access import Tab

M_ARENA_MAX = -8  # of glibc's malloc.h
TRIM_SECONDS = 5
DESCRIPTION = (
    "Answers from a clinical knowledge graph, with their source passages. A research tool, not medical advice."
)


def create_app(kb: KnowledgeBase, tabs: Sequence[Tab], policy: Policy, *, preload: bool = False) -> FastAPI:
    """`tabs` stand between Explore and the console. `preload` builds the page before its first visit."""
    pages, mcp = all_pages(kb, tabs, policy), McpRoute(kb, policy)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        if preload:
            pages[0].start()
        yield
        for part in (*pages, *mcp.servers.values()):
            await part.stop()

    # Swagger UI and ReDoc are left out: they load from other hosts.
    app = FastAPI(
        title="Clinical KGQA",
        description=DESCRIPTION,
        version="1",
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    accounts, limiter = Accounts(kb.folder), Limiter()
    report_errors(app)
    app.include_router(api(kb, policy))
    app.include_router(entrance(policy, accounts, limiter))
    app.router.routes.append(Route("/mcp", mcp))
    for copy in pages:
        app.mount(copy.path, copy)
    app.add_middleware(Gate, policy, accounts, limiter)
    return app


def serve(
    kb: KnowledgeBase,
    tabs: Sequence[Tab] = (),
    host: str = "127.0.0.1",
    port: int = 7860,
    *,
    public: bool = False,
    public_records: bool = False,
    requests_per_minute: int = Policy.requests_per_minute,
    open_browser: bool = False,
) -> None:
    """Runs until interrupted. Any host but loopback is public; port 0 takes a free one."""
    keep_heap_small()
    kb.snapshot()  # A knowledge base without a graph fails here, not at the first question.
    policy = Policy(public or not is_loopback(host), public_records, requests_per_minute)
    app = create_app(kb, tabs, policy, preload=True)
    with listen(host, port) as listener:
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        tell(f"Clinical KGQA serves {kb.folder} at {address} (Ctrl+C stops it).")
        if policy.public:
            tell("It is read-only for visitors. `kgqa user NAME` adds a login; put HTTPS in front before using one.")
        elif open_browser:
            webbrowser.open(address)
        # No access log: a search's address holds what the user typed.
        config = uvicorn.Config(app, log_level="warning", access_log=False, ws="none", timeout_graceful_shutdown=2)
        uvicorn.Server(config).run([listener])


def keep_heap_small() -> None:
    """An open snapshot takes 100 MB. Once it is replaced glibc keeps that, in a heap for each thread."""

    def trim() -> None:
        while True:
            time.sleep(TRIM_SECONDS)
            libc.malloc_trim(0)

    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(M_ARENA_MAX, 1)
        threading.Thread(target=trim, daemon=True).start()


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise KgqaError(f"cannot listen on {host}, port {port}: {error.strerror}; try another --port") from error
    # Inherited by each connection. Without it a reply's body waits 40 ms for the acknowledgement of its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
