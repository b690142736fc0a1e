"""`/mcp`: hands each caller to the MCP server that shows what they may see."""

from functools import partial

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.types import Receive, Scope, Send

from kgqa.knowledge_base import KnowledgeBase
from kgqa.serve.gate import Policy
from kgqa.serve.lazy import LazyApp
from kgqa.viewer import Viewer


def mcp_app(viewer: Viewer) -> Starlette:
    from kgqa.serve.mcp_tools import mcp_server

    return mcp_server(viewer).streamable_http_app()


class McpRoute:
    def __init__(self, kb: KnowledgeBase, policy: Policy) -> None:
        self._policy = policy
        self.servers = {records: LazyApp(partial(mcp_app, Viewer(kb, records))) for records in (False, True)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # What a tool returns may go to another company's model, so being allowed to see records is not enough.
        wanted = Request(scope).query_params.get("records") == "true"
        await self.servers[wanted and self._policy.shows_records(scope["user"])](scope, receive, send)
