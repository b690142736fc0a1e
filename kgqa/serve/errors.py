"""Failures as HTTP responses: `{"detail": "what went wrong"}`."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from kgqa.errors import InputError, KgqaError, UsageError
from kgqa.viewer import LoginNeededError, NotFoundError

STATUS = ((NotFoundError, 404), (LoginNeededError, 401), (InputError, 400), (UsageError, 400), (KgqaError, 503))


def report_errors(app: FastAPI) -> None:
    @app.exception_handler(KgqaError)
    async def failed(request: Request, error: KgqaError) -> JSONResponse:
        status = next(status for kind, status in STATUS if isinstance(error, kind))
        return JSONResponse({"detail": str(error)}, status, {"WWW-Authenticate": "Basic"} if status == 401 else None)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> JSONResponse:
        # FastAPI's own reply repeats the input, which may be huge or not encodable.
        problems = [{key: problem[key] for key in ("loc", "msg", "type")} for problem in error.errors()]
        return JSONResponse({"detail": problems}, 422)
