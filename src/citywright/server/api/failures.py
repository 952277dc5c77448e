"""Every failure, as a status and a sentence."""

import logging

from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from citywright.core.errors import CitywrightError
from citywright.server.db import connection
from citywright.server.limits.guard import problem
from citywright.tables.errors import Refusal

EXPECTED = (CitywrightError, HTTPException, ClientDisconnect, DBAPIError, PoolTimeout)

log = logging.getLogger(__name__)


def explain(error: Exception) -> tuple[int, str]:
    match error:
        case Refusal():
            return error.status, str(error)
        case CitywrightError():
            return 400, str(error)
        case ClientDisconnect():
            return 400, "The request was cut short."
        case DBAPIError() | PoolTimeout():
            sentence = f"The database failed: {connection.cause(error)}."
            log.error(sentence)
            return 503, f"{sentence} Try again."
    return 500, "The server failed. Its log shows why."


async def respond(_request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):  # No route has that path, or that method.
        return JSONResponse({"detail": error.detail}, error.status_code, error.headers)
    return problem(*explain(error))
