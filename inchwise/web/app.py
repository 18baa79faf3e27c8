"""The web application. It only passes bytes along: worker processes do the work.

A process can be stopped at its deadline, which a thread cannot, and it slows no other request.
"""

from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from pathlib import Path

import anyio
import anyio.to_process
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from inchwise.web.addresses import LOOPBACK
from inchwise.web.guard import Guard, refusal
from inchwise.web.page_files import MEDIA_TYPES, page_files
from inchwise.web.routes import ROUTES, respond, warm_up

LARGEST_BODY = 1_000_000  # bytes
TIME_LIMIT = 20.0  # seconds of work for one request
WORKERS_A_LANE = 2
LONGEST_QUEUE = 100


def create_app(
    hosts: Collection[str] = LOOPBACK,
    *,
    time_limit: float = TIME_LIMIT,
    ready: Callable[[], None] = lambda: None,
) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        # Searches have a lane of their own, so that a drag never queues behind one.
        lanes = {slow: anyio.CapacityLimiter(WORKERS_A_LANE) for slow in (True, False)}
        app.state.lanes, app.state.time_limit = lanes, time_limit
        app.state.page = _page_files()
        async with anyio.create_task_group() as starting:
            for _ in range(WORKERS_A_LANE + 1):
                starting.start_soon(_start_worker)
        ready()
        yield

    return Starlette(
        routes=[Route("/api/{name}", _api, methods=["GET", "POST"]), Route("/{path:path}", _page)],
        middleware=[Middleware(Guard, hosts)],
        exception_handlers=dict.fromkeys((HTTPException, ClientDisconnect, Exception), _refuse),
        lifespan=lifespan,
    )


async def _start_worker() -> None:
    await anyio.to_process.run_sync(warm_up, limiter=anyio.CapacityLimiter(1))


def _page_files() -> dict[str, tuple[bytes, str]]:
    """Read once, at the start, so that no path in a request ever meets the file system."""
    return {path: (data, MEDIA_TYPES[Path(path).suffix]) for path, data in page_files().items()}


async def _page(request: Request) -> Response:
    found = request.app.state.page.get(request.path_params["path"] or "index.html")
    if found is None:
        raise HTTPException(404, "there is no such page")
    return Response(found[0], media_type=found[1])


async def _api(request: Request) -> Response:
    name, state = request.path_params["name"], request.app.state
    if name not in ROUTES:
        raise HTTPException(404, f"there is no such route; there are {', '.join(ROUTES)}")
    body, lane = await _body(request), state.lanes[ROUTES[name].slow]
    if lane.statistics().tasks_waiting >= LONGEST_QUEUE:
        raise HTTPException(503, "the server is busy; try again in a moment")
    async with lane:
        with anyio.move_on_after(state.time_limit):
            status, media_type, content = await anyio.to_process.run_sync(
                respond, name, body, cancellable=True, limiter=anyio.CapacityLimiter(1)
            )
            return Response(content, status, media_type=media_type)
    raise HTTPException(422, f"this took over the limit of {state.time_limit:g} s, and was stopped")


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_BODY:
            raise HTTPException(413, f"the request is over the limit of {LARGEST_BODY:,} bytes")
    return bytes(body)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(error.status_code, error.detail)
    if isinstance(error, ClientDisconnect):
        return refusal(400, "the request was cut short")
    return refusal(500, "Inchwise has a bug here. Its terminal shows the details; please report it")
