"""The app's addresses: a copy per language and level of access, and the way in and out."""

import re
import threading
from collections.abc import Sequence
from typing import Annotated, get_args

from fastapi import APIRouter, FastAPI, Form, Request
from fastapi.responses import FileResponse, HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.types import Receive, Scope, Send

from kgqa.knowledge_base import KnowledgeBase
from kgqa.schema import Language
from kgqa.serve.accounts import SESSION_SECONDS, Accounts
from kgqa.serve.errors import report_errors
from kgqa.serve.gate import LARGEST_UPLOAD, LOGIN_ATTEMPTS, SESSION_COOKIE, Limiter, Policy
from kgqa.serve.lazy import LazyApp
from kgqa.ui.access import Access, Tab
from kgqa.ui.rendering import STATIC, render

LANGUAGES: tuple[Language, ...] = get_args(Language)
LANGUAGE_COOKIE = "kgqa_language"
STAFF = "/staff"
# Of Gradio's routes, only those that the page needs are open: not its proxy, monitoring, run history or URL fetcher.
READING_ROUTES = re.compile(
    r"/(|config|theme\.css|favicon\.ico|(assets|static|svelte|parts)/.+"
    r"|gradio_api/(queue/(join|data)|heartbeat/\w+|cancel|reset|info|app_id))"
)
FILE_ROUTE = re.compile(r"/gradio_api/file=(?!\w{2,}:).+")
UPLOAD_ROUTES = re.compile(r"/gradio_api/upload(_progress)?")
# Gradio keeps the Blocks under construction in a global.
BUILDING = threading.Lock()


class Pages(LazyApp):
    """One copy of the app."""

    def __init__(self, kb: KnowledgeBase, tabs: Sequence[Tab], access: Access, policy: Policy) -> None:
        super().__init__(self._build)
        self._kb, self._tabs, self._access, self._policy = kb, tabs, access, policy
        self.path = path_of(access.language, staff=policy.public and access.writable)

    def _build(self) -> FastAPI:
        with BUILDING:
            from kgqa.ui.page import mount_page

            app = FastAPI(openapi_url=None)
            report_errors(app)
            mount_page(app, self._kb, self._tabs, self._access, self._header(), LARGEST_UPLOAD)
            return app

    def _header(self) -> str:
        can_log_in = self._policy.public and bool(Accounts(self._kb.folder).hashes())
        return render("header.html", self._access, sample=self._kb.is_sample, can_log_in=can_log_in)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = scope["path"].removeprefix(scope["root_path"])
        refusal: Response
        if self._access.writable and scope["user"] is None:
            refusal = JSONResponse({"detail": "log in first"}, 401) if route != "/" else RedirectResponse("../../login")
        elif not self._opens(route):
            refusal = JSONResponse({"detail": "Not Found"}, 404)
        else:
            await super().__call__(scope, receive, send)
            return
        await refusal(scope, receive, send)

    def _opens(self, route: str) -> bool:
        # All copies share Gradio's cache of files, so it is closed to those who may not upload.
        transfers = self._access.writable and (FILE_ROUTE.fullmatch(route) or UPLOAD_ROUTES.fullmatch(route))
        return bool(transfers or READING_ROUTES.fullmatch(route))


def path_of(language: Language, *, staff: bool) -> str:
    return f"{STAFF * staff}/{language}"


def all_pages(kb: KnowledgeBase, tabs: Sequence[Tab], policy: Policy) -> list[Pages]:
    levels = [(policy.public_records, False), (True, True)] if policy.public else [(True, True)]
    return [Pages(kb, tabs, Access(language, *level), policy) for level in levels for language in LANGUAGES]


def language_wanted(request: Request) -> Language:
    wanted = request.cookies.get(LANGUAGE_COOKIE) or request.headers.get("accept-language", "")
    return "zh" if wanted.lower().startswith("zh") else "en"


def entrance(policy: Policy, accounts: Accounts, limiter: Limiter) -> APIRouter:
    """Addresses here are relative, so that they hold behind a proxy."""
    router = APIRouter(include_in_schema=False)

    @router.api_route("/", methods=["GET", "HEAD"])
    async def home(request: Request) -> Response:
        path = path_of(language_wanted(request), staff=policy.public and request.user is not None)
        return RedirectResponse(f".{path}/?{request.url.query}".rstrip("?"))

    @router.get("/favicon.ico")
    async def icon() -> Response:
        return FileResponse(STATIC / "icon.svg")

    @router.get("/manifest.json")
    async def manifest() -> Response:
        return JSONResponse({"name": "Clinical KGQA", "start_url": "./", "display": "standalone"})

    if not policy.public:
        return router

    @router.get("/login")
    async def login_form(request: Request) -> Response:
        return HTMLResponse(render("login.html", Access(language_wanted(request)), failed=False))

    @router.post("/login")
    def log_in(request: Request, user: Annotated[str, Form()], password: Annotated[str, Form()]) -> Response:
        limiter.count(LOGIN_ATTEMPTS, request, "logins")
        if (token := accounts.log_in(user.strip(), password)) is None:
            return HTMLResponse(render("login.html", Access(language_wanted(request)), failed=True), 401)
        response = RedirectResponse("./", 303)
        secure = request.url.scheme == "https"
        response.set_cookie(SESSION_COOKIE, token, SESSION_SECONDS, httponly=True, secure=secure, samesite="lax")
        return response

    @router.post("/logout")
    async def log_out(request: Request) -> Response:
        accounts.log_out(request.cookies.get(SESSION_COOKIE, ""))
        response = RedirectResponse("./", 303)
        response.delete_cookie(SESSION_COOKIE)
        return response

    return router
