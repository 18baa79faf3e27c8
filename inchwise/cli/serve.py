"""``serve``."""

import contextlib
import io
import sys
from typing import Annotated

import typer

from inchwise.cli.terminal import say


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets in phones on your network.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8630,
    browser: Annotated[
        bool | None,
        typer.Option(help="Open the page in a browser. The default is to, from a terminal."),
    ] = None,
) -> None:
    """Set up, place, measure and score in a browser or on a phone."""
    from inchwise.web import addresses, server

    host = host.strip("[] ") or "127.0.0.1"
    listener = server.listen(host, port)
    port = listener.getsockname()[1]
    here = addresses.url_of("127.0.0.1" if host in addresses.EVERY_INTERFACE else host, port)

    def ready() -> None:
        say(f"Inchwise is at {here}")
        _invite_phones([addresses.url_of(each, port) for each in addresses.phone_hosts(host)])
        say("Ctrl-C stops it.")
        sys.stdout.flush()
        if sys.stdout.isatty() if browser is None else browser:
            _open_in_browser(here)

    with listener, contextlib.suppress(KeyboardInterrupt):
        server.serve(listener, host, ready)


def _invite_phones(urls: list[str]) -> None:
    if not urls:
        say("Only this computer can reach it. For phones on your network, add --host 0.0.0.0")
        return
    say(f"On a phone on the same network, scan this code or open {' or '.join(urls)}")
    say(*qr_lines(urls[0]), "Anyone on that network can use it. It keeps nothing of yours.")


def qr_lines(url: str) -> list[str]:
    """The QR code in block characters."""
    import segno

    text = io.StringIO()
    segno.make_qr(url).terminal(text, compact=True, border=2)
    return text.getvalue().splitlines()


def _open_in_browser(url: str) -> None:
    import threading
    import webbrowser

    # A browser that runs in the terminal would block the server that it is waiting for.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
