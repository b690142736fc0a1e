"""What every request passes first. It sets `scope["user"]`: a name, or None for an anonymous visitor."""

import getpass
import re
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from fastapi.security import HTTPBasic
from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kgqa.serve.accounts import Accounts

SESSION_COOKIE = "kgqa_session"
MEGABYTE = 1_000_000
LARGEST_REQUEST = 2 * MEGABYTE
LARGEST_UPLOAD = 100 * MEGABYTE
LOGIN_ATTEMPTS = RateLimitItemPerMinute(10)
# Gradio needs inline and evaluated scripts. Nothing may come from, or be sent to, another host.
CONTENT_POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; object-src 'none'; form-action 'self'"
# Reviewing by keyboard takes several requests a second.
USER_RATE_FACTOR = 10
# The scripts and styles that a page loads by the hundred.
ASSET = re.compile(r"(/staff)?/\w\w/(assets|static|svelte|parts/static)/")
PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


@dataclass(frozen=True)
class Policy:
    public: bool = False  # reachable by others: visitors are anonymous until they log in
    public_records: bool = False  # anonymous visitors may see case records
    requests_per_minute: int = 300  # from one visitor's address, on a public server

    def shows_records(self, user: str | None) -> bool:
        return user is not None or self.public_records


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def local_user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError, ImportError):  # A container's user may have no name.
        return "local user"


class Limiter:
    def __init__(self) -> None:
        self._windows = MovingWindowRateLimiter(MemoryStorage())

    def count(self, limit: RateLimitItem, request: Request, what: str, user: str | None = None) -> None:
        """By user, where there is one: a hospital's staff may all have one address."""
        if not self._windows.hit(limit, what, user or (request.client.host if request.client else "")):
            raise HTTPException(429, f"more than {limit.amount} {what} in a minute; wait", {"Retry-After": "60"})


class Gate:
    def __init__(self, app: ASGIApp, policy: Policy, accounts: Accounts, limiter: Limiter) -> None:
        self._policy, self._accounts, self._limiter = policy, accounts, limiter
        self._app = app
        self._visitor_rate = RateLimitItemPerMinute(policy.requests_per_minute)
        self._user_rate = RateLimitItemPerMinute(policy.requests_per_minute * USER_RATE_FACTOR)
        self._owner = local_user()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = Request(scope)
        try:
            refuse_other_sites(request)
            user = await self._visitor(request) if self._policy.public else self._local(request)
        except HTTPException as refusal:
            await JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)(scope, receive, send)
            return
        scope["user"] = user

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                # A Space is shown in a frame. What can be changed by clicking must not be.
                headers["Content-Security-Policy"] = CONTENT_POLICY + ("; frame-ancestors 'self'" if user else "")
                headers["X-Content-Type-Options"] = "nosniff"
                headers["Referrer-Policy"] = "same-origin"
                if not is_asset(request):
                    headers["Cache-Control"] = "no-store"
                elif "/parts/" in scope["path"]:  # Unlike Gradio's, these keep their names through an upgrade.
                    headers["Cache-Control"] = "no-cache"
            await send(message)

        largest = LARGEST_UPLOAD if user and "/gradio_api/" in scope["path"] else LARGEST_REQUEST
        await RequestBodyLimitMiddleware(self._app, largest)(scope, receive, send_with_headers)

    def _local(self, request: Request) -> str:
        """Nobody logs in on loopback, so a page under another name or a proxy must not be taken for the owner."""
        if not is_loopback(request.url.hostname or "") or any(name in request.headers for name in PROXY_HEADERS):
            raise HTTPException(403, "this server is for its own machine; behind a proxy, start it with --public")
        return self._owner

    async def _visitor(self, request: Request) -> str | None:
        user = await self._logged_in(request)
        if not is_asset(request):
            self._limiter.count(self._user_rate if user else self._visitor_rate, request, "requests", user)
        return user

    async def _logged_in(self, request: Request) -> str | None:
        credentials = await basic_credentials(request)
        if credentials is None:
            return self._accounts.user_of(request.cookies.get(SESSION_COOKIE, ""))
        token = self._accounts.token_for(":".join(credentials))
        if self._accounts.user_of(token) is None:
            self._limiter.count(LOGIN_ATTEMPTS, request, "logins")
            if not await run_in_threadpool(self._accounts.log_in, *credentials, token):
                raise HTTPException(401, "wrong name or password", {"WWW-Authenticate": "Basic"})
        return credentials[0]


async def basic_credentials(request: Request) -> tuple[str, str] | None:
    found = await HTTPBasic(auto_error=False)(request)
    return (found.username, found.password) if found else None


def is_asset(request: Request) -> bool:
    return request.method == "GET" and ASSET.match(request.scope["path"]) is not None


def refuse_other_sites(request: Request) -> None:
    """Browsers name the page that makes a request; another site's page may neither act nor read here."""
    origin = request.headers.get("origin")
    hosts = (request.headers.get("host"), request.headers.get("x-forwarded-host"))
    if origin is not None and urlsplit(origin).netloc not in hosts:
        raise HTTPException(403, "requests from another site's pages are refused")
