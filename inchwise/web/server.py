"""Listening on a port."""

import socket
from collections.abc import Callable

import uvicorn

from inchwise.web.addresses import expected_hosts
from inchwise.web.app import create_app
from scenarios.text import InputError


def listen(host: str, port: int) -> socket.socket:
    """An open port. Port 0 takes any that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        mend = "Try another `port`, or `host` 0.0.0.0 for every network."
        raise InputError(f"cannot listen on {host}, port {port}: {cause}. {mend}") from None
    # Connections inherit this. Without it, each small reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(listener: socket.socket, host: str, ready: Callable[[], None]) -> None:
    """Answer requests until Ctrl-C. ``ready`` is called once they can be answered."""
    config = uvicorn.Config(
        create_app(expected_hosts(host), ready=ready),
        log_level="warning",
        server_header=False,
        proxy_headers=False,
        ws="none",
        timeout_keep_alive=120,
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])
